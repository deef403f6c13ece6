import {
  type Board,
  type Color,
  EMPTY,
  indexToPos,
  makeSquare,
  opponent,
  PASS,
  parseSquare,
} from '../rules/index.ts';
import { canonicalKey, type Key, keyOf } from './key.ts';

/** Inside a book a move is a square's index, or this. Edax and Egaroucid number it the same. */
export const PASS_MOVE = 64;

export function moveName(move: number): string {
  return move === PASS_MOVE ? PASS : makeSquare(move);
}

export function moveNumber(name: string): number {
  return parseSquare(name) ?? PASS_MOVE;
}

export function isLegal(board: Board, mover: Color, move: number): boolean {
  if (move === PASS_MOVE) return !board.canPlay(mover) && board.canPlay(opponent(mover));
  return board.canFlip(mover, indexToPos(board, move));
}

/** A legal move, and the stored form of the position after it. */
export interface Successor {
  readonly move: number;
  readonly key: Key;
}

/** Every legal move: a pass alone if it is forced, and none when the game is over. */
export function successors(board: Board, mover: Color): Successor[] {
  const other = opponent(mover);
  const found: Successor[] = [];
  for (let move = 0; move < 64; move++) {
    const pos = board.pos(move & 7, move >> 3);
    if (board.disc(pos) !== EMPTY || board.flip(mover, pos) === 0) continue;
    found.push({ move, key: canonicalKey(keyOf(board, other)).key });
    board.unflip();
  }
  if (found.length > 0 || !board.canPlay(other)) return found;
  return [{ move: PASS_MOVE, key: canonicalKey(keyOf(board, other)).key }];
}
