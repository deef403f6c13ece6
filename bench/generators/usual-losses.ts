// Measures what each kind of mistake costs people of each rating, for insights to compare with.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { HABIT_THEMES, habitOf } from '../../dist/analysis/coach/insights/habits.js';
import { isMistake, type ReviewedMove, reviewGame } from '../../dist/analysis/index.js';
import { createEngine } from '../../dist/engine/index.node.js';
import { Game } from '../../dist/rules/index.js';
import { spread } from '../support/games.ts';
import { readPeopleGames } from '../support/people-games.ts';
import { dataPath, ROOT } from '../support/run.ts';
import { mean, sum } from '../support/statistics.ts';

/** One side of one game. `suggested` is the rating that its review gives. */
interface Side {
  rating: number;
  suggested: number;
  mistakes: ReviewedMove[];
}

const FILE = 'src/analysis/coach/insights/usual-losses.ts';
const LIMITS = { level: 10, exactEmpties: 16 };
const GROUPS = 5;

export function define(command: Command): void {
  command
    .description('measure what each kind of mistake costs at each rating, on rated games')
    .option('--games <n>', 'games to review', Number, 400)
    .action(async ({ games }: { games: number }) => {
      const sides = (await reviewSides(games)).sort((a, b) => a.rating - b.rating);
      const edge = (group: number): number => Math.round((group * sides.length) / GROUPS);
      const rows = Array.from({ length: GROUPS }, (_, i) =>
        makeRow(sides.slice(edge(i), edge(i + 1))),
      );
      writeFileSync(
        join(ROOT, FILE),
        `// Written by \`npm run bench -- usual-losses\`, from rated games that people played on eOthello.

/** The discs that each kind of mistake costs in a game, by the mean rating that reviews suggest. */
export const USUAL_LOSSES = [
${rows.join('\n')}
];
`,
      );
    });
}

async function reviewSides(games: number): Promise<Side[]> {
  const engine = await createEngine({ threads: 1, hash: 16 });
  const sides: Side[] = [];
  for (const game of spread(await readPeopleGames([dataPath('people/rated.csv')], true), games)) {
    const { moves, performance } = await reviewGame(
      engine,
      Game.fromTranscript(game.moves.join(' ')),
      LIMITS,
    );
    for (const color of ['black', 'white'] as const) {
      const [rating, suggested] = [game.ratings?.[color], performance[color].rating];
      const mistakes = moves.filter((move) => move.color === color && isMistake(move));
      if (rating && suggested) sides.push({ rating, suggested, mistakes });
    }
  }
  await engine.close();
  return sides;
}

/** Insights know only the suggested ratings, which lie nearer the middle than the true ones. */
function makeRow(sides: readonly Side[]): string {
  const mistakes = sides.flatMap((side) => side.mistakes);
  const losses = HABIT_THEMES.map((theme) => {
    const discs = sum(mistakes.filter((move) => habitOf(move) === theme).map(({ loss }) => loss));
    return `${theme}: ${Number((discs / sides.length).toFixed(1))}`;
  });
  return `  { rating: ${Math.round(mean(sides.map(({ suggested }) => suggested)))}, ${losses.join(', ')} },`;
}
