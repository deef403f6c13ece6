import { assetFile } from '../../assets/read.node.ts';
import { readBookFile } from '../../book/file/read.node.ts';
import { type Book, loadBook } from '../../book/index.node.ts';
import { EngineError } from '../../engine/errors.ts';
import type { Flags } from '../flags/flags.ts';

/** The book that a command's flags ask for: the shipped one, `--book FILE`, or none. */
export async function openBook({ book }: Pick<Flags, 'book'>): Promise<Book | undefined> {
  return book === false ? undefined : loadBook(book);
}

/** The same book as bytes, which can travel with a job. */
export async function readBookBytes({
  book,
}: Pick<Flags, 'book'>): Promise<Uint8Array | undefined> {
  return book === false ? undefined : readBookFile(book ?? assetFile('book.bin'));
}

/** Refuses a board that the book named by `--book` is not for. The shipped book is ignored there. */
export function checkBookSize({ book }: Pick<Flags, 'book'>, size: number): void {
  if (!book || size === 8) return;
  throw new EngineError('unsupported-size', `${book}: this book is for 8×8, not ${size}×${size}`);
}
