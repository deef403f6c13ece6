import { computed, signal } from '@preact/signals';
import { Book, loadBook } from 'flipline/book';
import type { MoveBook } from 'flipline/player';
import * as v from 'valibot';
import { t } from '../i18n/index.ts';
import { Collection } from '../storage/collection.ts';
import { messageOf, warn, withdraw } from './notices.ts';
import { offerUndo } from './undo.ts';

/** How long the engine waits for a book that is still on its way. */
const GRACE_MS = 1500;

const shipped = signal<Book | undefined>(undefined);

/** The user's own book, in flipline's format, under its file's name. */
const books = new Collection('books', v.instance(Uint8Array));

export const ownBook = computed(() => {
  for (const [name, bytes] of books.all ?? []) {
    try {
      return { name, bytes, book: Book.decode(bytes, name) };
    } catch {
      // One from a damaged backup is passed over, and the next book that is loaded replaces it.
    }
  }
  return undefined;
});

/** The book that knows a position's moves: the user's own, or else the shipped one. */
export function bookFor(position: string): Book | undefined {
  return [ownBook.value?.book, shipped.value].find((each) => each?.moves(position).length);
}

/** The books as they are now, as one. */
export const book = computed((): MoveBook | undefined => {
  const [own, usual] = [ownBook.value?.book, shipped.value];
  if (!own || !usual) return own ?? usual;
  return {
    moves: (position) => {
      const moves = own.moves(position);
      return moves.length > 0 ? moves : usual.moves(position);
    },
  };
});

/** Replaces or removes the user's own book, and tells whether storage took that. */
export function setOwnBook(next?: { name: string; bytes: Uint8Array }): Promise<boolean> {
  const old = ownBook.value;
  if (old)
    offerUndo(
      () => t().book.removed(old.name),
      () => setOwnBook(old),
      { quiet: true },
    );
  const entries = new Map<string, Uint8Array<ArrayBuffer> | undefined>();
  for (const name of books.all?.keys() ?? []) entries.set(name, undefined);
  if (next) entries.set(next.name, next.bytes as Uint8Array<ArrayBuffer>);
  return books.setAll(entries);
}

async function downloadBook(): Promise<void> {
  withdraw('book');
  try {
    shipped.value ??= await loadBook();
  } catch (error) {
    warn('book', () => ({
      text: t().engine.noBook,
      detail: messageOf(error),
      action: { label: t().game.retry, run: downloadBook },
    }));
    addEventListener('online', downloadBook, { once: true });
  }
}

/** Starts loading the books, and returns a function that waits for them, but only for a moment. */
export function fetchBooks(): () => Promise<unknown> {
  const both = Promise.all([downloadBook(), books.load()]);
  return () => Promise.race([both, new Promise((done) => setTimeout(done, GRACE_MS))]);
}
