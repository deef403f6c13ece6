import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { isMistake, type Review } from '../dist/analysis/index.js';
import { readTournamentGames, spread } from './support/games.ts';
import { parseProblems, readLines } from './support/positions.ts';
import { dataPath, flipline, jsonLines } from './support/run.ts';
import { median, percent, sum } from './support/statistics.ts';

interface Options {
  games: number;
  positions: number;
  threads: string;
  level?: string;
  baseline?: string;
}

/** A move that loses this much must not go unseen. */
const LARGE_LOSS = 8;

export function define(command: Command): void {
  command
    .description("check a review's verdicts against proved scores, and time reviews")
    .option('--positions <n>', 'positions of hard-30, evenly spaced, with every move', Number, 289)
    .option('--games <n>', 'games of 2025 to time, evenly spaced', Number, 10)
    .option('--threads <n>', 'threads', '2')
    .option('--level <level>', 'level, if not the default')
    .option('--baseline <main.js>', 'another build of the command line, to time beside this one')
    .action(async (options: Options) => {
      const { threads, level } = options;
      const flags = ['--json', '--threads', threads, ...(level ? ['--level', level] : [])];
      await checkPerfectGame(flags);
      if (options.positions > 0) await checkKnownMoves(options.positions, flags);
      if (options.games > 0) await time(options, flags);
    });
}

async function review(input: string, flags: string[]): Promise<Review[]> {
  return jsonLines<Review>(await flipline(['review', '-', ...flags], { input }));
}

async function checkPerfectGame(flags: string[]): Promise<void> {
  const [{ moves }] = await review(readFileSync(dataPath('proved/perfect-8x8.txt'), 'utf8'), flags);
  console.log(`Moves blamed in the perfect game: ${moves.filter(isMistake).length}`);
}

/** Reviews each move of each position as a game of its own. */
async function checkKnownMoves(count: number, flags: string[]): Promise<void> {
  const problems = await parseProblems(spread(readLines(dataPath('endgames/hard-30.obf')), count));
  const known = problems.flatMap(({ position: start, exact }) => {
    const best = Math.max(...exact.values());
    return [...exact].map(([moves, score]) => ({ start, moves, best, loss: best - score }));
  });
  const games = known.map(({ start, moves }) => JSON.stringify({ start, moves }));
  const reviews = await review(games.join('\n'), flags);
  const judged = known.map((truth, i) => ({ truth, move: reviews[i].moves[0] }));

  type Test = (one: (typeof judged)[number]) => boolean;
  const report = (label: string, among: Test, test: Test): void => {
    const all = judged.filter(among);
    console.log(`${label}: ${percent(all.filter(test).length, all.length)} of ${all.length}`);
  };
  const isBlamed: Test = ({ move }) => isMistake(move);
  report('Best moves blamed', ({ truth }) => truth.loss === 0, isBlamed);
  report(`Losses of ${LARGE_LOSS} or more seen`, ({ truth }) => truth.loss >= LARGE_LOSS, isBlamed);
  report(
    'True losses within the margin',
    () => true,
    ({ truth, move }) => Math.abs(truth.loss - move.loss) <= move.margin,
  );
  report(
    'Changes of result that are true',
    ({ move }) => move.changedResult,
    ({ truth }) => Math.sign(truth.best) !== Math.sign(truth.best - truth.loss),
  );
}

async function time({ games, baseline }: Options, flags: string[]): Promise<void> {
  const [reviews, searches, baselines]: number[][] = [[], [], []];
  for (const { moves: input } of spread(await readTournamentGames(2025, 2025), games)) {
    const reviewed = await flipline(['review', '-', ...flags], { input });
    reviews.push(reviewed.seconds);
    if (baseline) {
      const before = await flipline(['review', '-', ...flags], { input }, baseline);
      baselines.push(before.seconds);
    }
    const [{ moves }] = jsonLines<Review>(reviewed);
    const positions = moves.map(({ position }) => `${position};`).join('\n');
    const search = await flipline(['analyze', '-', '--moves', 1, ...flags], { input: positions });
    searches.push(search.seconds);
  }
  const times = (others: number[]): string => `${(sum(reviews) / sum(others)).toFixed(2)} times`;
  console.log(
    `Median ${median(reviews).toFixed(1)} s, slowest ${Math.max(...reviews).toFixed(1)} s`,
  );
  console.log(`${times(searches)} as long as finding only the best move of each position afresh`);
  if (baseline) console.log(`${times(baselines)} as long as the baseline's reviews`);
}
