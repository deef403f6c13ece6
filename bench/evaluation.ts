import type { Command } from 'commander';
import { addFlags, type Flags } from '../dist/cli/flags/flags.js';
import { openEngine } from '../dist/cli/open/engine.js';
import { makeTable } from '../dist/cli/output/table.js';
import { makeCount } from '../dist/words/count.js';
import { readLines } from './support/positions.ts';
import { dataPath } from './support/run.ts';
import { mean } from './support/statistics.ts';

export function define(command: Command): void {
  command
    .description('measure the error of shallow searches on positions whose exact scores are known')
    .argument('[file]', 'a position and its score on each line', dataPath('endgames/wthor-24.txt'))
    .option('--depths <plies...>', 'depths to search', ['1', '4', '8']);
  addFlags(command, 'weights').action(measure);
}

async function measure(file: string, flags: Flags & { depths: string[] }): Promise<void> {
  const samples = readLines(file).map((line) => line.split(' '));
  const engine = await openEngine({ ...flags, threads: 1 });
  const rows = [];
  for (const depth of flags.depths.map(Number)) {
    const errors: number[] = [];
    let nodes = 0;
    for (const [cells, side, exact] of samples) {
      const analysis = await engine.analyze(`${cells} ${side}`, { depth, moves: 1 });
      errors.push(analysis.moves[0].score - Number(exact));
      nodes += analysis.nodes;
    }
    const means = [errors.map(Math.abs), errors].map(mean);
    rows.push([depth, ...means.map((each) => each.toFixed(2)), makeCount(nodes)]);
  }
  await engine.close();
  const titles = ['depth', 'mean error', 'bias', 'nodes'];
  console.log(`${makeCount(samples.length)} positions; errors in discs`);
  console.log(
    makeTable(
      titles.map((title) => ({ title, right: true })),
      rows,
    ),
  );
}
