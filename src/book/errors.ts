import { FliplineError } from '../error.ts';

/** What a `BookError` is about. */
export type BookErrorCode =
  | 'not-a-book'
  | 'version'
  | 'cut-off'
  | 'corrupt'
  | 'too-large'
  | 'bad-answer'
  | 'unreadable'
  | 'unwritable';

/** A book that cannot be read or written. The message names the file and the place in it. */
export class BookError extends FliplineError<BookErrorCode> {
  override readonly name = 'BookError';
}

export function corrupt(name: string, cause: string): BookError {
  return new BookError('corrupt', `${name} is corrupt: ${cause}`);
}

export function cutOff(name: string, length: number, place: string): BookError {
  return new BookError('cut-off', `${name} is cut off at byte ${length}, ${place}`);
}
