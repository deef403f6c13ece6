import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Item } from './database.ts';
import { changeItems, type ItemKey, itemChannel, keyOf, readItems, readKind } from './items.ts';
import { noteInJournal, readJournal, strikeFromJournal } from './journal.ts';
import { askToPersist, read, sharedKeys, storageRefused, write } from './stored.ts';

/** Puts back what a change removed or replaced, and tells whether that was stored. */
export type Restore = () => Promise<boolean>;

/** Given an item as this tab shows it and as it is stored, what to store. `undefined` leaves it. */
type Choose = (shown: Item, stored: Item | undefined) => Item | undefined;

/** Items on their way to the database, or refused by it. The backup takes them too. */
export const unsavedItems = new Map<string, Item>();

/** The stored items that have failed their schemas, of those that this tab has read. */
export const unreadableItems = signal<ReadonlyMap<string, Item>>(new Map());

const collections = new Map<string, Collection<unknown>>();

/** The collection of a kind. One that this release does not know takes any value. */
export function collectionOf(kind: string): Collection<unknown> {
  return collections.get(kind) ?? new Collection(kind, v.unknown());
}

const NAMED = v.object({ name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)) });

/** What to call an item that cannot be read. Many ids say what they hold. */
export function nameOfItem({ id, value }: Pick<Item, 'id' | 'value'>): string {
  return v.is(NAMED, value) ? value.name : id.slice(0, 40);
}

/**
 * The items of one kind, by id: in the database, in its backup, and the same in every tab. A value
 * is JSON data or one `Uint8Array`. A write shows at once, and resolves to whether it was stored; what
 * storage refuses lasts as long as the tab. A value that fails the schema is left out, and
 * listed in `unreadableItems`.
 */
export class Collection<T> {
  readonly #kind: string;
  readonly #schema: v.GenericSchema<unknown, T>;
  /** The latest that this tab has heard of each id. `undefined` is a removal. */
  readonly #known = new Map<string, T | undefined>();
  /** The ids whose last write was refused, so that this tab's value is ahead of the stored one. */
  readonly #refused = new Set<string>();
  /** Every update that comes while an item is first read waits for that read, so they keep their order. */
  readonly #firstReads = new Map<string, Promise<unknown>>();
  readonly #all = signal<ReadonlyMap<string, T> | undefined>(undefined);
  #loading?: Promise<void>;
  #loaded = false;

  /** `kind` is stored, so it is never renamed. It has no full stop in it. */
  constructor(kind: string, schema: v.GenericSchema<unknown, T>) {
    this.#kind = kind;
    this.#schema = schema;
    collections.set(kind, this as Collection<unknown>);
    itemChannel.addEventListener('message', ({ data }: MessageEvent<ItemKey[]>) => {
      const wanted = ({ id }: ItemKey): boolean => Boolean(this.#loading) || this.#known.has(id);
      void this.#refresh(data.filter((key) => key.kind === kind && wanted(key)));
    });
    void this.#replayJournal();
  }

  /** Every item, or `undefined` while they load. A component or effect that reads it follows it. */
  get all(): ReadonlyMap<string, T> | undefined {
    this.#loading ??= this.#readAll();
    return this.#all.value;
  }

  async load(): Promise<ReadonlyMap<string, T>> {
    this.#loading ??= this.#readAll();
    await this.#loading;
    return this.#all.peek() ?? new Map();
  }

  /** One item, without loading the others. */
  async get(id: string): Promise<T | undefined> {
    if (!this.#knows(id)) await this.#refresh([{ kind: this.#kind, id }]);
    return this.#known.get(id);
  }

  /** Writes over whatever is stored. `undefined` removes the item. */
  set(id: string, value: T | undefined): Promise<boolean> {
    return this.setAll([[id, value]]);
  }

  /** Stores all of them, or none. */
  setAll(entries: Iterable<readonly [id: string, value: T | undefined]>): Promise<boolean> {
    const changed = Date.now();
    const items = [...entries].map(([id, value]) => ({ kind: this.#kind, id, changed, value }));
    noteInJournal(items);
    return this.#write(items, (item) => item);
  }

  /**
   * Applies a change to the item as it is stored at that moment, whichever tab wrote it last.
   * `change` runs twice, so it must be pure: on this tab's value, which shows at once, and then in
   * the transaction. `undefined` stands for no item.
   */
  async update(id: string, change: (value: T | undefined) => T | undefined): Promise<boolean> {
    if (!this.#knows(id) && !this.#firstReads.has(id)) {
      this.#firstReads.set(
        id,
        this.get(id).finally(() => this.#firstReads.delete(id)),
      );
    }
    if (this.#firstReads.has(id)) await this.#firstReads.get(id);
    const item = { kind: this.#kind, id, changed: Date.now(), value: change(this.#known.get(id)) };
    noteInJournal([item]);
    return this.#write([item], (shown, stored) => {
      if (this.#refused.has(id)) return shown;
      const changed = Math.max(shown.changed, (stored?.changed ?? 0) + 1);
      return { ...shown, changed, value: change(this.#parse(stored)) };
    });
  }

  /** Removes items, and gives what `offerUndo` needs. */
  async remove(...ids: string[]): Promise<Restore> {
    const before = await Promise.all(ids.map(async (id) => [id, await this.get(id)] as const));
    // Not awaited: the removal shows at once, and so must be ready to undo at once.
    void this.setAll(ids.map((id) => [id, undefined]));
    // An item that has been written again since is later work, and stays.
    const isMissing = (id: string): boolean => this.#known.get(id) === undefined;
    return () => this.setAll(before.filter(([id, value]) => value !== undefined && isMissing(id)));
  }

  canRead(item: Item): boolean {
    return this.#parse(item) !== undefined;
  }

  /** Takes those of a backup's items that are later than the copy here, or mend a damaged one. */
  async merge(items: Item[]): Promise<{ taken: number; replaced: Item[]; saved: boolean }> {
    const beats = (item: Item, here?: Item): boolean =>
      !here || here.changed < item.changed || (here.value !== undefined && !this.canRead(here));
    const stored = await readItems(items).catch(() => []);
    const pairs = items
      .map((item, index) => [item, unsavedItems.get(keyOf(item)) ?? stored[index]] as const)
      .filter(([item, here]) => beats(item, here));
    const taken = pairs.map(([item]) => item);
    // Each is stored as it came, and shown as the schema reads it.
    const saved = await this.#write(
      taken,
      (item, now) => (beats(item, now) ? item : undefined),
      (item) => this.#read(item, item),
    );
    const replaced = pairs.flatMap(([, here]) => (here && this.canRead(here) ? here : []));
    return { taken: taken.length, replaced, saved };
  }

  /**
   * Moves in what an earlier release kept in localStorage under keys that begin with `start`. Ids
   * must follow from the data, since two tabs may do this at once.
   */
  async adopt<Old>(
    start: string,
    schema: v.GenericSchema<unknown, Old>,
    convert: (old: Old, key: string) => [id: string, value: T][],
  ): Promise<void> {
    const moves = sharedKeys(start).map(async (key) => {
      const old = read('localStorage', key, schema);
      if (old !== undefined && (await this.setAll(convert(old, key)))) {
        write('localStorage', key, undefined);
      }
    });
    await Promise.all(moves);
  }

  /** Shows the items at once, stores what `choose` makes of each, and then shows what was stored. */
  async #write(
    items: Item[],
    choose: Choose,
    show = (item: Item) => item.value as T | undefined,
  ): Promise<boolean> {
    if (items.length === 0) return true;
    for (const item of items) {
      unsavedItems.set(keyOf(item), item);
      this.#noteUnreadable(item, undefined);
      this.#known.set(item.id, show(item));
    }
    this.#publish();
    askToPersist();
    const outcomes = new Map<Item, T | undefined>();
    try {
      await changeItems(items, (item, stored) => {
        const chosen = choose(item, stored);
        if (chosen !== item) outcomes.set(item, chosen ? (chosen.value as T) : this.#parse(stored));
        return chosen;
      });
    } catch {
      for (const { id } of items) this.#refused.add(id);
      storageRefused.value = true;
      return false;
    }
    for (const item of items) {
      this.#refused.delete(item.id);
      // A later write of the same item is still on its way, and is the one to show.
      if (unsavedItems.get(keyOf(item)) !== item) continue;
      unsavedItems.delete(keyOf(item));
      strikeFromJournal(item);
      if (outcomes.has(item)) this.#known.set(item.id, outcomes.get(item));
    }
    if (outcomes.size > 0) this.#publish();
    return true;
  }

  async #replayJournal(): Promise<void> {
    const items = readJournal(this.#kind).flatMap((item) => {
      const value = this.#parse(item);
      return item.value === undefined || value !== undefined ? { ...item, value } : [];
    });
    await this.#write(items, (item, stored) =>
      stored && stored.changed > item.changed ? undefined : item,
    );
  }

  async #readAll(): Promise<void> {
    try {
      for await (const items of readKind(this.#kind)) {
        for (const item of items) {
          if (!this.#known.has(item.id)) this.#known.set(item.id, this.#read(item, item));
        }
      }
    } catch {
      storageRefused.value = true;
    }
    this.#loaded = true;
    this.#publish();
  }

  async #refresh(keys: ItemKey[]): Promise<void> {
    if (keys.length === 0) return;
    const items = await readItems(keys).catch(() => []);
    for (const [index, item] of items.entries()) {
      const key = keys[index];
      if (!unsavedItems.has(keyOf(key))) this.#known.set(key.id, this.#read(key, item));
    }
    this.#publish();
  }

  #publish(): void {
    if (!this.#loaded) return;
    const all = new Map<string, T>();
    for (const [id, value] of this.#known) if (value !== undefined) all.set(id, value);
    this.#all.value = all;
  }

  #parse(item: Item | undefined): T | undefined {
    try {
      return item && v.parse(this.#schema, item.value);
    } catch {
      return undefined;
    }
  }

  /** As `#parse`, and keeps `unreadableItems` up to date. */
  #read(key: ItemKey, item: Item | undefined): T | undefined {
    const value = this.#parse(item);
    this.#noteUnreadable(key, value === undefined ? item : undefined);
    return value;
  }

  #noteUnreadable(key: ItemKey, item: Item | undefined): void {
    if (!item && !unreadableItems.peek().has(keyOf(key))) return;
    const next = new Map(unreadableItems.peek());
    if (item) next.set(keyOf(key), item);
    else next.delete(keyOf(key));
    unreadableItems.value = next;
  }

  #knows(id: string): boolean {
    return this.#loaded || this.#known.has(id);
  }
}
