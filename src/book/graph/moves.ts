import {
  type Board,
  type Color,
  indexToPos,
  makeSquare,
  opponent,
  PASS,
  parseSquare,
} from '../../rules/index.ts';
import { afterPass, canonicalKey, type Key, keyOf } from './key.ts';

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
  const key = keyOf(board, mover);
  const found: Successor[] = [];
  // This runs for every position of a book, so it asks the board only about squares that may matter.
  for (const [half, squares] of emptiesBesideOther(key).entries()) {
    for (let bits = squares; bits !== 0; bits &= bits - 1) {
      const move = 32 * half + lowestBit(bits);
      if (board.flip(mover, board.pos(move & 7, move >> 3)) === 0) continue;
      found.push({ move, key: canonicalKey(keyAfter(key, move, board, mover)).key });
      board.unflip();
    }
  }
  if (found.length > 0 || !board.canPlay(opponent(mover))) return found;
  return [{ move: PASS_MOVE, key: canonicalKey(afterPass(key)).key }];
}

/** The key of a board on which `move` was just played. Only the other side's discs can have turned. */
function keyAfter(before: Key, move: number, board: Board, mover: Color): Key {
  const [moverHigh, moverLow, otherHigh, otherLow] = before;
  const turnedHigh = heldBy(board, mover, otherHigh, 4);
  const turnedLow = heldBy(board, mover, otherLow, 0);
  return [
    (otherHigh ^ turnedHigh) >>> 0,
    (otherLow ^ turnedLow) >>> 0,
    (moverHigh | turnedHigh | (move < 32 ? 0 : 1 << (move - 32))) >>> 0,
    (moverLow | turnedLow | (move < 32 ? 1 << move : 0)) >>> 0,
  ];
}

/** Those of some squares, in the four rows from `firstRow`, that hold a colour's discs. */
function heldBy(board: Board, color: Color, squares: number, firstRow: number): number {
  let held = 0;
  for (let bits = squares | 0; bits !== 0; bits &= bits - 1) {
    const bit = lowestBit(bits);
    if (board.disc(board.pos(bit & 7, firstRow + (bit >> 3))) === color) held |= 1 << bit;
  }
  return held;
}

/** The empty squares that touch a disc of the other side: the low half, then the high. */
function emptiesBesideOther([moverHigh, moverLow, otherHigh, otherLow]: Key): [number, number] {
  const [low, high] = [widen(otherLow), widen(otherHigh)];
  return [
    (low | (low << 8) | (low >>> 8) | (high << 24)) & ~(moverLow | otherLow),
    (high | (high << 8) | (high >>> 8) | (low >>> 24)) & ~(moverHigh | otherHigh),
  ];
}

/** Adds each square's neighbours in its row. The masks keep a shift from wrapping to the next row. */
function widen(squares: number): number {
  return squares | ((squares << 1) & 0xfefefefe) | ((squares >>> 1) & 0x7f7f7f7f);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
