import { computed, signal } from '@preact/signals';
import { type Book, loadBook } from 'flipline/book';
import type { MoveBook } from 'flipline/player';
import { t } from '../i18n/index.ts';
import { messageOf, notify } from './notices.ts';

/** How long the engine waits for a book that is still on its way. */
const GRACE_MS = 1500;

const shipped = signal<Book | undefined>(undefined);

/** The book as it is now. There is none while it loads, or if it failed to. */
export const book = computed((): MoveBook | undefined => shipped.value);

/** Starts the download, and returns a function that waits for it, but only for a moment. */
export function fetchBook(): () => Promise<unknown> {
  const loading = loadBook().then(
    (loaded) => {
      shipped.value = loaded;
    },
    (error) => notify({ text: t().engine.noBook, detail: messageOf(error), lasting: true }),
  );
  return () => Promise.race([loading, new Promise((done) => setTimeout(done, GRACE_MS))]);
}
