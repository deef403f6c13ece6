import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import { JobError } from '../errors.ts';
import type { Job, ReadBuiltIn, Runner } from '../job.ts';
import { createLocalRunner } from '../local.ts';
import * as wire from './wire.node.ts';

/** Enough that two users with different weights do not keep evicting each other's engines. */
const RUNNERS_KEPT = 2;

export type AnyJob = Job<unknown, unknown>;

interface CachedRunner {
  /** `undefined` if Redis has lost one of the files. */
  runner: Promise<Runner<unknown, unknown> | undefined>;
  users: number;
  hasAnswered: boolean;
}

/** A worker's local runners: one for each kind of job and set of files in recent use. */
export class RunnerCache {
  readonly #redis: Redis;
  readonly #slots: number;
  readonly #readBuiltIn?: ReadBuiltIn;
  /** The least recently used comes first. */
  readonly #entries = new Map<string, CachedRunner>();

  constructor(redis: Redis, slots: number, readBuiltIn?: ReadBuiltIn) {
    this.#redis = redis;
    this.#slots = slots;
    this.#readBuiltIn = readBuiltIn;
  }

  /** Runs one job. There is no reply if Redis has lost a file that it needs. */
  async run(
    job: AnyJob,
    payload: wire.Payload,
    signal: AbortSignal,
  ): Promise<wire.Reply | undefined> {
    signal.throwIfAborted();
    const key = JSON.stringify([job.name, payload.files, payload.builtIn, payload.hash]);
    const entry = this.#entries.get(key) ?? {
      runner: this.#open(job, payload),
      users: 0,
      hasAnswered: false,
    };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.users++;
    try {
      const batch = (await entry.runner)?.run([payload], ({ input }) => input, { signal });
      for await (const { output, error } of batch ?? []) {
        entry.hasAnswered = true;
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
      if (entry.users > 0 || (entry.hasAnswered && this.#entries.size <= kept)) continue;
      this.#entries.delete(key);
      const runner = await entry.runner.catch(() => undefined);
      await runner?.close();
    }
  }

  /** Read for each new runner, because an upgrade may change the files under a running worker. */
  async #checkBuiltIn({ files, builtIn: wanted }: wire.Payload): Promise<void> {
    const own = await wire.builtInChecksums(this.#readBuiltIn, (role) => !files[role]);
    const role = Object.keys({ ...own, ...wanted }).find((role) => own?.[role] !== wanted?.[role]);
    if (role === undefined) return;
    const [mine, theirs] = [own, wanted].map((named) => named?.[role]?.slice(0, 8) ?? 'not named');
    const cause = `the worker on ${hostname()} has other ${role} (${mine}) than the sender (${theirs})`;
    throw new JobError('bad-job', `${cause}: install one version on both, or give --${role}`);
  }

  async #open(job: AnyJob, payload: wire.Payload): CachedRunner['runner'] {
    await this.#checkBuiltIn(payload);
    const { files: checksums, hash } = payload;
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
