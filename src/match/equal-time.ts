import { LEAST_TIME } from '../player/clock.ts';
import type { ChooseOptions } from '../player/types.ts';

/** Each side's thinking time, in seconds. */
export interface Times {
  own: number;
  opponent: number;
}

/** The part of its savings, beyond one game's worth, that flipline spends in each game. */
const SPENDING_RATE = 0.25;

/**
 * The limits on flipline's next move if it is to think no longer than its opponent.
 *
 * Its clock for a game is about the opponent's mean over the `games` finished ones, which took
 * `earlier`. No move gets more than half of what the opponent has used beyond flipline, counting
 * the `present` game, so the totals stay in order at every moment.
 */
export function equalTime(games: number, earlier: Times, present: Times): ChooseOptions {
  const saved = earlier.opponent - earlier.own;
  const time = Math.max(LEAST_TIME, (saved + present.opponent - present.own) / 2);
  if (games === 0) return { time };

  const mean = earlier.opponent / games;
  const clock = mean + SPENDING_RATE * (saved - mean);
  return { time, clock: clock - present.own };
}
