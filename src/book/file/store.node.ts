import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { replaceFile } from '../../write.node.ts';
import { BookError } from '../errors.ts';
import { merge } from '../graph/merge.ts';
import { Table } from '../graph/table.ts';
import { decodeTable, encodeTable } from './codec.ts';
import { ignore, readIfPresent } from './read.node.ts';

/** A writer keeps its lock fresh. One that has not been touched for this long is a dead writer's. */
const STALE_MS = 5000;
const REFRESH_MS = 1000;
const RETRY_MS = 50;

/**
 * A book's file, open for adding to. Several processes may hold one at once: each save takes a
 * lock, merges in whatever the others have saved meanwhile, and replaces the file in one step.
 */
export class BookStore {
  readonly table: Table;
  readonly #path: string;
  /** Of the file's content as last read or written, all of which `table` holds. */
  #digest: string | undefined;

  private constructor(path: string, bytes: Uint8Array | undefined) {
    this.table = bytes ? decodeTable(bytes, path) : new Table();
    this.#path = path;
    this.#digest = digestOf(bytes);
  }

  /** Reads a book. One that does not exist starts empty, and the first save creates it. */
  static async open(path: string): Promise<BookStore> {
    return new BookStore(path, await readIfPresent(path));
  }

  /** Writes the table, whose values must be backed up. */
  async save(): Promise<void> {
    try {
      // Every name of one file must lead to the same lock.
      const target = this.#digest ? await realpath(this.#path) : this.#path;
      while (!(await this.#trySave(target))) await sleep(RETRY_MS);
    } catch (cause) {
      if (cause instanceof BookError) throw cause;
      const message = `cannot write ${this.#path}: ${(cause as Error).message}`;
      throw new BookError('unwritable', message, { cause });
    }
  }

  async #trySave(target: string): Promise<boolean> {
    let held = true;
    const release = await lock(target, {
      realpath: false,
      stale: STALE_MS,
      update: REFRESH_MS,
      onCompromised: () => {
        held = false;
      },
    }).catch(ignore('ELOCKED'));
    if (!release) return false;

    try {
      const saved = await readIfPresent(target);
      const digest = digestOf(saved);
      if (saved && digest !== this.#digest) await merge(this.table, decodeTable(saved, this.#path));
      this.#digest = digest;
      const bytes = encodeTable(this.table);
      // A process that was suspended can wake to find that another took the lock and wrote.
      if (digestOf(await readIfPresent(target)) !== digest || !held) return false;
      await replaceFile(target, bytes);
      this.#digest = digestOf(bytes);
      return true;
    } finally {
      if (held) await release();
    }
  }
}

function digestOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && createHash('sha256').update(bytes).digest('hex');
}
