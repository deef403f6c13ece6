import type { Command } from 'commander';
import { integer } from '../dist/cli/flags/numbers.js';
import { makeTable } from '../dist/cli/output/table.js';
import type { Solution } from '../dist/engine/types.js';
import { makeCount } from '../dist/words/count.js';
import { solveWithEdax } from './support/edax.ts';
import { spread } from './support/games.ts';
import { parseProblems, readProblems } from './support/positions.ts';
import { flipline, jsonLines } from './support/run.ts';
import { median, sum } from './support/statistics.ts';
import { solveWithZebra } from './support/zebra.ts';

interface Flags {
  edax?: string;
  zebra?: string;
  baseline?: string;
  count?: number;
  threads: string[];
  hash: number;
  runs: number;
}

interface Result {
  scores: number[];
  nodes: number;
  seconds: number;
  peakMegabytes?: number;
}

export function define(command: Command): void {
  command
    .description('time exact solves from start to exit, beside peers and on more threads')
    .argument('[set]', 'a range of the FFO problems, or an OBF file', '40-44')
    .option('--count <n>', 'only so many of them, evenly spaced', integer(1))
    .option('--edax <command>', 'such as "edax -eval-file eval.dat -n 1 -h 22 -book-usage off"')
    .option('--zebra <command>', 'such as "path/to/scrzebra -n 1 -h 22 -e 0"')
    .option('--baseline <main.js>', "the last release's command line, to time on one thread")
    .option('--threads <n...>', 'thread counts to compare', ['1', '2'])
    .option('--hash <mb>', 'size of the table', integer(1), 64)
    .option('--runs <n>', 'runs of each, taken in turn; the median counts', integer(1), 1)
    .action(compare);
}

async function compare(set: string, flags: Flags): Promise<void> {
  const { edax, zebra, baseline, threads, hash, runs } = flags;
  const problems = flags.count ? spread(readProblems(set), flags.count) : readProblems(set);
  const positions = (await parseProblems(problems)).map(({ position }) => position);
  const solvers = new Map<string, () => Promise<Result>>();
  if (edax) solvers.set('Edax', () => solveWithEdax(edax, positions));
  if (zebra) solvers.set('Zebra', () => solveWithZebra(zebra, positions));
  if (baseline) solvers.set('the baseline', () => solve(problems, '1', hash, baseline));
  const peers = [...solvers.keys()];
  if (peers.length === 0) console.log('No peer was given, so flipline is measured alone.\n');
  for (const count of threads) {
    solvers.set(`flipline --threads ${count}`, () => solve(problems, count, hash));
  }

  const results = [...solvers].map((): Result[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, solver] of [...solvers.values()].entries()) results[i].push(await solver());
  }
  if (new Set(results.flat().map(({ scores }) => scores.join())).size > 1) {
    throw new Error('the solvers disagree on a score');
  }

  const times = results.map((each) => median(each.map(({ seconds }) => seconds)));
  const rows = [...solvers.keys()].map((name, i) => {
    const isPeer = i < peers.length;
    const peak = Math.max(...results[i].map(({ peakMegabytes = 0 }) => peakMegabytes));
    return [
      name,
      times[i].toFixed(2),
      makeCount(median(results[i].map(({ nodes }) => nodes))),
      ...peers.map((_, peer) => (times[i] / times[peer]).toFixed(2)),
      isPeer ? '' : (times[peers.length] / times[i]).toFixed(2),
      isPeer ? '' : makeCount(peak - hash),
    ];
  });
  const figures = [
    'seconds',
    'nodes',
    ...peers.map((name) => `of ${name}'s time`),
    'speed-up',
    'MB beyond table',
  ];
  const columns = [{ title: set }, ...figures.map((title) => ({ title, right: true }))];
  console.log(makeTable(columns, rows));
}

/** `solve` itself fails on a score that differs from the file's. */
async function solve(
  problems: string[],
  threads: string,
  hash: number,
  program?: string,
): Promise<Result> {
  const args = ['solve', '-', '--json', '--threads', threads, '--hash', hash];
  const run = await flipline(args, { input: problems.join('\n') }, program);
  const solutions = jsonLines<Solution>(run);
  const nodes = sum(solutions.map((solution) => solution.nodes));
  return { ...run, nodes, scores: solutions.map(({ score }) => score) };
}
