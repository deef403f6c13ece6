import { type Book, loadBook } from '../book/index.node.ts';
import { EngineError } from '../engine/errors.ts';
import type { Flags } from './flags.ts';

/** The book that a command's flags ask for: the shipped one, `--book FILE`, or none. */
export async function openBook({ book }: Pick<Flags, 'book'>): Promise<Book | undefined> {
  return book === false ? undefined : loadBook(book);
}

/** Refuses a board that the book named by `--book` is not for. The shipped book just stays shut. */
export function checkBookSize({ book }: Pick<Flags, 'book'>, size: number): void {
  if (!book || size === 8) return;
  throw new EngineError('unsupported-size', `${book}: this book is for 8×8, not ${size}×${size}`);
}
