import type { MoveBook, ScoredMove } from './types.ts';

/** The margin of a book value that rests on a search of no depth, and the plies that divide it by e. */
const MARGIN = { discs: 6.5, plies: 15 };
/** Even a value from the deepest search is no proof. */
const LEAST_MARGIN = 1;

/** A book's moves, each with a margin: the book's own, or that of the search at its line's end. */
export function bookMoves(book: MoveBook | undefined, position: string): ScoredMove[] {
  return (book?.moves(position) ?? []).map(({ move, score, margin, kind, depth, pv }) => {
    const discs = Math.max(MARGIN.discs * Math.exp(-depth / MARGIN.plies), LEAST_MARGIN);
    const assumed = kind === 'exact' ? 0 : Math.round(10 * discs) / 10;
    return { move, score, margin: margin ?? assumed, kind, depth, pv };
  });
}
