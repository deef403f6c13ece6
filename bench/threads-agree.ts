import type { Command } from 'commander';
import { integer } from '../dist/cli/flags/numbers.js';
import { createEngine } from '../dist/engine/index.node.js';
import { finalScore, Game } from '../dist/rules/index.js';
import { randomPosition } from './support/positions.ts';

const FEWEST_EMPTIES = 14;
const MOST_EMPTIES = 18;
const REPORT_EVERY = 200;
/** Milliseconds after which a solve counts as hung. */
const PATIENCE = 60_000;

export function define(command: Command): void {
  command
    .description('check threaded solves of random positions against one thread')
    .option('--solves <n>', 'how many', integer(1), 2000)
    .option('--threads <n...>', 'thread counts to take in turn', ['2', '8'])
    .action(check);
}

async function check({ solves, threads }: { solves: number; threads: string[] }): Promise<void> {
  const [single, ...threaded] = await Promise.all(
    ['1', ...threads].map((count) => createEngine({ threads: Number(count) })),
  );
  let wrong = 0;
  for (let seed = 0; seed < solves; seed++) {
    if (seed > 0 && seed % REPORT_EVERY === 0) console.log(`${seed} done`);
    const empties = FEWEST_EMPTIES + (seed % (MOST_EMPTIES - FEWEST_EMPTIES + 1));
    const position = randomPosition(seed, empties);
    const engine = threaded[seed % threaded.length];
    const { score, pv } = await engine.solve(position, { signal: AbortSignal.timeout(PATIENCE) });
    const expected = (await single.solve(position)).score;
    if (score === expected && reaches(position, pv, score)) continue;
    wrong++;
    console.log(`${position}: ${expected}, but ${engine.threads} threads say ${score}, by ${pv}`);
  }
  await Promise.all([single, ...threaded].map((engine) => engine.close()));
  console.log(`${solves} solves on ${threads.join(' and ')} threads: ${wrong} wrong, none hung`);
  if (wrong > 0) process.exitCode = 1;
}

function reaches(position: string, line: readonly string[], score: number): boolean {
  const end = Game.fromTranscript(line.join(' '), position);
  return end.isOver && finalScore(end.board, new Game(position).turn) === score;
}
