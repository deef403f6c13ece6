import { effect, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';

/** `localStorage` is shared by all tabs; `sessionStorage` is one tab's, and outlasts a reload. */
type Area = 'localStorage' | 'sessionStorage';

/** The number is the version of everything stored here. */
const PREFIX = 'flipline.1.';

/** Turns true once a write has been refused, because storage is full or denied. */
export const storageRefused = signal(false);

/** A stored value, or `undefined` if it is missing, damaged or out of reach. */
export function read<T>(
  area: Area,
  key: string,
  schema: v.GenericSchema<unknown, T>,
): T | undefined {
  try {
    return v.parse(schema, JSON.parse(window[area].getItem(PREFIX + key) ?? ''));
  } catch {
    return undefined;
  }
}

/** Stores a value, and tells whether storage took it. `undefined` removes it. */
export function tryWrite(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** As `tryWrite`, and the user hears of a refusal. */
export function write(area: Area, key: string, value: unknown): void {
  if (!tryWrite(area, key, value)) storageRefused.value = true;
}

/** Stores a shared value from outside its signal, which then follows it. */
export function writeShared(key: string, value: unknown): void {
  write('localStorage', key, value);
  dispatchEvent(new StorageEvent('storage', { key: PREFIX + key }));
}

/** Whether the browser has promised never to evict the data. `undefined` until it has said. */
export const isPersistent = signal<boolean | undefined>(undefined);

async function notePersistence(answer?: Promise<boolean>): Promise<void> {
  isPersistent.value = (await answer?.catch(() => false)) || isPersistent.peek() || false;
}

void notePersistence(navigator.storage?.persisted?.());

let persistenceAsked = false;

/** Asks the browser never to evict the data. Firefox shows a prompt, so this waits for a first write. */
export function askToPersist({ again = false } = {}): void {
  if (again || !persistenceAsked) void notePersistence(navigator.storage?.persist?.());
  persistenceAsked = true;
}

export function sharedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A signal that is kept in storage. A shared one follows what other tabs write. */
export function stored<T>(
  area: Area,
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Signal<T> {
  let saved = read(area, key, schema) ?? initial;
  const state = signal(saved);
  effect(() => {
    if (state.value === saved) return;
    saved = state.value;
    write(area, key, saved);
  });
  addEventListener('storage', (event) => {
    if (event.key !== PREFIX + key) return;
    saved = read(area, key, schema) ?? initial;
    state.value = saved;
  });
  return state;
}
