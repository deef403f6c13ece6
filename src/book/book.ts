import * as v from 'valibot';
import { BYTES, checkArgument, NUMBER, TEXT, withMethods } from '../arguments.ts';
import {
  type Board,
  type Color,
  type Game,
  indexToPos,
  opponent,
  type Position,
  parsePosition,
} from '../rules/index.ts';
import { decodeTable } from './file/codec.ts';
import { canonicalKey, countEmpties, keyOf } from './graph/key.ts';
import { moveName, PASS_MOVE } from './graph/moves.ts';
import { marginOf } from './graph/spread.ts';
import type { Table } from './graph/table.ts';
import { type BookLines, LINE_OPTIONS, LineFinder, type LineOptions } from './lines.ts';
import { knownMoves } from './look-up.ts';

/** What a book says of a position or a move. */
export interface BookValue {
  /** In discs, for the side to move. */
  readonly score: number;
  /** In discs. Nine times in ten, the perfect-play score is within this of `score`. Never 0. */
  readonly margin: number;
  /** The depth of the search that gave the score, at the end of the book's line. */
  readonly depth: number;
}

/** A move that a book knows. */
export interface BookMove extends BookValue {
  /** A square, or `pass`. */
  readonly move: string;
  readonly kind: 'book';
  /** The book's best line, which starts with `move`. */
  readonly pv: string[];
}

/** An opening book, for looking up 8×8 positions in any orientation. */
export class Book {
  readonly #table: Table;

  private constructor(table: Table) {
    this.#table = table;
  }

  /** Reads the bytes of a book's file, or throws a `BookError` that calls the file `name`. */
  static decode(bytes: Uint8Array, name = 'the book'): Book {
    checkArgument('bytes', bytes, BYTES);
    checkArgument('name', name, TEXT);
    return new Book(decodeTable(bytes, name));
  }

  /** The number of positions. Symmetric ones count once. */
  get size(): number {
    return this.#table.size;
  }

  /** A position's value, or `undefined` if it is not in the book. */
  value(position: string | Game): BookValue | undefined {
    const { board, turn } = toPosition(position);
    if (board.size !== 8) return undefined;
    const { key } = canonicalKey(keyOf(board, turn));
    const index = this.#table.find(key);
    const value = index === undefined ? undefined : this.#table.value(index);
    if (index === undefined || !value) return undefined;
    const margin = marginOf(this.#table.spread(index));
    return { score: value.score, margin, depth: Math.min(value.depth, countEmpties(key)) };
  }

  /**
   * The moves that the book knows, best first. They are always legal, and are seldom all the legal
   * moves. There are none out of the book, or where it does not know which move is best.
   */
  moves(position: string | Game): BookMove[] {
    const { board, turn } = toPosition(position);
    if (board.size !== 8) return [];
    const empties = countEmpties(keyOf(board, turn));
    return knownMoves(this.#table, board, turn).map((option) => ({
      move: moveName(option.move),
      score: option.score,
      margin: marginOf(option),
      kind: 'book',
      depth: Math.min(option.depth, empties),
      pv: this.#line(board.clone(), turn, option.move),
    }));
  }

  /** The tree of the book's lines below a position that lose little or nothing. */
  lines(position: string | Game, options: LineOptions = {}): BookLines {
    checkArgument('options', options, LINE_OPTIONS);
    return new LineFinder(this.#table, toPosition(position), options).tree();
  }

  /**
   * For each known move, how many lines its player must learn to hold its value: one move of their
   * own in each position, against every reply that loses at most `within`. It is the Umigame number.
   */
  linesToLearn(
    position: string | Game,
    options: Pick<LineOptions, 'within' | 'through'> = {},
  ): Record<string, number> {
    checkArgument('options', options, LINE_OPTIONS);
    return new LineFinder(this.#table, toPosition(position), options).linesByMove();
  }

  #line(board: Board, mover: Color, move: number | undefined): string[] {
    if (move === undefined) return [];
    if (move !== PASS_MOVE) board.flip(mover, indexToPos(board, move));
    const other = opponent(mover);
    return [
      moveName(move),
      ...this.#line(board, other, knownMoves(this.#table, board, other)[0]?.move),
    ];
  }
}

const POSITION = v.union([
  TEXT,
  v.object({ board: withMethods('a Board', 'disc'), turn: NUMBER }, 'a Game'),
]);

function toPosition(position: string | Game): Position {
  checkArgument('position', position, POSITION);
  return typeof position === 'string' ? parsePosition(position) : position;
}
