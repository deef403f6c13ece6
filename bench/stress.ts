import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { integer } from '../dist/cli/flags/numbers.js';
import { createEngine, type Engine } from '../dist/engine/index.node.js';
import { createRandom } from '../dist/rules/random.js';
import { randomPosition } from './support/positions.ts';
import { startCpuClock } from './support/run.ts';

/** Each search is aborted after up to so many milliseconds, unless it ends first. */
const LONGEST_SEARCH = 10;
const MEMORY_SAMPLES = 5;
/** Enough empty squares for threads to share the work. */
const YARDSTICKS = [1, 2, 3, 4].map((seed) => randomPosition(seed, 20));

export function define(command: Command): void {
  command
    .description('abort many searches at random, watching memory, and look for threads that spin')
    .option('--searches <n>', 'how many', integer(MEMORY_SAMPLES), 10_000)
    .option(
      '--threads <n>',
      'threads of the engine; more than the cores is the test',
      integer(1),
      8,
    )
    .action(stress);
}

async function stress({ searches, threads }: { searches: number; threads: number }): Promise<void> {
  const single = await createEngine({ threads: 1 });
  const expected = await solveYardsticks(single);
  await single.close();

  const engine = await createEngine({ threads });
  await solveYardsticks(engine); // Touches the whole table, which would otherwise look like a leak.
  const random = createRandom(1);
  let aborted = 0;
  for (let done = 1; done <= searches; done++) {
    const position = randomPosition(done, 12 + Math.floor(random() * 40));
    const signal = AbortSignal.timeout(Math.floor(random() * LONGEST_SEARCH));
    const search = done % 2 ? engine.solve : engine.analyze;
    await search(position, { signal, onProgress: () => {} }).catch((error) => {
      if (error !== signal.reason) throw error;
      aborted++;
    });
    if (done % Math.floor(searches / MEMORY_SAMPLES) > 0) continue;
    const megabytes = (process.memoryUsage.rss() / 2 ** 20).toFixed(0);
    console.log(`${done} searches, ${aborted} aborted: ${megabytes} MB`);
  }

  const found = await solveYardsticks(engine);
  if (found.scores !== expected.scores) throw new Error('a score is wrong after the aborts');
  const ratio = (found.cpuPerNode / expected.cpuPerNode).toFixed(2);
  console.log(`CPU time for each node on ${threads} threads: ${ratio} times that on one`);
  console.log(`CPU time in an idle second: ${(await cpuTimeOf(() => sleep(1000))).toFixed(1)} ms`);
  await engine.close();
}

/** A thread that spins burns CPU time and counts no nodes. */
async function solveYardsticks(engine: Engine): Promise<{ scores: string; cpuPerNode: number }> {
  const scores: number[] = [];
  let nodes = 0;
  const cpu = await cpuTimeOf(async () => {
    for (const position of YARDSTICKS) {
      const solution = await engine.solve(position);
      scores.push(solution.score);
      nodes += solution.nodes;
    }
  });
  return { scores: scores.join(), cpuPerNode: cpu / nodes };
}

/** Milliseconds, over all threads. */
async function cpuTimeOf(work: () => Promise<void>): Promise<number> {
  const clock = startCpuClock();
  await work();
  return 1000 * clock();
}
