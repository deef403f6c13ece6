// The database is written a moment after it is asked, and a reload or a closed tab can come between.
// So a small write is first noted in localStorage, which is immediate, and replayed at the next start.
import * as v from 'valibot';
import type { Item } from './database.ts';
import { read, sharedKeys, tryWrite } from './stored.ts';

const ITEM = v.object({
  kind: v.string(),
  id: v.string(),
  changed: v.number(),
  value: v.optional(v.unknown()),
});

const MOST_ITEMS = 20;

export const JOURNAL = 'journal.';

const keyOf = ({ kind, id }: Item): string => `${JOURNAL}${kind}.${id}`;

export function noteInJournal(items: Item[]): void {
  for (const item of items) {
    const small = items.length <= MOST_ITEMS && !(item.value instanceof Uint8Array);
    if (!small || !tryWrite('localStorage', keyOf(item), item)) strikeFromJournal(item);
  }
}

export function strikeFromJournal(item: Item): void {
  tryWrite('localStorage', keyOf(item), undefined);
}

export function readJournal(kind: string): Item[] {
  return sharedKeys(`${JOURNAL}${kind}.`).flatMap((key) => read('localStorage', key, ITEM) ?? []);
}
