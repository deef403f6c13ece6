import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import type { Browser, Page } from 'playwright-core';
import { makeTable } from '../dist/cli/output/table.js';
import { launchChromium } from './support/chromium.ts';
import { PROGRAM } from './support/run.ts';
import { type SlowLine, startSlowLine } from './support/slow-line.ts';

const LINE = { bitsPerSecond: 1.6e6, latency: 150 };
const LATER_MOVES = 8;
const TITLES = ['gzip', 'board', 'first reply', 'kB by then', 'slowest later', 'while loading'];

export function define(command: Command): void {
  command
    .description("seconds from the app's address to the first opponent's replies, at 1.6 Mbit/s")
    .option('--baseline <program>', "another version's dist/cli/main.js, to measure as well")
    .action(compare);
}

async function compare({ baseline }: { baseline?: string }): Promise<void> {
  const browser = await launchChromium();
  const rows: string[][] = [];
  for (const [name, program] of Object.entries({ this: PROGRAM, ...(baseline && { baseline }) })) {
    const server = spawn(process.execPath, [program, 'serve', '--port', '0']);
    try {
      const origin = String((await once(server.stdout, 'data'))[0]).trim();
      for (const gzip of [true, false]) {
        const line = await startSlowLine(origin, { ...LINE, gzip });
        rows.push([name, gzip ? 'yes' : 'no', ...(await visit(browser, line))]);
        line.server.close().closeAllConnections();
      }
    } finally {
      server.kill();
    }
  }
  await browser.close();
  const figures = TITLES.map((title) => ({ title, right: true }));
  console.log(makeTable([{ title: 'version' }, ...figures], rows));
}

/** A new visitor, who plays each move as soon as the board takes one. */
async function visit(browser: Browser, line: SlowLine): Promise<string[]> {
  const context = await browser.newContext({ locale: 'en', viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  await page.goto(line.url, { waitUntil: 'commit' });
  const first = await playOneMove(page);
  const kilobytes = line.sent() / 1000;
  const waits: number[] = [];
  let whileLoading = 0;
  while (waits.length < LATER_MOVES) {
    const { played, answered } = await playOneMove(page);
    waits.push(answered - played);
    if (line.isBusy()) whileLoading++;
  }
  await context.close();
  return [
    first.played.toFixed(1),
    first.answered.toFixed(1),
    kilobytes.toFixed(0),
    Math.max(...waits).toFixed(1),
    `${whileLoading} of ${LATER_MOVES}`,
  ];
}

/** Times are in seconds since the page was asked for. They are taken in the page, to be exact. */
function playOneMove(page: Page): Promise<{ played: number; answered: number }> {
  return page.evaluate(async () => {
    const squares = (label: string): NodeListOf<HTMLElement> =>
      document.querySelectorAll(`[role=grid] [aria-label*="${label}"]`);
    const until = async (isDone: () => boolean): Promise<number> => {
      const deadline = performance.now() + 60_000;
      while (!isDone()) {
        if (performance.now() > deadline) throw new Error(`stuck at: ${document.body.textContent}`);
        await new Promise((wake) => setTimeout(wake, 10));
      }
      return performance.now() / 1000;
    };
    const played = await until(() => squares('legal').length > 0);
    const empties = squares('empty').length;
    squares('legal')[0].click();
    await until(() => squares('empty').length < empties);
    // The answer is a disc, or a pass that gives the visitor the move again.
    const isAnswered = (): boolean =>
      squares('empty').length < empties - 1 || squares('legal').length > 0;
    return { played, answered: await until(isAnswered) };
  });
}
