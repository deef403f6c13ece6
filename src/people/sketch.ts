// The board on which the model tries moves. Unlike `Board` it shows which discs a move turned, and
// keeps the evaluation's patterns up to date. Its cells lie as `Board`'s do.
import { EMPTY, type Position } from '../rules/index.ts';
import { PATTERNS, viewLines } from './patterns.ts';

/** 1 is the side that was to move when the sketch was made, and -1 its opponent. */
export type Side = number;
export const WALL = 2;

/** For each cell, pairs of a pattern that holds it and what a disc there counts. By board size. */
const memberships = new Map<number, Int32Array[]>();

function membershipsOn(size: number): Int32Array[] {
  const lines = viewLines(size);
  const pairs = Array.from({ length: (size + 1) * (size + 2) + 1 }, (): number[] => []);
  for (const [pattern, { squares }] of PATTERNS.entries()) {
    for (const [place, square] of squares.entries()) {
      pairs[(lines[square >> 3] + 1) * (size + 1) + lines[square & 7] + 1].push(
        pattern,
        3 ** place,
      );
    }
  }
  const lists = pairs.map((list) => Int32Array.from(list));
  memberships.set(size, lists);
  return lists;
}

export class Sketch {
  readonly size: number;
  /** A side, 0 for an empty square, or `WALL`. */
  readonly cells: Int8Array;
  readonly steps: readonly number[];
  /** The squares that were empty when the sketch was made. */
  readonly open: number[] = [];
  /** For each pattern, its sum as side 1 sees it. */
  readonly sums = new Int32Array(PATTERNS.length);
  /** The discs that the moves now on the board turned, in order. */
  readonly turned: number[] = [];
  empties = 0;
  /** Side 1's discs less the other's. */
  lead = 0;
  readonly #memberships: Int32Array[];

  constructor({ board, turn }: Position) {
    const { size } = board;
    const row = size + 1;
    this.size = size;
    this.steps = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
    this.#memberships = memberships.get(size) ?? membershipsOn(size);
    this.cells = new Int8Array(this.#memberships.length).fill(WALL);
    for (let y = 0; y < size; y++) {
      for (let pos = board.pos(0, y); pos < board.pos(size, y); pos++) {
        const disc = board.disc(pos);
        this.cells[pos] = 0;
        if (disc === EMPTY) this.empties = this.open.push(pos);
        else this.#add(pos, disc === turn ? 1 : -1);
      }
    }
  }

  /** The number of discs that a move turns in one direction. */
  run(side: Side, pos: number, step: number): number {
    const { cells } = this;
    const other = 0 - side;
    let count = 0;
    let end = pos + step;
    for (; cells[end] === other; end += step) count++;
    return cells[end] === side ? count : 0;
  }

  isLegal(side: Side, pos: number): boolean {
    if (this.cells[pos] !== 0) return false;
    for (let i = 0; i < 8; i++) if (this.run(side, pos, this.steps[i]) > 0) return true;
    return false;
  }

  movesOf(side: Side): number[] {
    const moves: number[] = [];
    for (const pos of this.open) if (this.isLegal(side, pos)) moves.push(pos);
    return moves;
  }

  /** Plays on an empty square, and returns how many discs turned. If none did, nothing changed. */
  play(side: Side, pos: number): number {
    let count = 0;
    for (let i = 0; i < 8; i++) {
      const step = this.steps[i];
      for (let far = this.run(side, pos, step); far > 0; far--, count++) {
        this.turned.push(pos + far * step);
        this.#add(pos + far * step, 2 * side);
      }
    }
    if (count === 0) return 0;
    this.#add(pos, side);
    this.empties--;
    return count;
  }

  /** Takes back the last move, which turned `count` discs. */
  undo(pos: number, count: number): void {
    const side = this.cells[pos];
    for (let i = 0; i < count; i++) this.#add(this.turned.pop() as number, -2 * side);
    this.#add(pos, -side);
    this.empties++;
  }

  /** How many of the eight cells around `pos` hold this. */
  around(pos: number, content: number): number {
    let count = 0;
    for (let i = 0; i < 8; i++) if (this.cells[pos + this.steps[i]] === content) count++;
    return count;
  }

  #add(pos: number, change: number): void {
    const { sums } = this;
    const pairs = this.#memberships[pos];
    this.cells[pos] += change;
    this.lead += change;
    for (let i = 0; i < pairs.length; i += 2) sums[pairs[i]] += Math.imul(change, pairs[i + 1]);
  }
}
