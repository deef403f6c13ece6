import { FormatError } from './errors.ts';
import type { Place } from './record/record.ts';

const MEGABYTE = 2 ** 20;

/** One file, and all that one zip archive unpacks to. The whole WTHOR archive is 9 MB. */
export const MAX_INPUT_SIZE = 256 * MEGABYTE;
/** The text of one game, with its comments and variations. */
export const MAX_GAME_SIZE = MEGABYTE;
/** The lines of one game in plain text, with the words around it. */
const MAX_GAME_LINES = 10_000;
/** Variations within variations. The largest board has 672 moves. */
export const MAX_NESTING = 1000;
/** An input with this many errors before its first game is something else. */
export const MAX_ERRORS_BEFORE_A_GAME = 100;
/** The width of a spreadsheet. */
export const MAX_COLUMNS = 16_384;

/** The error for something, such as `the file`, that is over a limit on its size. */
export function tooLarge(subject: string, limit: number, place?: Place): FormatError {
  const reason = `${subject} is larger than the limit of ${limit / MEGABYTE} MB`;
  return new FormatError('too-large', reason, place);
}

export function gameTooLarge(): FormatError {
  return tooLarge("one game's text", MAX_GAME_SIZE);
}

export function checkGameSize(length: number): void {
  if (length > MAX_GAME_SIZE) throw gameTooLarge();
}

export function nestedTooDeep(): FormatError {
  const reason = `variations are nested deeper than the limit of ${MAX_NESTING}`;
  return new FormatError('too-large', reason);
}

export function tooManyErrors(place: Place): FormatError {
  const reason = `stopped after ${MAX_ERRORS_BEFORE_A_GAME} errors with no game read`;
  return new FormatError('unknown-format', reason, place);
}

export function tooWide(place?: Place): FormatError {
  return new FormatError(
    'too-large',
    `the row has more than the limit of ${MAX_COLUMNS} columns`,
    place,
  );
}

/** The error, if any, for a game in plain text of so many lines and characters. */
export function plainGameFault(lines: number, length: number): FormatError | undefined {
  if (length > MAX_GAME_SIZE) return gameTooLarge();
  if (lines <= MAX_GAME_LINES) return undefined;
  return new FormatError(
    'too-large',
    `one game has more than the limit of ${MAX_GAME_LINES} lines`,
  );
}
