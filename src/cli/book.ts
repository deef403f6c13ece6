import { type Book, loadBook } from '../book/index.node.ts';
import type { Flags } from './flags.ts';

/** The book that a command's flags ask for: the shipped one, `--book FILE`, or none. */
export async function openBook({ book }: Pick<Flags, 'book'>): Promise<Book | undefined> {
  return book === false ? undefined : loadBook(book);
}
