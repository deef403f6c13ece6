import type { Command } from 'commander';
import { addFlags, type Flags } from '../dist/cli/flags/flags.js';
import { openEngine } from '../dist/cli/open/engine.js';
import { makeTable } from '../dist/cli/output/table.js';
import type { AnalyzeOptions, Engine } from '../dist/engine/types.js';
import { mostTimeForMove } from '../dist/player/clock.js';
import { makeCount } from '../dist/words/count.js';
import { type Problem, parseProblems, readLines } from './support/positions.ts';
import { dataPath } from './support/run.ts';
import { mean, percent } from './support/statistics.ts';

interface Options extends Flags {
  from: number;
  to: number;
  nodes: number;
  allMoves?: boolean;
  usualTime?: number;
}

const TITLES = ['depth', 'nodes', 'best move', 'mean error', 'signed', 'margin', 'within margin'];

export function define(command: Command): void {
  command
    .description('measure scores, margins and moves at each depth, against exact scores')
    .argument('[file]', "OBF with every move's score", dataPath('endgames/hard-30.obf'))
    .option('--from <plies>', 'the first depth', Number, 1)
    .option('--to <plies>', 'the last depth', Number, 29)
    .option('--nodes <millions>', 'stop after a depth that takes more than this', Number, 170)
    .option('--all-moves', 'score every move, and check the margins of all')
    .option(
      '--usual-time <seconds>',
      'add a row that spends its nodes on close choices, as in play',
      Number,
    );
  addFlags(command, 'weights').action(measure);
}

const shareOf = (facts: boolean[]): string => percent(facts.filter(Boolean).length, facts.length);

async function measureSearch(
  engine: Engine,
  problems: Problem[],
  options: AnalyzeOptions,
): Promise<{ nodes: number; cells: string[] }> {
  let nodes = 0;
  const [errors, margins]: number[][] = [[], []];
  const [chosen, covered]: boolean[][] = [[], []];
  for (const { position, exact } of problems) {
    const analysis = await engine.analyze(position, options);
    const truth = Math.max(...exact.values());
    nodes += analysis.nodes;
    errors.push(analysis.moves[0].score - truth);
    chosen.push(exact.get(analysis.moves[0].move) === truth);
    for (const { move, score, margin } of analysis.moves) {
      margins.push(margin);
      covered.push(Math.abs(score - (exact.get(move) ?? Number.NaN)) <= margin);
    }
  }
  const means = [errors.map(Math.abs), errors, margins].map((each) => mean(each).toFixed(2));
  return { nodes, cells: [makeCount(nodes), shareOf(chosen), ...means, shareOf(covered)] };
}

async function measure(file: string, options: Options): Promise<void> {
  const problems = await parseProblems(readLines(file));
  const engine = await openEngine({ weights: options.weights, threads: 1 });
  const rows = [];
  for (let depth = options.from; depth <= options.to; depth++) {
    const { nodes, cells } = await measureSearch(engine, problems, {
      depth,
      moves: options.allMoves ? 'all' : 1,
    });
    rows.push([depth, ...cells]);
    if (nodes > options.nodes * 1e6) break;
  }
  const { usualTime } = options;
  if (usualTime) {
    const paced = { usualTime, time: mostTimeForMove(Infinity, usualTime), moves: 1 };
    rows.push(['by time', ...(await measureSearch(engine, problems, paced)).cells]);
  }
  await engine.close();
  console.log(`${makeCount(problems.length)} positions; errors and margins in discs`);
  console.log(
    makeTable(
      TITLES.map((title) => ({ title, right: true })),
      rows,
    ),
  );
}
