import { signal } from '@preact/signals';
import { t } from '../i18n/index.ts';
import { dismiss, type Notice, notify } from './notices.ts';

/** Something that was removed or replaced, and can be brought back. */
export interface Undoable {
  /** Made when it is shown, so that it follows the language. */
  readonly text: () => string;
  readonly time: number;
  readonly undo: () => void;
}

const MOST_KEPT = 100;

/** The latest first. */
export const undoables = signal<Undoable[]>([]);

/**
 * Tells of an action that removed or replaced something, and lists it to be undone. Entries are
 * undone in any order, so `restore` puts back only what this action took, into things as they are
 * by then. It never sets an old snapshot over later work.
 */
export function offerUndo(
  text: () => string,
  restore: () => unknown,
  options: { label?: string; quiet?: boolean } = {},
): void {
  const notice: Notice = {
    text: text(),
    action: { label: options.label ?? t().common.undo, run: undo },
  };
  const entry = { text, time: Date.now(), undo };
  function undo(): void {
    if (!undoables.peek().includes(entry)) return;
    undoables.value = undoables.peek().filter((other) => other !== entry);
    dismiss(notice);
    restore();
  }
  undoables.value = [entry, ...undoables.peek()].slice(0, MOST_KEPT);
  if (!options.quiet) notify(notice);
}
