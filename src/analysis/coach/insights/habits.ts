// The kinds of mistake that a player makes, beside what they cost others of that rating.

import { valueAtRating } from '../../../player/by-rating.ts';
import { roundScore } from '../../../rules/index.ts';
import { isMistake } from '../../review/grade.ts';
import type { ReviewedMove } from '../../review/types.ts';
import { chanceLost } from '../chances.ts';
import { THEMES, themeOf } from '../reasons/themes.ts';
import { type OwnGame, occurrenceIn, ownMoves } from './own-game.ts';
import type { Habit } from './types.ts';
import { USUAL_LOSSES } from './usual-losses.ts';

export const HABIT_THEMES = [...THEMES, 'reading'] as const;
const MOST_EXAMPLES = 6;

/** The theme of a mistake's first reason, or else of its first merit. Nothing if it has neither. */
export function habitOf({ reasons, merits }: ReviewedMove): Habit['theme'] | undefined {
  const leading = [...reasons.slice(0, 1), ...merits.slice(0, 1)];
  return leading.length > 0 ? (leading.map(themeOf).find(Boolean) ?? 'reading') : undefined;
}

/** The habit that costs most beyond what is usual comes first; with no rating, the costliest. */
export function findHabits(all: readonly OwnGame[], rating: number | null): Habit[] {
  const games = all.filter((game) => ownMoves(game).length > 0);
  const mistakes = games.flatMap((game) =>
    ownMoves(game)
      .filter(isMistake)
      .map((move) => ({ game, move, theme: habitOf(move) })),
  );
  const habits = HABIT_THEMES.flatMap((theme) => {
    const own = mistakes.filter((mistake) => mistake.theme === theme);
    if (own.length === 0) return [];
    const examples = own
      .sort((a, b) => chanceLost(b.move) - chanceLost(a.move))
      .slice(0, MOST_EXAMPLES)
      .map(
        ({ game, move: { number, position, color, move, best, loss, kind, reasons, merits } }) => ({
          ...occurrenceIn(game, number),
          ...{ position, color, move, best, loss, kind, reasons, merits },
        }),
      );
    const loss = roundScore(own.reduce((discs, { move }) => discs + move.loss, 0) / games.length);
    const usualLoss =
      rating === null ? null : roundScore(valueAtRating(USUAL_LOSSES, rating, theme));
    return { theme, mistakes: own.length, loss, usualLoss, examples };
  });
  const excess = ({ loss, usualLoss }: Habit): number => loss - (usualLoss ?? 0);
  return habits.sort((a, b) => excess(b) - excess(a));
}
