import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { createEngine } from '../dist/engine/index.node.js';
import { launchChromium } from './support/chromium.ts';
import { buildEnginePage, serveIsolated } from './support/engine-page.ts';
import { parseProblems, readProblems } from './support/positions.ts';
import { tempFolder } from './support/run.ts';
import { median } from './support/statistics.ts';

interface Task {
  positions: string[];
  threads: number;
}

export function define(command: Command): void {
  command
    .description('FFO 40-44 in Chromium against Node, on the same threads')
    .option('--threads <n>', 'threads for both', Number, availableParallelism())
    .option('--rounds <n>', 'times to run each, in turn', Number, 3)
    .action(compare);
}

/** Runs as it stands in Node and in the page, which has a `createEngine` of its own. */
async function solveAll({
  positions,
  threads,
}: Task): Promise<{ seconds: number; scores: string }> {
  const engine = await createEngine({ threads });
  const start = performance.now();
  const scores = [];
  for (const position of positions) scores.push((await engine.solve(position)).score);
  const seconds = (performance.now() - start) / 1000;
  await engine.close();
  return { seconds, scores: scores.join(' ') };
}

async function compare({ threads, rounds }: { threads: number; rounds: number }): Promise<void> {
  const positions = (await parseProblems(readProblems('40-44'))).map(({ position }) => position);
  const task = { positions, threads };
  const { url, server } = await serveIsolated(await buildEnginePage(tempFolder()));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const ratios = [];
    for (let round = 0; round < rounds; round++) {
      const node = await solveAll(task);
      const chromium = await page.evaluate(solveAll, task);
      if (chromium.scores !== node.scores)
        throw new Error(`${chromium.scores} is not ${node.scores}`);
      console.log(`Node ${node.seconds.toFixed(2)} s, Chromium ${chromium.seconds.toFixed(2)} s`);
      ratios.push(chromium.seconds / node.seconds);
    }
    console.log(`Chromium ${browser.version()} takes ${median(ratios).toFixed(2)} times as long`);
  } finally {
    await browser.close();
    server.close();
  }
}
