import { checkArgument } from '../../arguments.ts';
import { countSquares, emptiesOf } from '../../rules/position-text.ts';
import { SCORED } from '../arguments.ts';
import type { ReviewedMove } from '../review/types.ts';

// `npm run bench -- chances` fits these two, and checks them on other games.
/** The lead in discs that multiplies the odds of a win by e, with no square empty. */
const LAST_SPREAD = 0.3;
/** What each empty square adds to it. */
const SPREAD_PER_EMPTY = 0.31;
const FITTED_SQUARES = 64;

/** The share of the points that tournament players get from a position with this score. */
export function winningChance(score: number, position: string): number {
  // On other boards, leads are taken to count in proportion to the board.
  const last = (LAST_SPREAD * countSquares(position)) / FITTED_SQUARES;
  return 1 / (1 + Math.exp(-score / (last + SPREAD_PER_EMPTY * emptiesOf(position))));
}

/** The mover's chances of winning, from 0 to 1, after the best move and after the one played. */
export function winningChances(move: Pick<ReviewedMove, 'position' | 'score' | 'bestScore'>): {
  best: number;
  played: number;
} {
  checkArgument('move', move, SCORED);
  const { position, score, bestScore } = move;
  return { best: winningChance(bestScore, position), played: winningChance(score, position) };
}

export function chanceLost(move: Parameters<typeof winningChances>[0]): number {
  const { best, played } = winningChances(move);
  return best - played;
}
