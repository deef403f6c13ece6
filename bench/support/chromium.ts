import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The shell has no browser window to build for each visitor, so tests take half as long in it. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The browser that `FLIPLINE_CHROMIUM` names, or one on the PATH. */
export function findChromium(): string | undefined {
  const { FLIPLINE_CHROMIUM: chosen, PATH = '' } = process.env;
  const onPath = (name: string): string[] =>
    PATH.split(delimiter).map((folder) => join(folder, name));
  return (chosen ? [chosen, ...onPath(chosen)] : NAMES.flatMap(onPath)).find(existsSync);
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('install chromium, or set FLIPLINE_CHROMIUM to its path');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
