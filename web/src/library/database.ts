import type { GameRecord } from 'flipline/formats';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/**
 * Games that arrived together. An archive is stored a few thousand games to a row, since IndexedDB
 * spends far more on each row than on each byte.
 */
export interface Batch {
  readonly id: string;
  /** The files that the games came from, or `OWN`. */
  readonly source: string;
  readonly added: number;
  /** A deleted game leaves `null`, so that the others keep their places. */
  readonly games: (GameRecord | null)[];
}

/** The source of games that were played here, pasted, or opened one at a time. */
export const OWN = '';

interface Schema extends DBSchema {
  batches: { key: string; value: Batch };
}

const VERSION = 1;

/** Opens the database for one piece of work, so that no idle tab can block a later upgrade. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('flipline', VERSION, {
    upgrade(created, oldVersion) {
      if (oldVersion < 1) created.createObjectStore('batches', { keyPath: 'id' });
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export function readBatches(): Promise<Batch[]> {
  return withDatabase((database) => database.getAll('batches'));
}

/** Stores all of the batches, or none. */
export async function putBatches(batches: Batch[]): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('batches', 'readwrite');
    await Promise.all([done, ...batches.map((batch) => store.put(batch))]);
  });
}

export async function deleteBatches(batches: Batch[]): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('batches', 'readwrite');
    await Promise.all([done, ...batches.map(({ id }) => store.delete(id))]);
  });
}

/** Changes one game inside a transaction, which keeps what another tab did to its neighbours. */
export async function putGame(id: string, index: number, game: GameRecord | null): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('batches', 'readwrite');
    const change = async (): Promise<unknown> => {
      const batch = await store.get(id);
      return batch && store.put({ ...batch, games: batch.games.with(index, game) });
    };
    await Promise.all([done, change()]);
  });
}
