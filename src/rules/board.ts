import * as v from 'valibot';
import { checkArgument } from '../arguments.ts';

/** A cell beyond the edge of the board. */
export const WALL = -1;
/** A square with no disc. */
export const EMPTY = 0;
/** The side that moves first; `X` in text. */
export const BLACK = 1;
/** The side that moves second; `O` in text. */
export const WHITE = 2;

/** One of the two sides. */
export type Color = typeof BLACK | typeof WHITE;
/** What a square holds. */
export type Disc = Color | typeof EMPTY;
/** What a cell holds. The cells are the squares and the walls around them. */
export type Cell = Disc | typeof WALL;

/** The other colour. Anything but `BLACK` or `WHITE` is a `RangeError`. */
export function opponent(color: Color): Color {
  if (color === BLACK) return WHITE;
  if (color === WHITE) return BLACK;
  throw new RangeError(`a colour is BLACK or WHITE, not ${color}`);
}

/** The sizes that `isBoardSize` takes, for messages. */
export const BOARD_SIZES = 'an even number from 4 to 26';

/** Whether a board can have this many squares along a side. Columns end at z. */
export function isBoardSize(size: number): boolean {
  return Number.isInteger(size) && size % 2 === 0 && size >= 4 && size <= 26;
}

const CELLS = v.custom((cells) => typeof Object(cells).length === 'number', 'a list of discs');

function checkDisc(disc: number): void {
  if (disc !== EMPTY && disc !== BLACK && disc !== WHITE) {
    throw new RangeError(`a square is EMPTY, BLACK or WHITE, not ${disc}`);
  }
}

/**
 * A Reversi board that can take back its moves. It knows nothing of turns or passes: see `Game`.
 *
 * The cells are one flat array. Walls surround the squares, so a walk in any direction stops
 * without a bounds check. Each row's end touches the next row's start, so one column of walls
 * serves both sides. These are the 31 cells of a 4×4 board, with the index of each row's first:
 *
 *      0   # # # # #
 *      5   # - - - -
 *     10   # - O X -
 *     15   # - X O -
 *     20   # - - - -
 *     25   # # # # #
 *     30   #
 *
 * The history is one stack of integers. A move pushes each square that it turned, then the square
 * played, the opponent's colour and the number turned, which `unflip` pops in reverse.
 */
export class Board {
  /** The number of squares along a side. */
  readonly size: number;

  readonly #cells: Int8Array;
  /** What to add to a position to reach each of its eight neighbours. */
  readonly #steps: readonly number[];
  #stack: Int16Array;
  #top = 0;

  /** A board in the starting position. Sizes are even, 4 to 26; any other is a `RangeError`. */
  constructor(size = 8) {
    if (!isBoardSize(size)) {
      throw new RangeError(`a board's size is ${BOARD_SIZES}, not ${size}`);
    }
    const row = size + 1;
    this.size = size;
    this.#cells = new Int8Array(row * (size + 2) + 1);
    this.#steps = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
    this.#stack = new Int16Array(((size - 2) * 3 + 3) * size * size);
    this.clear();
  }

  /** A board with no history, from what each square holds, from a1 along the rows. */
  static from(cells: ArrayLike<number>): Board {
    checkArgument('cells', cells, CELLS);
    const size = Math.sqrt(cells.length);
    if (!isBoardSize(size)) throw new RangeError(`no board has ${cells.length} squares`);
    const board = new Board(size);
    board.setUp(cells);
    return board;
  }

  /** Puts these discs on the squares, from a1 along the rows, and forgets the history. */
  setUp(cells: ArrayLike<number>): void {
    checkArgument('cells', cells, CELLS);
    const { size } = this;
    if (cells.length !== size * size) {
      throw new RangeError(`this board has ${size * size} squares, not ${cells.length}`);
    }
    for (let i = 0; i < cells.length; i++) checkDisc(cells[i]);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) this.#cells[this.pos(x, y)] = cells[y * size + x];
    }
    this.#top = 0;
  }

  /** Goes back to the starting position and forgets the history. */
  clear(): void {
    const cells = this.#cells;
    cells.fill(WALL);
    for (let y = 0; y < this.size; y++) cells.fill(EMPTY, this.pos(0, y), this.pos(this.size, y));

    const half = this.size / 2;
    cells[this.pos(half - 1, half - 1)] = WHITE;
    cells[this.pos(half, half - 1)] = BLACK;
    cells[this.pos(half - 1, half)] = BLACK;
    cells[this.pos(half, half)] = WHITE;
    this.#top = 0;
  }

  /** Plays a move and returns how many discs turned. An illegal move gives 0 and changes nothing. */
  flip(color: Color, pos: number): number {
    const other = opponent(color);
    if (this.disc(pos) !== EMPTY) return 0;

    let turned = 0;
    for (const step of this.#steps) turned += this.#flipLine(color, other, pos, step);
    if (turned === 0) return 0;

    this.#cells[pos] = color;
    this.#push(pos);
    this.#push(other);
    this.#push(turned);
    return turned;
  }

  /** Takes back the last move and returns how many discs turned back: 0 if no move is recorded. */
  unflip(): number {
    if (this.#top === 0) return 0;

    const turned = this.#pop();
    const other = this.#pop();
    this.#cells[this.#pop()] = EMPTY;
    for (let i = 0; i < turned; i++) this.#cells[this.#pop()] = other;
    return turned;
  }

  /** What is at a position. Whatever is not a square counts as a wall. */
  disc(pos: number): Cell {
    return Number.isInteger(pos) ? ((this.#cells[pos] ?? WALL) as Cell) : WALL;
  }

  /** How many squares hold this colour, or are `EMPTY`. */
  countDiscs(color: Disc): number {
    checkDisc(color);
    let count = 0;
    for (const cell of this.#cells) if (cell === color) count++;
    return count;
  }

  /** How many discs `flip` would turn. */
  countFlips(color: Color, pos: number): number {
    const other = opponent(color);
    if (this.disc(pos) !== EMPTY) return 0;

    let count = 0;
    for (const step of this.#steps) count += this.#countLine(color, other, pos, step);
    return count;
  }

  /** Whether this move is legal. */
  canFlip(color: Color, pos: number): boolean {
    return this.countFlips(color, pos) > 0;
  }

  /** Whether this colour has any legal move. */
  canPlay(color: Color): boolean {
    for (let pos = 0; pos < this.#cells.length; pos++) {
      if (this.canFlip(color, pos)) return true;
    }
    return false;
  }

  /**
   * Writes each row's discs as bits, with column a lowest: this colour's into `own`, the rest into
   * `others`. `Game` finds its legal moves from these.
   */
  readRows(color: Color, own: Int32Array, others: Int32Array): void {
    const { size } = this;
    const cells = this.#cells;
    const [black, white] = color === BLACK ? [own, others] : [others, own];
    for (let y = 0; y < size; y++) {
      const first = this.pos(0, y);
      let blacks = 0;
      let whites = 0;
      for (let x = 0; x < size; x++) {
        blacks |= (cells[first + x] & BLACK) << x;
        whites |= (cells[first + x] >> 1) << x;
      }
      black[y] = blacks;
      white[y] = whites;
    }
  }

  /** The positions that the last recorded move turned, in the order of the history. */
  lastFlipped(): number[] {
    const flipped: number[] = [];
    const end = this.#top - 3;
    for (let i = end - this.#stack[this.#top - 1]; i < end; i++) flipped.push(this.#stack[i]);
    return flipped;
  }

  /** An independent copy, with the same history. */
  clone(): Board {
    const copy = new Board(this.size);
    copy.#cells.set(this.#cells);
    copy.#stack = this.#stack.slice();
    copy.#top = this.#top;
    return copy;
  }

  /** Swaps the colours, in the history too, so that `unflip` still works. */
  reverse(): void {
    this.#cells.forEach((cell, pos, cells) => {
      if (cell === BLACK || cell === WHITE) cells[pos] = opponent(cell);
    });
    // Each record ends in its square, colour and count; the count gives the record's length.
    const stack = this.#stack;
    for (let top = this.#top; top > 0; top -= 3 + stack[top - 1]) {
      stack[top - 2] = opponent(stack[top - 2] as Color);
    }
  }

  /** The position of a column and row, both counted from 0. On 8×8, a1 is 10 and h8 is 80. */
  pos(x: number, y: number): number {
    return (y + 1) * (this.size + 1) + x + 1;
  }

  /** The column of a position, from 0. */
  x(pos: number): number {
    return (pos % (this.size + 1)) - 1;
  }

  /** The row of a position, from 0. */
  y(pos: number): number {
    return Math.floor(pos / (this.size + 1)) - 1;
  }

  /** The other colour. */
  opponent(color: Color): Color {
    return opponent(color);
  }

  /** The length of the opponent's run next to `pos` in one direction, if an own disc ends it. */
  #countLine(color: Color, other: Color, pos: number, step: number): number {
    let count = 0;
    let end = pos + step;
    for (; this.#cells[end] === other; end += step) count++;
    return this.#cells[end] === color ? count : 0;
  }

  /** Turns that run and records it, from the far end back towards the move. */
  #flipLine(color: Color, other: Color, pos: number, step: number): number {
    const count = this.#countLine(color, other, pos, step);
    for (let square = pos + count * step; square !== pos; square -= step) {
      this.#cells[square] = color;
      this.#push(square);
    }
    return count;
  }

  #push(value: number): void {
    // Any 8×8 game fits in the first stack. Only on the largest boards might one outgrow it.
    if (this.#top === this.#stack.length) {
      const larger = new Int16Array(2 * this.#top);
      larger.set(this.#stack);
      this.#stack = larger;
    }
    this.#stack[this.#top++] = value;
  }

  #pop(): number {
    return this.#stack[--this.#top];
  }
}
