import type { MoveBook, ScoredMove } from './types.ts';

/** For a program's own book that gives no margins: that of no depth, and the plies that divide it by e. */
const MARGIN = { discs: 6.5, plies: 15 };
/** Even a value from the deepest search is no proof. */
const LEAST_MARGIN = 1;

/** A book's moves, each with a margin: the book's own, or else one that follows from its depth. */
export function bookMoves(book: MoveBook | undefined, position: string): ScoredMove[] {
  return (book?.moves(position) ?? []).map(({ move, score, margin, kind, depth, pv }) => {
    const discs = Math.max(MARGIN.discs * Math.exp(-depth / MARGIN.plies), LEAST_MARGIN);
    const assumed = kind === 'exact' ? 0 : Math.round(10 * discs) / 10;
    return { move, score, margin: margin ?? assumed, kind, depth, pv };
  });
}
