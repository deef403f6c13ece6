import { fileURLToPath } from 'node:url';
import { ADDRESS, checkArgument } from '../arguments.ts';
import { assetFile } from '../assets/read.node.ts';
import { Book } from './book.ts';
import { readBookFile } from './file/read.node.ts';

export * from './index.ts';

/** Loads the shipped book, or the book in a file. Rejects with a `BookError`. */
export async function loadBook(source: string | URL = assetFile('book.bin')): Promise<Book> {
  checkArgument('source', source, ADDRESS);
  const path = source instanceof URL ? fileURLToPath(source) : source;
  return Book.decode(await readBookFile(path), path);
}
