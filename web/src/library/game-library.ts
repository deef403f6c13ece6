import type { GameRecord } from 'flipline/formats';
import { type Batch, deleteBatches, putBatches, putGame, readBatches } from './database.ts';

/** Where a game is kept. */
export interface Slot {
  readonly batch: string;
  readonly index: number;
}

/**
 * The stored games, with a copy in memory. Games that storage refuses stay in memory, where they can
 * still be used and exported. Each change tells whether it was stored.
 */
export class GameLibrary {
  /** Every tab's page listens here too, to refresh what it shows. */
  readonly #channel = new BroadcastChannel('flipline-games');
  readonly #unsaved = new Map<string, Batch>();
  #copy?: Promise<Batch[]>;

  constructor() {
    this.#channel.onmessage = () => {
      this.#copy = undefined;
    };
  }

  /** Newest first. The same array comes back until something changes. */
  batches(): Promise<Batch[]> {
    this.#copy ??= readBatches()
      .catch(() => [])
      .then((stored) => merge(stored, [...this.#unsaved.values()]));
    return this.#copy;
  }

  async add(batches: Batch[]): Promise<boolean> {
    const saved = await succeeds(putBatches(batches));
    if (!saved) for (const batch of batches) this.#unsaved.set(batch.id, batch);
    return this.#changed(saved, (all) => merge(all, batches));
  }

  async remove(batches: Batch[]): Promise<boolean> {
    const stored = batches.filter(({ id }) => !this.#unsaved.delete(id));
    const saved = stored.length === 0 || (await succeeds(deleteBatches(stored)));
    const gone = new Set(batches.map(({ id }) => id));
    return saved && this.#changed(saved, (all) => all.filter(({ id }) => !gone.has(id)));
  }

  async set({ batch: id, index }: Slot, game: GameRecord | null): Promise<boolean> {
    const change = (batch: Batch): Batch =>
      batch.id === id ? { ...batch, games: batch.games.with(index, game) } : batch;
    const unsaved = this.#unsaved.get(id);
    if (unsaved) this.#unsaved.set(id, change(unsaved));
    const saved = unsaved !== undefined || (await succeeds(putGame(id, index, game)));
    return saved && this.#changed(saved, (all) => all.map(change));
  }

  #changed(saved: boolean, update: (all: Batch[]) => Batch[]): boolean {
    this.#copy = this.#copy?.then(update);
    this.#channel.postMessage('changed');
    return saved;
  }
}

function merge(older: Batch[], newer: Batch[]): Batch[] {
  const byId = new Map([...older, ...newer].map((batch) => [batch.id, batch]));
  return [...byId.values()].sort((a, b) => b.added - a.added || (a.id < b.id ? 1 : -1));
}

function succeeds(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
