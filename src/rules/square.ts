import { checkArgument, NUMBER } from '../arguments.ts';
import type { Board } from './board.ts';

/** The move of a side that has no square to play. Every other move is a square's name. */
export const PASS = 'pass';

const LETTER_A = 'a'.charCodeAt(0);
const SQUARE = /^[a-z][1-9]\d?$/i;

/**
 * The index of a square such as `f5` or `F5`, from a1 = 0 along the rows, or `undefined` if a board
 * of this size has no such square.
 */
export function parseSquare(name: string, size = 8): number | undefined {
  checkArgument('size', size, NUMBER);
  // Released callers rely on this for whatever names no square, such as a match that failed.
  if (typeof name !== 'string' || !SQUARE.test(name)) return undefined;
  const x = name.toLowerCase().charCodeAt(0) - LETTER_A;
  const y = Number(name.slice(1)) - 1;
  return x < size && y < size ? y * size + x : undefined;
}

/** The name of the square at an index. */
export function makeSquare(index: number, size = 8): string {
  checkArgument('index', index, NUMBER);
  checkArgument('size', size, NUMBER);
  return columnName(index % size) + (Math.floor(index / size) + 1);
}

/** The letter of a column, counted from 0. */
export function columnName(x: number): string {
  return String.fromCharCode(LETTER_A + x);
}

/** Where the square at an index lies among a board's cells. */
export function indexToPos(board: Board, index: number): number {
  return board.pos(index % board.size, Math.floor(index / board.size));
}
