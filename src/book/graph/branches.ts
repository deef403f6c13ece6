import { BLACK } from '../../rules/index.ts';
import { boardOf } from './key.ts';
import { type Successor, successors } from './moves.ts';
import type { Table, Value } from './table.ts';

/** A move to another position of the book. */
export interface Link {
  readonly move: number;
  readonly child: number;
}

/** A position's legal moves: those that stay in the book, and those that leave it. */
export interface Branches {
  readonly links: readonly Link[];
  readonly exits: readonly Successor[];
}

/** Looks up the position after every move, which is how transpositions are found. */
export function branchesOf(table: Table, index: number): Branches {
  const links: Link[] = [];
  const exits: Successor[] = [];
  for (const next of successors(boardOf(table.key(index)), BLACK)) {
    const child = table.find(next.key);
    if (child === undefined) exits.push(next);
    else links.push({ move: next.move, child });
  }
  return { links, exits };
}

/** A position's value as the move that leads to it sees it. */
export function negate({ score, depth }: Value): Value {
  // Subtracting keeps a draw from becoming −0.
  return { score: 0 - score, depth };
}

/** Sorts the higher score first, and of equal scores the deeper. */
export function bestFirst(a: Value, b: Value): number {
  return b.score - a.score || b.depth - a.depth;
}
