import { checkArgument, TEXT } from '../arguments.ts';
import { BLACK, Board, type Color, EMPTY, opponent, WHITE } from './board.ts';
import { sideName } from './color.ts';
import { quote, RulesError } from './errors.ts';
import type { Ply } from './ply.ts';
import { makePosition, parsePosition } from './position.ts';
import { finalScore } from './score.ts';
import { indexToPos, makeSquare, PASS, parseSquare } from './square.ts';
import { makeTranscript, parseTranscript } from './transcript.ts';

/** How a game ended. */
export interface GameResult {
  /** `null` for a draw. */
  readonly winner: Color | null;
  /** Black's margin in discs, with the empty squares given to the winner. */
  readonly score: number;
}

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

  /** A game from the usual start on a board of this size, or from a position's text. */
  constructor(start: number | string = 8) {
    const position =
      typeof start === 'string'
        ? parsePosition(start)
        : ({ board: new Board(start), turn: BLACK } as const);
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

  /** Every turn so far, passes included. */
  get history(): readonly Ply[] {
    return this.#history;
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
    return !this.board.canPlay(this.#turn) && this.board.canPlay(opponent(this.#turn));
  }

  /** Whether neither side has a move. */
  get isOver(): boolean {
    return !this.board.canPlay(this.#turn) && !this.board.canPlay(opponent(this.#turn));
  }

  /** How the game ended, or `null` while it goes on. */
  get result(): GameResult | null {
    if (!this.isOver) return null;
    const score = finalScore(this.board, BLACK);
    if (score === 0) return { winner: null, score };
    return { winner: score > 0 ? BLACK : WHITE, score };
  }

  /** The moves of the side to move, from a1 along the rows: `pass` alone if it must pass. */
  legalMoves(): string[] {
    const moves: string[] = [];
    for (let index = 0; index < this.size ** 2; index++) {
      if (this.board.canFlip(this.#turn, indexToPos(this.board, index))) {
        moves.push(makeSquare(index, this.size));
      }
    }
    return moves.length === 0 && this.mustPass ? [PASS] : moves;
  }

  /**
   * Plays a square or `pass`, in either case. If the side to move must pass, a square is the other
   * side's move. An illegal move throws a `RulesError` and changes nothing.
   */
  play(move: string): void {
    checkArgument('move', move, TEXT);
    const name = move.toLowerCase();
    if (name === PASS) {
      if (!this.mustPass)
        throw this.#illegal(PASS, `${sideName(this.#turn)} has a move and cannot pass`);
      this.#record(PASS);
      return;
    }

    const index = parseSquare(name, this.size);
    if (index === undefined)
      throw this.#illegal(name, `${quote(move)} is not a square of this board`);
    const pos = indexToPos(this.board, index);
    if (this.board.flip(this.#turn, pos) === 0) {
      const mover = this.mustPass ? opponent(this.#turn) : this.#turn;
      if (this.board.flip(mover, pos) === 0) {
        throw this.#illegal(name, `${name} is not legal for ${sideName(mover)}`, mover);
      }
      this.#record(PASS);
    }
    this.#record(name);
  }

  /** Takes back the last turn, which may be a pass, and returns it; `undefined` at the start. */
  undo(): Ply | undefined {
    const ply = this.#history.pop();
    if (!ply) return undefined;
    if (ply.move !== PASS) this.board.unflip();
    this.#turn = ply.color;
    return ply;
  }

  /** An independent copy, with the same history. */
  clone(): Game {
    const copy = new Game(this.start);
    for (const { move } of this.#history) copy.play(move);
    return copy;
  }

  #record(move: string): void {
    this.#history.push({ color: this.#turn, move });
    this.#turn = opponent(this.#turn);
  }

  #illegal(move: string, cause: string, color = this.#turn): RulesError {
    const number = this.#history.filter((ply) => ply.move !== PASS).length + 1;
    const reason = this.isOver ? 'the game is already over' : cause;
    const error = new RulesError('illegal-move', `move ${number}: ${reason}`);
    return Object.assign(error, { ply: { color, move } });
  }
}
