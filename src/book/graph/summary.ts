import { countMoves } from './key.ts';
import { SOLVED, type Table } from './table.ts';

/** How a book's positions are spread. */
export interface BookSummary {
  readonly positions: number;
  /** How many positions arise after 0 moves, after 1, and so on. Passes do not count. */
  readonly plies: number[];
  /** How many values come from searches of each depth, and under `solved` from proofs. */
  readonly depths: Record<string, number>;
}

export function summarize(table: Table): BookSummary {
  const plies: number[] = [];
  const depths: Record<string, number> = {};
  for (let index = 0; index < table.size; index++) {
    const ply = countMoves(table.key(index));
    while (plies.length <= ply) plies.push(0);
    plies[ply]++;
    const depth = table.value(index)?.depth;
    if (depth === undefined) continue;
    const name = depth === SOLVED ? 'solved' : depth;
    depths[name] = (depths[name] ?? 0) + 1;
  }
  return { positions: table.size, plies, depths };
}
