import { commit, database } from '../../storage/database.ts';
import { type Batch, inOrder, upgradeBatches } from '../model/batches.ts';
import { type Merged, mergeGames } from '../model/merge.ts';

/** It must be idempotent: a refused change is applied again to each newer copy. */
type Change = (batches: Batch[]) => Batch[];

interface Copy {
  revision: number;
  /** As they are stored, which may be as an earlier version left them. */
  rows: { id: string }[];
  batches: Batch[];
}

/**
 * The stored games, with a copy in memory. A change that storage refuses holds in memory, where its
 * games can still be used and exported.
 */
export class StoredGames {
  /** Every tab's page listens here too, to refresh what it shows. */
  readonly #channel = new BroadcastChannel('flipline-games');
  #stored: Copy = { revision: -1, rows: [], batches: [] };
  /** The first refused change, and every change since. */
  readonly #unsaved: Change[] = [];
  #shown: Batch[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  /** The same array comes back until something changes. */
  batches(): Promise<Batch[]> {
    return this.#inTurn(async () => {
      await this.#transact().catch(() => undefined);
      return this.#shown;
    });
  }

  /** The games that are shown and those that are stored, which differ after a refusal. */
  everyCopy(): Promise<Batch[]> {
    return this.#inTurn(async () => {
      await this.#transact();
      return this.#unsaved.length > 0 ? [...this.#shown, ...this.#stored.batches] : this.#shown;
    });
  }

  async merge(arriving: Batch[], ownIsStated = true): Promise<Merged & { saved: boolean }> {
    let merged = mergeGames([], []);
    const saved = await this.change((batches) => {
      merged = mergeGames(batches, arriving, ownIsStated);
      return merged.batches;
    });
    return { ...merged, saved };
  }

  /** Changes the games as they are at that moment in any tab, and tells whether that was stored. */
  change(change: Change): Promise<boolean> {
    return this.#inTurn(async () => {
      const saved = await this.#transact(change).then(
        () => true,
        () => false,
      );
      if (saved && this.#unsaved.length === 0) this.#shown = this.#stored.batches;
      else {
        this.#shown = inOrder(change(this.#shown));
        this.#unsaved.push(change);
      }
      this.#channel.postMessage('changed');
      return saved;
    });
  }

  /** Brings the copy up to date and writes a change to it, in one transaction. */
  async #transact(change?: Change): Promise<void> {
    const opened = await database();
    // Reads use `readwrite` too: a read-only transaction would wait for other tabs' writes as well.
    const transaction = opened.transaction(['batches', 'revisions'], 'readwrite');
    const store = transaction.objectStore('batches');
    const revisions = transaction.objectStore('revisions');
    this.#stored = await commit(transaction, async () => {
      const revision = (await revisions.get('batches')) ?? 0;
      if (revision !== this.#stored.revision) this.#take(revision, await store.getAll());
      if (!change) return this.#stored;

      const { rows } = this.#stored;
      const unchanged = new Set(rows);
      const batches = inOrder(change(this.#stored.batches));
      const written = batches.filter((batch) => !unchanged.has(batch));
      const kept = new Set(batches.map(({ id }) => id));
      const gone = rows.filter(({ id }) => !kept.has(id));
      if (written.length + gone.length === 0) return this.#stored;
      await Promise.all([
        ...written.map(async (batch) => store.put(batch)),
        ...gone.map(async ({ id }) => store.delete(id)),
        revisions.put(revision + 1, 'batches'),
      ]);
      return { revision: revision + 1, rows: batches, batches };
    });
  }

  #take(revision: number, rows: Copy['rows']): void {
    const batches = inOrder(upgradeBatches(rows));
    this.#stored = { revision, rows, batches };
    this.#shown = inOrder(this.#unsaved.reduce((all, change) => change(all), batches));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
