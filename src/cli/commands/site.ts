import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { replaceFile } from '../../write.node.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { print, printJson } from '../output/output.ts';
import { PACKAGE, siteFiles } from '../site/files.ts';

/** These name all the other files, so a folder that is being served gets them last. */
const ENTRANCES = ['index.html', 'sw.js'];

export function define(command: Command): void {
  command
    .description('write the whole web app to a folder, for a static host')
    .argument('<folder>', 'a new folder, or one that holds an earlier version');
  addFlags(command, 'force', 'json').action(run);
}

async function run(folder: string, { force, json }: Flags, command: Command): Promise<void> {
  const files = [...siteFiles()].sort(([a], [b]) => ENTRANCES.indexOf(a) - ENTRANCES.indexOf(b));
  if (folder === '') command.error('error: give the name of a folder');
  const taken = force || (await holdsApp(folder)) ? undefined : await firstTaken(folder, files);
  if (taken) command.error(`error: ${taken} is not flipline's; --force replaces it`);

  for (const [name, source] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await replaceFile(join(folder, name), await readFile(join(PACKAGE, source)));
  }
  await (json
    ? printJson({ folder, files: files.length })
    : print(`Wrote ${files.length} files to ${folder}. Publish it on any host with HTTPS.`));
}

async function holdsApp(folder: string): Promise<boolean> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  return page.includes('<noscript>flipline needs JavaScript');
}

/** The first file that would be replaced by one with other contents. */
async function firstTaken(folder: string, files: [string, string][]): Promise<string | undefined> {
  for (const [name, source] of files) {
    const path = join(folder, name);
    if (!existsSync(path)) continue;
    if (!(await readFile(path)).equals(await readFile(join(PACKAGE, source)))) return path;
  }
  return undefined;
}
