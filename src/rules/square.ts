import { checkArgument, NUMBER, TEXT } from '../arguments.ts';
import type { Board } from './board.ts';
import { RulesError } from './errors.ts';

/** The move of a side that has no square to play. Every other move is a square's name. */
export const PASS = 'pass';

const LETTER_A = 'a'.charCodeAt(0);
const SQUARE = /^[a-z][1-9]\d?$/i;

/**
 * The index of a square such as `f5` or `F5`, from a1 = 0 along the rows, or `undefined` if a board
 * of this size has no such square.
 */
export function parseSquare(name: string, size = 8): number | undefined {
  checkArgument('name', name, TEXT);
  checkArgument('size', size, NUMBER);
  if (!SQUARE.test(name)) return undefined;
  const x = name.toLowerCase().charCodeAt(0) - LETTER_A;
  const y = Number(name.slice(1)) - 1;
  return x < size && y < size ? y * size + x : undefined;
}

/** The name of the square at an index. An index that is off the board throws a `RulesError`. */
export function makeSquare(index: number, size = 8): string {
  checkArgument('index', index, NUMBER);
  checkArgument('size', size, NUMBER);
  if (!Number.isInteger(index) || index < 0 || index >= size ** 2) {
    throw new RulesError('bad-square', `the ${size}×${size} board has no square ${index}`);
  }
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

/** The names of a board's squares and their positions among its cells, both ways. */
export interface SquareTable {
  readonly names: readonly string[];
  readonly positions: ReadonlyMap<string, number>;
}

const tables: SquareTable[] = [];

/** Made once for each size, so that a game neither spells nor parses a name as it plays. */
export function squareTable(board: Board): SquareTable {
  const { size } = board;
  if (tables[size]) return tables[size];
  const names = Array<string>(board.pos(size, size)).fill('');
  const positions = new Map<string, number>();
  for (let index = 0; index < size ** 2; index++) {
    const pos = indexToPos(board, index);
    names[pos] = makeSquare(index, size);
    positions.set(names[pos], pos);
  }
  tables[size] = { names, positions };
  return tables[size];
}
