import {
  BLACK,
  BOARD_SIZES,
  Board,
  type Color,
  isBoardSize,
  makePosition,
  makeSquare,
  opponent,
  PASS,
  parsePosition,
  parseSquare,
  parseTranscript,
  quote,
  sideName,
  startPosition,
  WHITE,
} from '../../rules/index.ts';
import { FormatError, type FormatErrorCode } from '../errors.ts';
import { type GameDetails, type GameRecord, NO_DETAILS, turnsOf } from './record.ts';

export const STANDARD_START = startPosition();

const STANDARD_SQUARES = Array.from({ length: 64 }, (_, index) => makeSquare(index));

/** The spelling that archives use, which needs no parser. */
const PLAIN_TRANSCRIPT = /^(?:[a-h][1-8]){1,60}$/;
const LETTER_A = 'a'.charCodeAt(0);
const DIGIT_1 = '1'.charCodeAt(0);

/** The last finished replay's board, for the next: a new one costs as much as twenty moves. */
let spareBoard: Board | undefined;

function takeBoard(): Board {
  const board = spareBoard ?? new Board();
  spareBoard = undefined;
  board.clear();
  return board;
}

/**
 * Checks a file's moves against the rules and makes the record. It does less than `Game`, which
 * keeps a history, because an archive has millions of moves.
 */
export class Replay {
  readonly #start: string;
  readonly #board: Board;
  readonly #moves: string[] = [];
  readonly #passes: number[] = [];
  #turn: Color;

  constructor(start = STANDARD_START) {
    const standard = start === STANDARD_START;
    const position = standard
      ? ({ board: takeBoard(), turn: BLACK } as const)
      : parsePosition(start);
    this.#start = standard ? STANDARD_START : makePosition(position);
    this.#board = position.board;
    this.#turn = position.turn;
  }

  get size(): number {
    return this.#board.size;
  }

  /** The side that plays the next disc, after a pass if one is forced. */
  get mover(): Color {
    return this.#board.canPlay(this.#turn) ? this.#turn : opponent(this.#turn);
  }

  get isOver(): boolean {
    return !this.#board.canPlay(this.mover);
  }

  /** How many moves and passes have been played. */
  get turns(): number {
    return this.#moves.length + this.#passes.length;
  }

  position(turn = this.#turn): string {
    return makePosition({ board: this.#board, turn });
  }

  /** Plays a square's name or `pass`. `color` is the side that the file gives for it, if any. */
  play(move: string, color?: Color): void {
    if (move === PASS) {
      this.#pass(color);
      return;
    }
    const index = parseSquare(move, this.size);
    if (index === undefined) {
      const board = `${this.size}×${this.size} board`;
      throw this.fault('syntax', `${quote(move)} is not a square of the ${board}`);
    }
    this.playAt(index % this.size, Math.floor(index / this.size), color);
  }

  playAt(x: number, y: number, color?: Color): void {
    const board = this.#board;
    const index = y * board.size + x;
    const name = board.size === 8 ? STANDARD_SQUARES[index] : makeSquare(index, board.size);
    let mover = this.#turn;
    // Nearly every move is the side to move's, so a pass is looked for only when that fails.
    if ((color && color !== mover) || board.flip(mover, board.pos(x, y)) === 0) {
      if (this.isOver) throw this.#illegal(name, mover, `${name} comes after the end of the game`);
      mover = this.mover;
      if (color && color !== mover) throw this.#outOfTurn(color, name);
      if (board.flip(mover, board.pos(x, y)) === 0) {
        throw this.#illegal(name, mover, `${name} is not legal for ${sideName(mover)}`);
      }
      this.#passes.push(this.#moves.length);
    }
    this.#moves.push(name);
    this.#turn = opponent(mover);
  }

  /** Plays moves in any spelling of a transcript. */
  playTranscript(text: string): this {
    if (this.size === 8 && PLAIN_TRANSCRIPT.test(text)) {
      for (let at = 0; at < text.length; at += 2) {
        this.playAt(text.charCodeAt(at) - LETTER_A, text.charCodeAt(at + 1) - DIGIT_1);
      }
    } else for (const move of parseTranscript(text, this.size)) this.play(move);
    return this;
  }

  /** Takes back a move or a pass. */
  undo(): void {
    if (this.#passes.at(-1) === this.#moves.length) this.#passes.pop();
    else {
      this.#moves.pop();
      this.#board.unflip();
    }
    this.#turn = opponent(this.#turn);
  }

  /** An error at the next move. */
  fault(code: FormatErrorCode, reason: string): FormatError {
    return new FormatError(code, reason, { move: this.#moves.length + 1 });
  }

  /** Ends the replay. */
  record(details: Partial<GameDetails> = {}): GameRecord {
    const board = this.#board;
    const discs = { black: board.countDiscs(BLACK), white: board.countDiscs(WHITE) };
    if (board.size === 8) spareBoard = board;
    return {
      size: this.size,
      start: this.#start,
      moves: this.#moves.join(''),
      passes: this.#passes,
      discs,
      finished: discs.black + discs.white === board.size ** 2 || this.isOver,
      ...NO_DETAILS,
      ...details,
      ...(this.#passes.at(-1) === this.#moves.length && { finalPass: true }),
    };
  }

  #pass(color = this.#turn): void {
    // Some programs end a game with a pass for each side.
    if (this.isOver) return;
    if (this.#board.canPlay(color)) {
      throw this.#illegal(PASS, color, `${sideName(color)} has a move and cannot pass`);
    }
    if (color !== this.#turn) throw this.#outOfTurn(color, PASS);
    this.#turn = opponent(color);
    this.#passes.push(this.#moves.length);
  }

  #outOfTurn(color: Color, move: string): FormatError {
    const turn = `it is ${sideName(opponent(color))}'s turn`;
    const name = move === PASS ? 'a pass' : move;
    return this.#illegal(move, color, `${name} is given for ${sideName(color)}, but ${turn}`);
  }

  #illegal(move: string, color: Color, reason: string): FormatError {
    return new FormatError(
      'illegal-move',
      reason,
      { move: this.#moves.length + 1 },
      { color, move },
    );
  }
}

export function lastPosition(record: GameRecord): string {
  const replay = new Replay(record.start);
  for (const move of turnsOf(record)) replay.play(move);
  return replay.position();
}

export function sizeOf(start: string): number {
  return start === STANDARD_START ? 8 : parsePosition(start).board.size;
}

/** A move as a field of its own holds it, with every spelling of a pass as `pass`. */
export function normalizeMove(text: string): string {
  const move = text.trim().toLowerCase();
  return /^(?:pass|pa|ps|--?|@@@@)$/.test(move) ? PASS : move;
}

/** The usual start on a board of the size that a file names. */
export function usualStart(size: string): string {
  if (isBoardSize(Number(size))) return startPosition(Number(size));
  throw new FormatError('bad-position', `a board's size is ${BOARD_SIZES}, not ${quote(size)}`);
}
