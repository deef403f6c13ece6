import { FormatError } from './errors.ts';
import type { Place } from './record.ts';

const MEGABYTE = 2 ** 20;

/** One file, and all that one zip archive unpacks to. The whole WTHOR archive is 9 MB. */
export const MAX_INPUT_SIZE = 256 * MEGABYTE;
/** The text of one game, with its comments and variations. */
export const MAX_GAME_SIZE = MEGABYTE;
/** Variations within variations. The largest board has 672 moves. */
export const MAX_NESTING = 1000;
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

export function tooWide(place?: Place): FormatError {
  return new FormatError(
    'too-large',
    `the row has more than the limit of ${MAX_COLUMNS} columns`,
    place,
  );
}
