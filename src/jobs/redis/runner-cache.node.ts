import type { Redis } from 'ioredis';
import { JobError } from '../errors.ts';
import type { Job, Runner } from '../job.ts';
import { createLocalRunner } from '../local.ts';
import * as wire from './wire.node.ts';

/** Enough that two users with different weights do not keep evicting each other's engines. */
const RUNNERS_KEPT = 2;

export type AnyJob = Job<unknown, unknown>;

interface Entry {
  /** `undefined` if Redis has lost one of the files. */
  runner: Promise<Runner<unknown, unknown> | undefined>;
  users: number;
  works: boolean;
}

/** A worker's local runners: one for each kind of job and set of files in recent use. */
export class RunnerCache {
  readonly #redis: Redis;
  readonly #slots: number;
  /** The least recently used comes first. */
  readonly #entries = new Map<string, Entry>();

  constructor(redis: Redis, slots: number) {
    this.#redis = redis;
    this.#slots = slots;
  }

  /** Runs one job. There is no reply if Redis has lost a file that it needs. */
  async run(
    job: AnyJob,
    payload: wire.Payload,
    signal: AbortSignal,
  ): Promise<wire.Reply | undefined> {
    signal.throwIfAborted();
    const key = JSON.stringify([job.name, payload.files, payload.hash]);
    const entry = this.#entries.get(key) ?? {
      runner: this.#open(job, payload),
      users: 0,
      works: false,
    };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.users++;
    try {
      const batch = (await entry.runner)?.run([payload], ({ input }) => input, { signal });
      for await (const { output, error } of batch ?? []) {
        entry.works = true;
        if (error) return { kind: 'refused', code: error.code, message: error.message };
        return { kind: 'done', output };
      }
      return undefined;
    } finally {
      entry.users--;
      await this.#evict(RUNNERS_KEPT);
    }
  }

  close(): Promise<void> {
    return this.#evict(0);
  }

  /** Closes idle runners: those past the number kept, and any that never answered a job. */
  async #evict(kept: number): Promise<void> {
    for (const [key, entry] of this.#entries) {
      if (entry.users > 0 || (entry.works && this.#entries.size <= kept)) continue;
      this.#entries.delete(key);
      const runner = await entry.runner.catch(() => undefined);
      await runner?.close();
    }
  }

  async #open(job: AnyJob, { files: checksums, hash }: wire.Payload): Entry['runner'] {
    const files: Record<string, Uint8Array> = {};
    for (const [role, checksum] of Object.entries(checksums)) {
      const bytes = await this.#redis.getBuffer(wire.fileKey(checksum));
      if (!bytes) return undefined;
      if (wire.checksumOf(bytes) !== checksum) {
        // Removed, so that the next attempt waits for a good copy from the sender.
        await this.#redis.del(wire.fileKey(checksum));
        throw new JobError('bad-job', `the ${role} file in Redis does not match its checksum`);
      }
      files[role] = bytes;
    }
    return createLocalRunner(job, { files, threads: 1, hash }, this.#slots);
  }
}
