import { ADDRESS, checkArgument } from '../arguments.ts';
import { Book } from './book.ts';
import { BookError } from './errors.ts';
import { SHIPPED_BOOK } from './shipped.ts';

export { Book, type BookMove, type BookValue } from './book.ts';
export { BookError, type BookErrorCode } from './errors.ts';

/** Loads the shipped book, or the book at a URL. Rejects with a `BookError`. */
export async function loadBook(source: string | URL = SHIPPED_BOOK): Promise<Book> {
  checkArgument('source', source, ADDRESS);
  const bytes = await download(source).catch((cause: Error) => {
    throw new BookError('unreadable', `cannot load ${source}: ${cause.message}`, { cause });
  });
  return Book.decode(bytes, String(source));
}

async function download(url: string | URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
