import { isMistake } from '../review/grade.ts';
import type { ReviewedMove } from '../review/types.ts';
import { chanceLost } from './chances.ts';

const MOST_KEY_MOVES = 3;
/** A mistake that cost less of a chance than this was made in a game already decided. */
const LEAST_COST = 0.02;

/** Marks each side's mistakes that cost the most winning chances, of those that can be explained. */
export function withKeyMoments(moves: readonly ReviewedMove[]): ReviewedMove[] {
  const costly = moves
    .filter(
      (move) =>
        isMistake(move) &&
        move.reasons.length + move.merits.length > 0 &&
        chanceLost(move) >= LEAST_COST,
    )
    .sort((a, b) => chanceLost(b) - chanceLost(a));
  const keys = ['black', 'white'].flatMap((side) =>
    costly.filter(({ color }) => color === side).slice(0, MOST_KEY_MOVES),
  );
  return moves.map((move) => ({ ...move, key: keys.includes(move) }));
}
