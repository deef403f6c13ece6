// What the iterations at the root need of a search. The kernel is one, and ../plain is the other.
import type { Effort } from '../weights/margins.ts';
import type { Iteration, Reach } from './plan.ts';

/** Squares are indices, from a1 along the rows. Scores are in the kernel's units. */
export interface Searcher<Position> {
  readonly size: number;
  readonly reach: Reach;

  /** The position of a text, as `Game` writes it. */
  read(text: string): Position;
  countEmpties(position: Position): number;
  movesOf(position: Position): number[];
  afterMove(position: Position, square: number): Position;
  afterPass(position: Position): Position;

  /** Unless `keepTable`, forgets all earlier searches, so that the next one repeats exactly. */
  begin(keepTable: boolean): void;
  /** The score of a position, or a bound on it if it lies outside the window. */
  search(position: Position, alpha: number, beta: number, iteration: Iteration): number;
  /** Whether the last search was cut short. If so, every search is until the next `begin`. */
  wasStopped(): boolean;
  tableMove(position: Position): number | undefined;
  totalNodes(): number;
  /** How far an estimate tends to be from the perfect-play score. Both are in discs. */
  marginOf(effort: Effort, score: number): number;
}

export function canMove<Position>(searcher: Searcher<Position>, position: Position): boolean {
  return searcher.movesOf(position).length > 0;
}

export function isOver<Position>(searcher: Searcher<Position>, position: Position): boolean {
  return !canMove(searcher, position) && !canMove(searcher, searcher.afterPass(position));
}
