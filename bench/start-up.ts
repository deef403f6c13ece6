import type { Command } from 'commander';
import { randomPosition } from './support/positions.ts';
import { flipline, run } from './support/run.ts';
import { median } from './support/statistics.ts';

const RUNS = 21;

export function define(command: Command): void {
  command
    .description('time a solve with 14 empty squares from start to exit, beside bare Node')
    .action(async () => {
      const solves: number[] = [];
      const bare: number[] = [];
      for (let seed = 0; seed < RUNS; seed++) {
        solves.push((await flipline(['solve', randomPosition(seed, 14)])).seconds);
        bare.push((await run(process.execPath, ['--eval', '0'])).seconds);
      }
      const [ours, node] = [median(solves), median(bare)];
      console.log(`Median of ${RUNS} runs: ${ours.toFixed(3)} s`);
      console.log(`Slowest: ${Math.max(...solves).toFixed(3)} s`);
      console.log(`Bare Node: ${node.toFixed(3)} s, so ${(ours / node).toFixed(1)} times as long`);
    });
}
