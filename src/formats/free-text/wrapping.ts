import { FliplineError } from '../../error.ts';
import { mainLineText } from '../record/movetext.ts';
import { Replay, STANDARD_START } from '../record/replay.ts';

const SQUARES = /[a-z]\d(?:\d(?![\d.)]))?/g;
const MOVE_NUMBER = /^\d+/;
/** A line in mid-game may by chance be two legal moves from the usual start, but hardly more. */
const SURE_OPENING = 3;

/**
 * The moves of one game, line by line. A line break may end a game or merely wrap it, and only the
 * rules can tell which: a line belongs to the reading under which more of its moves are legal.
 */
export class Wrapping {
  readonly #start: string;
  #squares: string[];
  #lines = 1;
  /** Whether each line so far is also a game by itself. */
  #separable: boolean;
  /** Whether the game is known to have an illegal move. */
  #broken = false;

  /** `start` is the position of a game that begins with a board. */
  constructor(moves: string, start?: string) {
    this.#start = start ?? STANDARD_START;
    this.#squares = squaresOf(moves);
    this.#separable = start === undefined && !/^[\d●○]/.test(moves) && this.#squares.length > 0;
  }

  /** Whether the lines are legal both as one game and as a game each. */
  get isAmbiguous(): boolean {
    return this.#separable && this.#lines > 1;
  }

  /** Whether these moves are all legal here, and are not the opening of another game. */
  leadsTo(moves: string): boolean {
    const squares = squaresOf(moves);
    return this.#onward(squares) === squares.length && !opensGame(squares);
  }

  /** Adds the line if it goes on with this game. */
  takes(moves: string): boolean {
    const squares = squaresOf(moves);
    if (!this.#continuesWith(squares, moves)) return false;
    this.#separable &&= isGame(moves);
    this.#lines++;
    if (!this.#broken) this.#squares.push(...squares.slice(0, 1000));
    return true;
  }

  #onward(squares: readonly string[]): number {
    const known = this.#squares;
    return this.#broken ? -1 : reach(this.#start, known.concat(squares)) - known.length;
  }

  #continuesWith(squares: readonly string[], moves: string): boolean {
    if (squares.length === 0) return true;
    const known = this.#squares;
    // `1... d6` is White's first move.
    const number = /^\d+(?:\.\.|…|\W{0,2}○)/.test(moves)
      ? 2
      : Number(MOVE_NUMBER.exec(moves)?.[0] ?? 0);
    if (number === 1 && known.length > 0) return false;

    const wrapped = this.#lines > 1 && !this.#separable;
    const opens = opensGame(squares);
    if (opens && known.includes(squares[0])) return false;
    const onward = this.#onward(squares);
    if (onward === squares.length) return true;

    const fresh = reach(STANDARD_START, squares);
    const isOver = known.length > 0 && onward === 0 && endsGame(this.#start, known);
    const isNewGame =
      fresh === squares.length && (squares.length >= SURE_OPENING || !wrapped || isOver);
    const expectsMore = wrapped || number > 1 || known.length === 0 || moves.startsWith('○');
    if (isNewGame || (onward <= fresh && (opens || !expectsMore))) return false;
    this.#broken = true;
    this.#separable = false;
    return true;
  }
}

/** Whether a line's moves are all legal from the usual start. */
export function isGame(moves: string): boolean {
  const squares = squaresOf(moves);
  return (
    squares.length > 0 &&
    !moves.startsWith('○') &&
    reach(STANDARD_START, squares) === squares.length
  );
}

function opensGame(squares: readonly string[]): boolean {
  return reach(STANDARD_START, squares.slice(0, SURE_OPENING)) === SURE_OPENING;
}

function squaresOf(moves: string): string[] {
  const main = /[{(]/.test(moves) ? mainLineText(moves).normalize('NFKC') : moves;
  return main.toLowerCase().match(SQUARES) ?? [];
}

function endsGame(start: string, squares: readonly string[]): boolean {
  return replayed(start, squares).replay.isOver;
}

/** How many of these squares can be played in turn. */
function reach(start: string, squares: readonly string[]): number {
  return replayed(start, squares).played;
}

function replayed(start: string, squares: readonly string[]): { replay: Replay; played: number } {
  const replay = new Replay(start);
  let played = 0;
  try {
    for (; played < squares.length; played++) replay.play(squares[played]);
  } catch (error) {
    if (!(error instanceof FliplineError)) throw error;
  }
  return { replay, played };
}
