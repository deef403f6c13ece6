import * as v from 'valibot';
import { checkArgument, NUMBER, TEXT } from '../arguments.ts';
import {
  BLACK,
  BOARD_SIZES,
  Board,
  type Color,
  type Disc,
  EMPTY,
  isBoardSize,
  opponent,
  WHITE,
} from './board.ts';
import { sideName } from './color.ts';
import { drawGrid } from './drawing.ts';
import { quote, RulesError } from './errors.ts';
import { legalSquares } from './legal-moves.ts';
import type { PlayedPly, Ply } from './ply.ts';
import { makePosition, type Position, parsePosition } from './position.ts';
import { finalScore } from './score.ts';
import { PASS, type SquareTable, squareTable } from './square.ts';
import { makeTranscript, parseTranscript } from './transcript.ts';

/** How a game ended. */
export interface GameResult {
  /** `null` for a draw. */
  readonly winner: Color | null;
  /** Black's margin in discs, with the empty squares given to the winner. */
  readonly score: number;
}

const START = /* @__PURE__ */ v.union([NUMBER, TEXT]);

/**
 * A board with turns, passes and a result.
 *
 * A game never passes silently: a side with no move keeps the turn until `pass` is played, or
 * until the other side's move implies it. Either way the pass is in the history.
 */
export class Game {
  /** The first position, as text. */
  readonly start: string;
  /** The discs as they stand. Change them only through `play` and `undo`. */
  readonly board: Board;

  #turn: Color;
  readonly #history: Ply[] = [];
  readonly #squares: SquareTable;
  /** The answer of `legalMoves`, once it has been asked for in this position. */
  #legal?: readonly string[];

  /** A game from the usual start on a board of this size, or from a position's text. */
  constructor(start: number | string = 8) {
    checkArgument('start', start, START);
    const position = typeof start === 'string' ? parsePosition(start) : usualStart(start);
    this.#squares = squareTable(position.board);
    this.board = position.board;
    this.#turn = position.turn;
    this.start = makePosition(position);
  }

  /** The game after a transcript's moves. Passes may be written or left out. */
  static fromTranscript(transcript: string, start: number | string = 8): Game {
    checkArgument('transcript', transcript, TEXT);
    const game = new Game(start);
    for (const move of parseTranscript(transcript, game.size)) {
      // Some programs end a game with a pass for each side.
      if (move !== PASS || !game.isOver) game.play(move);
    }
    return game;
  }

  /** The number of squares along a side. */
  get size(): number {
    return this.board.size;
  }

  /** The side to move, which may have to pass. */
  get turn(): Color {
    return this.#turn;
  }

  /** The present position, as text. */
  get position(): string {
    return makePosition(this);
  }

  /** Every turn so far, passes included. Later moves do not change the list. */
  get history(): readonly Ply[] {
    return this.#history.map(({ color, move }) => ({ color, move }));
  }

  /** The moves so far as one word, without passes: `f5d6c3`. */
  get transcript(): string {
    return makeTranscript(this.#history.map((ply) => ply.move));
  }

  /** The discs on the board. */
  get discs(): { black: number; white: number } {
    return { black: this.board.countDiscs(BLACK), white: this.board.countDiscs(WHITE) };
  }

  /** The number of empty squares. */
  get empties(): number {
    return this.board.countDiscs(EMPTY);
  }

  /** Whether the side to move has no move, while the other side has one. */
  get mustPass(): boolean {
    return this.#legalMoves()[0] === PASS;
  }

  /** Whether neither side has a move. */
  get isOver(): boolean {
    return this.#legalMoves().length === 0;
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): GameResult | null {
    if (!this.isOver) return null;
    const score = finalScore(this.board, BLACK);
    if (score === 0) return { winner: null, score };
    return { winner: score > 0 ? BLACK : WHITE, score };
  }

  /** What a square such as `f5` holds: `BLACK`, `WHITE` or `EMPTY`. */
  discAt(square: string): Disc {
    checkArgument('square', square, TEXT);
    const pos = this.#squares.positions.get(square.toLowerCase());
    if (pos === undefined) throw new RulesError('bad-square', notASquare(square));
    return this.board.disc(pos) as Disc;
  }

  /** The moves of the side to move, from a1 along the rows: `pass` alone if it must pass. */
  legalMoves(): string[] {
    return this.#legalMoves().slice();
  }

  /**
   * Plays a square or `pass`, in either case. If the side to move must pass, a square is the other
   * side's move. Returns the move with the squares that it turned. An illegal move throws a
   * `RulesError` and changes nothing.
   */
  play(move: string): PlayedPly {
    checkArgument('move', move, TEXT);
    const name = move.toLowerCase();
    if (name === PASS) {
      if (!this.mustPass)
        throw this.#illegal(PASS, `${sideName(this.#turn)} has a move and cannot pass`);
      return { color: this.#record(PASS), move: PASS, flipped: [] };
    }

    const { names, positions } = this.#squares;
    const pos = positions.get(name);
    if (pos === undefined) throw this.#illegal(name, notASquare(move));
    if (this.board.flip(this.#turn, pos) === 0) {
      const mover = this.mustPass ? opponent(this.#turn) : this.#turn;
      if (this.board.flip(mover, pos) === 0) {
        throw this.#illegal(name, `${name} is not legal for ${sideName(mover)}`, mover);
      }
      this.#record(PASS);
    }
    const flipped = this.board.lastFlipped().map((turned) => names[turned]);
    return { color: this.#record(name), move: name, flipped };
  }

  /** Takes back the last turn, which may be a pass, and returns it; `undefined` at the start. */
  undo(): Ply | undefined {
    const ply = this.#history.pop();
    if (!ply) return undefined;
    if (ply.move !== PASS) this.board.unflip();
    this.#turn = ply.color;
    this.#legal = undefined;
    return ply;
  }

  /** An independent copy, with the same history. */
  clone(): Game {
    const copy = new Game(this.start);
    for (const { move } of this.#history) copy.play(move);
    return copy;
  }

  /** The board with its coordinates, and whose turn it is. `parseGames` reads it back. */
  toString(): string {
    const grid = drawGrid(this.board, (disc) => ` ${'.XO'[disc]} `);
    return `${grid}\n${sideName(this.#turn)} to move`;
  }

  /** What `JSON.stringify` keeps. `Game.fromTranscript(moves, start)` is the same game again. */
  toJSON(): { start: string; moves: string } {
    const finalPass = this.#history.at(-1)?.move === PASS ? PASS : '';
    return { start: this.start, moves: this.transcript + finalPass };
  }

  #legalMoves(): readonly string[] {
    if (this.#legal) return this.#legal;
    const { board, turn } = this;
    const squares = legalSquares(board, turn, this.#squares.names);
    this.#legal = squares.length === 0 && board.canPlay(opponent(turn)) ? [PASS] : squares;
    return this.#legal;
  }

  /** Adds a turn to the history, and returns whose it was. */
  #record(move: string): Color {
    const color = this.#turn;
    this.#history.push({ color, move });
    this.#turn = opponent(color);
    this.#legal = undefined;
    return color;
  }

  #illegal(move: string, cause: string, color = this.#turn): RulesError {
    const number = this.#history.filter((ply) => ply.move !== PASS).length + 1;
    const reason = this.isOver ? 'the game is already over' : cause;
    const error = new RulesError('illegal-move', `move ${number}: ${reason}`);
    return Object.assign(error, { ply: { color, move } });
  }
}

function usualStart(size: number): Position {
  if (isBoardSize(size)) return { board: new Board(size), turn: BLACK };
  throw new RulesError('bad-size', `a board's size is ${BOARD_SIZES}, not ${size}`);
}

function notASquare(text: string): string {
  return `${quote(text)} is not a square of this board`;
}
