import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Anything kept that is not a game: a study, a review, a card. */
export interface Item {
  readonly kind: string;
  readonly id: string;
  /** When it was written, in milliseconds. Of two copies the later one wins. */
  readonly changed: number;
  /** Left out in an item that stands for a removal. */
  readonly value?: unknown;
}

interface Schema extends DBSchema {
  /** The games. `game-store/model/batches.ts` says what a row holds. */
  batches: { key: string; value: { id: string } };
  items: {
    key: [kind: string, id: string];
    value: Item;
    indexes: { changed: [kind: string, changed: number] };
  };
  /** Counts the changes to `batches`, so that a tab can tell whether its copy is up to date. */
  revisions: { key: 'batches'; value: number };
}

const VERSION = 3;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** One connection, so that transactions run in the order in which they were asked for. */
export function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= open().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  const opened: IDBPDatabase<Schema> = await openDB<Schema>('flipline', VERSION, {
    // Earlier versions' games are upgraded in the game store's worker, where they hold up no page.
    upgrade(created, oldVersion, _newVersion, transaction) {
      if (oldVersion < 1) created.createObjectStore('batches', { keyPath: 'id' });
      if (oldVersion < 2) {
        created.createObjectStore('items', { keyPath: ['kind', 'id'] });
        created.createObjectStore('revisions');
      }
      if (oldVersion < 3)
        transaction.objectStore('items').createIndex('changed', ['kind', 'changed']);
    },
    // An idle tab must not hold up the upgrade of a later release.
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

/** An id that no other tab or device will make. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Runs work inside a transaction. If the work fails, none of it is stored. */
export async function commit<T>(
  transaction: { done: Promise<void>; abort: () => void },
  work: () => Promise<T>,
): Promise<T> {
  const abort = (error: unknown): never => {
    transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([work().catch(abort), transaction.done]);
  return result;
}
