import { countSquares } from '../../rules/position-text.ts';
import { winningChance } from '../coach/chances.ts';
import type { ReviewedMove } from './types.ts';

/** A move in a game that is already decided still counts this much. */
const LEAST_STAKE = 0.05;
/**
 * A side that is far behind may still come back, so its lost discs count too: this much for a whole
 * board of them.
 */
const COMEBACK = 0.4;
/** Giving up a tenth of a win with each move of a close game makes an accuracy of 67. */
const STEEPNESS = 4;

/**
 * From 0 to 100: how little of their winning chances some moves gave up. Each move counts as much
 * as was at stake, or an early collapse would earn a perfect score for the rest of the game.
 */
export function accuracyOf(
  moves: readonly Pick<ReviewedMove, 'position' | 'score' | 'bestScore'>[],
): number {
  let [lost, stakes] = [0, 0];
  for (const { position, score, bestScore } of moves) {
    const [best, played] = [winningChance(bestScore, position), winningChance(score, position)];
    const stake = Math.max(
      LEAST_STAKE,
      4 * best * (1 - best),
      4 * played * (1 - played),
      best - played,
    );
    const discs = (bestScore - score) / countSquares(position);
    lost += best - played + (best < 0.5 ? COMEBACK * (1 - stake) * discs : 0);
    stakes += stake;
  }
  return lost > 0 ? Math.round(1000 * Math.exp((-STEEPNESS * lost) / stakes)) / 10 : 100;
}
