import { ADDRESS, checkArgument } from '../arguments.ts';
import { download } from '../assets/download.ts';
import { locate } from '../assets/read.ts';
import { Book } from './book.ts';
import { BookError } from './errors.ts';

export { Book, type BookMove, type BookValue } from './book.ts';
export { BookError, type BookErrorCode } from './errors.ts';
export { convertBook } from './foreign/convert.ts';
export type { BookLine, BookLines, LineOptions } from './lines.ts';

/** Loads the shipped book, or the book at a URL. Rejects with a `BookError`. */
export async function loadBook(source: string | URL = locate('book.bin')): Promise<Book> {
  checkArgument('source', source, ADDRESS);
  const bytes = await download(source).catch((cause: Error) => {
    throw new BookError('unreadable', cause.message, { cause });
  });
  return Book.decode(bytes, String(source));
}
