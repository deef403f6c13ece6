import { LEAST_TIME, timeForMove } from '../player/clock.ts';
import type { Game } from '../rules/index.ts';

/** Each side's thinking time, in seconds. */
export interface Times {
  own: number;
  opponent: number;
}

/** The part of its savings, beyond one game's worth, that flipline spends in each game. */
const SPENDING_RATE = 0.25;

/**
 * The seconds that flipline may spend on a move if it is to think no longer than its opponent.
 *
 * Its clock for a game is about the opponent's mean over the `games` finished ones, which took
 * `earlier`. No move gets more than half of what the opponent has used beyond flipline, counting
 * the `present` game, so the totals stay in order at every moment.
 */
export function equalTime(
  games: number,
  earlier: Times,
  present: Times,
  { empties, size }: Pick<Game, 'empties' | 'size'>,
): number {
  const saved = earlier.opponent - earlier.own;
  const affordable = Math.max(LEAST_TIME, (saved + present.opponent - present.own) / 2);
  if (games === 0) return affordable;

  const mean = earlier.opponent / games;
  const clock = mean + SPENDING_RATE * (saved - mean);
  return Math.min(affordable, timeForMove(clock - present.own, empties, { size }));
}
