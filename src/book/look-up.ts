import { type Board, type Color, invertSymmetry, transformSquare } from '../rules/index.ts';
import { bestFirst } from './graph/branches.ts';
import { canonicalKey, keyOf, sameKey } from './graph/key.ts';
import { PASS_MOVE, type Successor, successors } from './graph/moves.ts';
import { leafOption, linkOption, type Option } from './graph/spread.ts';
import type { Table } from './graph/table.ts';

export type KnownMove = Option & Successor;

/** A position's moves in the book, best first and as the board lies. None if the best is not known. */
export function knownMoves(table: Table, board: Board, mover: Color): KnownMove[] {
  if (board.size !== 8) return [];
  const { key, symmetry } = canonicalKey(keyOf(board, mover));
  const index = table.find(key);
  const value = index === undefined ? undefined : table.value(index);
  if (index === undefined || !value) return [];

  // Going through the legal moves, rather than the stored ones, keeps an illegal move from play.
  const legal = successors(board, mover);
  const leaf = leafOption(table, index);
  const leafMove =
    leaf && leaf.move < PASS_MOVE
      ? transformSquare(leaf.move, invertSymmetry(symmetry))
      : leaf?.move;
  const afterLeaf = legal.find(({ move }) => move === leafMove)?.key;

  const scored = legal.flatMap(({ move, key }) => {
    const child = table.find(key);
    const link = child === undefined ? undefined : linkOption(table, move, child);
    // Comparing positions also finds the moves that are symmetric to the leaf.
    const option = link ?? (afterLeaf && sameKey(key, afterLeaf) ? leaf : undefined);
    // No move may score above its position's value, which then comes from a deeper search.
    return option ? [{ ...option, move, key, score: Math.min(option.score, value.score) }] : [];
  });
  scored.sort(bestFirst);
  const knowsBest = afterLeaf || scored.length === legal.length || scored[0]?.score === value.score;
  return knowsBest ? scored : [];
}
