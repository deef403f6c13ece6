import { type Board, type Color, opponent } from './board.ts';

/**
 * Counts the leaves of the game tree, the usual check of a move generator. A pass is a ply, and a
 * finished game is one leaf at every later depth.
 */
export function perft(board: Board, color: Color, depth: number): number {
  if (depth === 0) return 1;
  const other = opponent(color);
  const last = board.pos(board.size - 1, board.size - 1);
  let leaves = 0;
  for (let pos = board.pos(0, 0); pos <= last; pos++) {
    if (board.flip(color, pos) === 0) continue;
    leaves += perft(board, other, depth - 1);
    board.unflip();
  }
  if (leaves > 0) return leaves;
  return board.canPlay(other) ? perft(board, other, depth - 1) : 1;
}
