import { commit, database, type Item } from './database.ts';

export type ItemKey = Pick<Item, 'kind' | 'id'>;

/** Each tab's page, and each worker, hears on it of the items that the others have written. */
export const itemChannel = new BroadcastChannel('flipline-items');

/** Few enough that reading and checking them does not hold up the page. */
const ITEMS_PER_READ = 100;

/** An array sorts after every string and number, so `[kind, []]` is past the kind's last key. */
const rangeOf = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [kind, []]);

export const keyOf = ({ kind, id }: ItemKey): string => `${kind}.${id}`;

/** The items of one kind, or of every kind, a few at a time. */
export async function* readKind(kind?: string): AsyncGenerator<Item[]> {
  const end = [kind ?? [], []];
  let after: IDBValidKey = [kind ?? ''];
  for (;;) {
    const range = IDBKeyRange.bound(after, end, true);
    const items: Item[] = await (await database()).getAll('items', range, ITEMS_PER_READ);
    yield items;
    if (items.length < ITEMS_PER_READ) return;
    const last = items[ITEMS_PER_READ - 1];
    after = [last.kind, last.id];
  }
}

export async function readKeys(kind: string): Promise<ItemKey[]> {
  const keys = await (await database()).getAllKeys('items', rangeOf(kind));
  return keys.map(([, id]) => ({ kind, id }));
}

/** When an item of a kind was last written. 0 if there is none. */
export async function latestChange(kind: string): Promise<number> {
  const index = (await database()).transaction('items').store.index('changed');
  return (await index.openKeyCursor(rangeOf(kind), 'prev'))?.key[1] ?? 0;
}

export async function readItems(keys: ItemKey[]): Promise<(Item | undefined)[]> {
  const { store } = (await database()).transaction('items');
  return Promise.all(keys.map(({ kind, id }) => store.get([kind, id])));
}

/**
 * Changes items in one transaction. `change` gets what is stored at that moment, whichever tab wrote
 * it, and returns the new item, or `undefined` to leave it alone.
 */
export async function changeItems<Key extends ItemKey>(
  keys: Key[],
  change: (key: Key, stored: Item | undefined) => Item | undefined,
): Promise<void> {
  const transaction = (await database()).transaction('items', 'readwrite');
  const { store } = transaction;
  async function changeOne(key: Key): Promise<ItemKey[]> {
    const { kind, id } = key;
    const item = change(key, await store.get([kind, id]));
    if (!item) return [];
    await (item.value === undefined ? store.delete([kind, id]) : store.put(item));
    return [{ kind, id }];
  }
  const changed = await commit(transaction, () => Promise.all(keys.map(changeOne)));
  itemChannel.postMessage(changed.flat());
}
