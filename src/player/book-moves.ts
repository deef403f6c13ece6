import { narrowing } from '../engine/widening.ts';
import type { MoveBook, ScoredMove } from './types.ts';

/** The margin, in discs, of a value of depth 0 in a program's own book that states no margins. */
const SHALLOWEST_MARGIN = 6.5;
/** Even a value from the deepest search is no proof. */
const LEAST_MARGIN = 1;

/** A book's moves, each with a margin: the book's own, or else one that follows from its depth. */
export function bookMoves(book: MoveBook | undefined, position: string): ScoredMove[] {
  return (book?.moves(position) ?? []).map(({ move, score, margin, kind, depth, pv }) => {
    const discs = Math.max(SHALLOWEST_MARGIN * narrowing(depth), LEAST_MARGIN);
    const assumed = kind === 'exact' ? 0 : Math.round(10 * discs) / 10;
    return { move, score, margin: margin ?? assumed, kind, depth, pv };
  });
}
