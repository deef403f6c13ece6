import { FliplineError } from '../error.ts';
import { splitBoardLine } from './obf.ts';
import { Replay, STANDARD_START } from './replay.ts';
import type { Line } from './text.ts';

const SQUARES = /[a-z]\d(?:\d(?![\d.)]))?/g;
const MOVE_NUMBER = /^\d+/;
/** A line in mid-game may by chance be two legal moves from the usual start, but hardly more. */
const SURE_OPENING = 3;

/**
 * The lines of one game. A line break may end a game or merely wrap it, and only the rules can
 * tell which: a line belongs to the reading under which more of its moves are legal.
 */
export class Wrapping {
  readonly lines: Line[];
  readonly #start: string;
  #squares: string[];
  /** Whether each line so far is also a game by itself. */
  #separable: boolean;
  /** Whether the game is known to have an illegal move. */
  #broken = false;

  constructor(line: Line, startsWithBoard: boolean) {
    const { start, moves } = startsWithBoard
      ? boardOf(line.text)
      : { start: STANDARD_START, moves: line.text };
    this.lines = [line];
    this.#start = start;
    this.#squares = squaresOf(moves);
    this.#separable = !startsWithBoard && !MOVE_NUMBER.test(line.text);
  }

  /** Whether the lines are legal both as one game and as a game each. */
  get isAmbiguous(): boolean {
    return this.#separable && this.lines.length > 1;
  }

  /** Adds the line if it goes on with this game. */
  takes(line: Line): boolean {
    const squares = squaresOf(line.text);
    if (!this.#continuesWith(squares, Number(MOVE_NUMBER.exec(line.text)?.[0] ?? 0))) return false;
    this.#separable &&= squares.length > 0 && reach(STANDARD_START, squares) === squares.length;
    this.lines.push(line);
    if (!this.#broken) this.#squares = this.#squares.concat(squares);
    return true;
  }

  #continuesWith(squares: readonly string[], number: number): boolean {
    if (squares.length === 0) return true;
    const known = this.#squares;
    if (number === 1 && known.length > 0) return false;

    const wrapped = this.lines.length > 1 && !this.#separable;
    const opens = reach(STANDARD_START, squares.slice(0, SURE_OPENING)) === SURE_OPENING;
    if (opens && known.includes(squares[0])) return false;
    const onward = this.#broken ? -1 : reach(this.#start, known.concat(squares)) - known.length;
    if (onward === squares.length) return true;

    const fresh = reach(STANDARD_START, squares);
    const isGame = fresh === squares.length && (squares.length >= SURE_OPENING || !wrapped);
    const expectsMore = wrapped || number > 1 || known.length === 0;
    if (isGame || (onward <= fresh && (opens || !expectsMore))) return false;
    this.#broken = true;
    this.#separable = false;
    return true;
  }
}

function squaresOf(text: string): string[] {
  return text.toLowerCase().match(SQUARES) ?? [];
}

/** How many of these squares can be played in turn. */
function reach(start: string, squares: readonly string[]): number {
  let played = 0;
  try {
    const replay = new Replay(start);
    for (; played < squares.length; played++) replay.play(squares[played]);
  } catch (error) {
    if (!(error instanceof FliplineError)) throw error;
  }
  return played;
}

/** A fault in the board is reported when the game is read, not here. */
function boardOf(text: string): { start: string; moves: string } {
  try {
    return splitBoardLine(text);
  } catch (error) {
    if (!(error instanceof FliplineError)) throw error;
    return { start: text, moves: '' };
  }
}
