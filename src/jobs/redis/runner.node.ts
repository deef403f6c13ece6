import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type JobsOptions, Queue, QueueEvents } from 'bullmq';
import { FliplineError } from '../../error.ts';
import { handledLater, runBatch } from '../batch.ts';
import { JobError } from '../errors.ts';
import type { BatchOptions, JobOutcome, ReadBuiltIn, Runner, Setup } from '../job.ts';
import { type Connection, connect } from './connect.node.ts';
import * as wire from './wire.node.ts';

/** Jobs of one batch in Redis at a time, and so the most workers that one batch can keep busy. */
const WINDOW = 1024;
/** Milliseconds between checks that Redis still has every job. */
const CHECK_INTERVAL = 1000;
/** Seconds that leases and files outlive a sender that was killed. */
const LEASE_SECONDS = 60;
/** Milliseconds that a batch waits for a lost server to come back. */
const LONGEST_OUTAGE = 60_000;
/** Milliseconds that closing waits for Redis to take the withdrawals. */
const CLOSE_TIMEOUT = 700;
/** Events hold results, which can be large. One that is trimmed unread is found by the check. */
const EVENTS_KEPT = 2000;

/** The sender removes each job itself. The ages clear up after one that was killed. */
const JOB_OPTIONS: JobsOptions = {
  attempts: 3,
  removeOnComplete: { age: 3600 },
  removeOnFail: { age: 3600 },
};

interface Options extends Pick<Setup, 'files' | 'hash'> {
  url: string;
  readBuiltIn?: ReadBuiltIn;
  /** Hears what the user should know, such as that no worker is there. */
  notify(note: string): void;
}

type Settings = Options & Pick<wire.Payload, 'builtIn'>;

interface Pending<Output> {
  payload: wire.Payload;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/** Sends jobs to `flipline worker` processes through BullMQ. */
export async function createRedisRunner<Input, Output>(
  job: { name: string; version: number },
  options: Options,
): Promise<Runner<Input, Output, never>> {
  const builtIn = await wire.builtInChecksums(options.readBuiltIn, (role) => !options.files[role]);
  const connection = await connect(options.url, options.notify);
  const [now] = await connection.redis.time();
  return new RedisRunner(wire.queueName(job), connection, `${now}000-0`, { ...options, builtIn });
}

/**
 * Retries and stalled jobs are BullMQ's work. What it cannot know is that Redis has forgotten a job,
 * so the runner keeps each payload until its result is in, and sends it again under the same id.
 */
class RedisRunner<Input, Output> implements Runner<Input, Output, never> {
  readonly #connection: Connection;
  readonly #options: Settings;
  readonly #queue: Queue;
  readonly #events: QueueEvents;
  /** Checksums by role, and bytes by checksum. */
  readonly #checksums: Record<string, string> = {};
  readonly #files = new Map<string, Buffer>();
  readonly #batches = new Set<string>();
  readonly #pending = new Map<string, Pending<Output>>();
  readonly #cleanups = new Set<Promise<unknown>>();
  readonly #timer = setInterval(() => this.#tick(), CHECK_INTERVAL);
  #checking = false;
  #unanswered = 0;
  #saidWaiting = false;

  constructor(name: string, connection: Connection, lastEventId: string, options: Settings) {
    this.#connection = connection;
    this.#options = options;
    for (const [role, bytes] of Object.entries(options.files)) {
      if (!bytes) continue;
      this.#checksums[role] = wire.checksumOf(bytes);
      this.#files.set(this.#checksums[role], Buffer.from(bytes));
    }

    const shared = { connection: connection.redis, ...wire.QUEUE_OPTIONS };
    this.#queue = new Queue(name, { ...shared, streams: { events: { maxLen: EVENTS_KEPT } } });
    this.#events = new QueueEvents(name, { ...shared, lastEventId });
    this.#events.on('completed', (event) => this.#completed(event.jobId, event.returnvalue));
    this.#events.on('failed', (event) => this.#failed(event.jobId, event.failedReason));
    // These are connection errors, which `connect` reports once.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
  }

  async *run<Item>(
    items: Iterable<Item> | AsyncIterable<Item>,
    toInput: (item: Item) => Input,
    { signal }: BatchOptions<Item, never> = {},
  ): AsyncGenerator<JobOutcome<Item, Output>> {
    const batch = randomUUID();
    const { hash, builtIn } = this.#options;
    const shared = { batch, files: this.#checksums, builtIn, hash };
    this.#batches.add(batch);
    const leased = handledLater(this.#renew());
    let count = 0;
    try {
      yield* runBatch(
        items,
        (item, signal) =>
          this.#submit(`${batch}-${count++}`, { ...shared, input: toInput(item) }, leased, signal),
        { window: WINDOW, signal },
      );
    } finally {
      // Workers give up the jobs that they are running once the lease is gone.
      this.#batches.delete(batch);
      this.#cleanUp(leased.then(() => this.#connection.redis.del(wire.leaseKey(batch))));
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const closed = Promise.all(this.#cleanups).then(() =>
      Promise.allSettled([this.#events.close(), this.#queue.close()]),
    );
    await Promise.race([closed, sleep(CLOSE_TIMEOUT, undefined, { ref: false })]);
    this.#connection.redis.disconnect();
  }

  #submit(
    id: string,
    payload: wire.Payload,
    leased: Promise<void>,
    signal: AbortSignal,
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { payload, resolve, reject });
      signal.addEventListener('abort', () => this.#take(id)?.reject(signal.reason));
      leased.then(() => this.#send(id)).catch((error) => this.#fail(error.message));
    });
  }

  async #send(id: string): Promise<void> {
    const payload = this.#pending.get(id)?.payload;
    if (payload) await this.#queue.add(this.#queue.name, payload, { ...JOB_OPTIONS, jobId: id });
  }

  /** Takes a job off the list, so that a second result for it finds nothing, and out of Redis. */
  #take(id: string): Pending<Output> | undefined {
    const pending = this.#pending.get(id);
    if (this.#pending.delete(id)) this.#cleanUp(this.#queue.remove(id));
    return pending;
  }

  #completed(id: string, value: unknown): void {
    const reply = value as wire.Reply<Output>;
    if (reply.kind === 'done') this.#take(id)?.resolve(reply.output);
    else if (reply.kind === 'refused') {
      this.#take(id)?.reject(new FliplineError(reply.code, reply.message));
    }
  }

  #failed(id: string, reason: string): void {
    this.#take(id)?.reject(new JobError('job-failed', `a job failed on the workers: ${reason}`));
  }

  #fail(reason: string): void {
    const error = new JobError('redis', `Redis at ${this.#connection.address}: ${reason}`);
    for (const id of this.#pending.keys()) this.#take(id)?.reject(error);
  }

  /** Whatever a failed clean-up leaves behind expires, so its error is of no interest. */
  #cleanUp(command: Promise<unknown>): void {
    const settled: Promise<unknown> = command
      .catch(() => {})
      .then(() => this.#cleanups.delete(settled));
    this.#cleanups.add(settled);
  }

  #tick(): void {
    if (this.#checking) {
      // Counted in ticks, not by the clock, so that a sender that was suspended does not give up.
      this.#unanswered += CHECK_INTERVAL;
      if (this.#unanswered >= LONGEST_OUTAGE) this.#fail('no answer for a minute');
      return;
    }
    this.#checking = true;
    this.#unanswered = 0;
    this.#check()
      .catch((error) => this.#fail(error.message))
      .finally(() => {
        this.#checking = false;
      });
  }

  async #check(): Promise<void> {
    await this.#renew();
    if (this.#pending.size === 0) return;
    // One look at the whole queue, since asking after each job would keep Redis busy by itself.
    const ids = [...this.#pending.keys()];
    const queued = new Set(await this.#queue.getRanges(['wait', 'active'], 0, -1));
    const missing = ids.filter((id) => !queued.has(id) && this.#pending.has(id));
    await Promise.all(missing.map((id) => this.#checkJob(id)));

    const isWaiting = !(await this.#connection.redis.exists(wire.heartbeatKey(this.#queue.name)));
    if (isWaiting && !this.#saidWaiting) {
      this.#options.notify(
        `waiting for a worker on ${this.#connection.address} to take ${this.#queue.name} jobs; ` +
          'start one with `flipline worker --redis URL`',
      );
    }
    this.#saidWaiting = isWaiting;
  }

  /** Sends a job again if Redis lost it, and collects its result if the event was missed. */
  async #checkJob(id: string): Promise<void> {
    const state = await this.#queue.getJobState(id);
    if (state === 'unknown') return this.#send(id);
    if (state !== 'completed' && state !== 'failed') return;
    const job = await this.#queue.getJob(id);
    if (job?.returnvalue) this.#completed(id, job.returnvalue);
    else if (job && state === 'failed') this.#failed(id, job.failedReason);
  }

  /** Keeps the leases and the shared files in Redis, putting back any that it has lost. */
  async #renew(): Promise<void> {
    const { redis } = this.#connection;
    for (const [checksum, bytes] of this.#files) {
      const key = wire.fileKey(checksum);
      if (!(await redis.expire(key, LEASE_SECONDS))) await redis.setex(key, LEASE_SECONDS, bytes);
    }
    for (const batch of this.#batches) await redis.setex(wire.leaseKey(batch), LEASE_SECONDS, '');
  }
}
