import * as v from 'valibot';
import { BYTES, checkArgument, NUMBER, TEXT, withMethods } from '../arguments.ts';
import {
  type Board,
  type Color,
  type Game,
  indexToPos,
  invertSymmetry,
  opponent,
  type Position,
  parsePosition,
  transformSquare,
} from '../rules/index.ts';
import { decodeTable } from './file/codec.ts';
import { bestFirst, negate } from './graph/back-up.ts';
import { canonicalKey, countEmpties, keyOf, sameKey } from './graph/key.ts';
import { moveName, PASS_MOVE, successors } from './graph/moves.ts';
import type { Leaf, Table } from './graph/table.ts';

/** What a book says of a position or a move. */
export interface BookValue {
  /** In discs, for the side to move. */
  readonly score: number;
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
    return value && { score: value.score, depth: Math.min(value.depth, countEmpties(key)) };
  }

  /**
   * The moves that the book knows, best first. They are always legal, and are seldom all the legal
   * moves. There are none out of the book, or where it does not know which move is best.
   */
  moves(position: string | Game): BookMove[] {
    const { board, turn } = toPosition(position);
    if (board.size !== 8) return [];
    const empties = countEmpties(keyOf(board, turn));
    return this.#scoredMoves(board, turn).map(({ move, score, depth }) => ({
      move: moveName(move),
      score,
      kind: 'book',
      depth: Math.min(depth, empties),
      pv: this.#line(board.clone(), turn, move),
    }));
  }

  #scoredMoves(board: Board, mover: Color): Leaf[] {
    const table = this.#table;
    const { key, symmetry } = canonicalKey(keyOf(board, mover));
    const index = table.find(key);
    const value = index === undefined ? undefined : table.value(index);
    if (index === undefined || !value) return [];

    // Going through the legal moves, rather than the stored ones, keeps an illegal move from play.
    const legal = successors(board, mover);
    const leaf = table.leaf(index);
    const leafMove =
      leaf && leaf.move < PASS_MOVE
        ? transformSquare(leaf.move, invertSymmetry(symmetry))
        : leaf?.move;
    const afterLeaf = legal.find(({ move }) => move === leafMove)?.key;

    const scored = legal.flatMap(({ move, key }) => {
      const child = table.find(key);
      const childValue = child === undefined ? undefined : table.value(child);
      // Comparing positions also finds the moves that are symmetric to the leaf.
      const isLeaf = afterLeaf && sameKey(key, afterLeaf);
      const verdict = childValue ? negate(childValue) : isLeaf && leaf;
      // A move that beats its position's value was searched less deeply than the position.
      return verdict
        ? [{ move, score: Math.min(verdict.score, value.score), depth: verdict.depth }]
        : [];
    });
    scored.sort(bestFirst);
    const knowsBest =
      afterLeaf || scored.length === legal.length || scored[0]?.score === value.score;
    return knowsBest ? scored : [];
  }

  #line(board: Board, mover: Color, move: number | undefined): string[] {
    if (move === undefined) return [];
    if (move !== PASS_MOVE) board.flip(mover, indexToPos(board, move));
    const other = opponent(mover);
    return [moveName(move), ...this.#line(board, other, this.#scoredMoves(board, other)[0]?.move)];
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
