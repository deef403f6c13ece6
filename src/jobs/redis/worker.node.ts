import { setMaxListeners } from 'node:events';
import { type Job as QueuedJob, UnrecoverableError, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import type { ReadBuiltIn } from '../job.ts';
import { connect } from './connect.node.ts';
import { type AnyJob, RunnerCache } from './runner-cache.node.ts';
import * as wire from './wire.node.ts';

/** A killed worker's job goes to another within the sum of these two, in milliseconds. */
const LOCK_DURATION = 10_000;
const STALLED_INTERVAL = 2000;
/** Milliseconds between checks that a running job is still wanted. */
const LEASE_INTERVAL = 1000;
/** A worker shows senders that it is there this often, in seconds. Two beats may be missed. */
const HEARTBEAT_SECONDS = 2;

interface Options {
  url: string;
  /** Jobs of one kind to run at a time, each on one thread. */
  slots: number;
  /** Megabytes of table for each slot, where the sender names none. */
  hash?: number;
  readBuiltIn?: ReadBuiltIn;
  notify(note: string): void;
}

/** Takes jobs of these kinds from Redis until `close`, which hands unfinished ones back. */
export async function startWorker(
  jobs: readonly AnyJob[],
  options: Options,
): Promise<{ address: string; close(): Promise<void> }> {
  const { redis, address } = await connect(options.url, options.notify);
  const runners = new RunnerCache(redis, options.slots, options.readBuiltIn);
  const closing = new AbortController();
  setMaxListeners(jobs.length * options.slots, closing.signal);

  async function work(job: AnyJob, queued: QueuedJob, token?: string): Promise<wire.Reply> {
    const payload = checkPayload(job, queued.data);
    const lease = watchLease(redis, payload.batch, closing.signal);
    try {
      await lease.check();
      const reply = await runners.run(job, { hash: options.hash, ...payload }, lease.signal);
      if (reply) return reply;
    } catch (error) {
      if (!lease.signal.aborted) throw error;
    } finally {
      lease.stop();
    }
    if (closing.signal.aborted) {
      await queued.moveToWait(token);
      throw new WaitingError();
    }
    // The lease or a file is gone. If the sender still wants the job, it will send it again.
    queued.opts.removeOnComplete = true;
    return { kind: 'dropped' };
  }

  const workers = jobs.map((job) =>
    new Worker(wire.queueName(job), (queued, token) => work(job, queued, token), {
      connection: redis,
      ...wire.QUEUE_OPTIONS,
      concurrency: options.slots,
      lockDuration: LOCK_DURATION,
      stalledInterval: STALLED_INTERVAL,
      maxStalledCount: 5,
      runRetryDelay: 1000,
    })
      .on('failed', (_, error) => options.notify(`a ${job.name} job failed: ${error.message}`))
      // Lost connections and locks: `connect` reports the first, and the sender mends the second.
      .on('error', () => {}),
  );
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  const beat = (): Promise<unknown> =>
    Promise.allSettled(
      workers.map(({ name }) => redis.setex(wire.heartbeatKey(name), 3 * HEARTBEAT_SECONDS, '')),
    );
  await beat();
  const heartbeat = setInterval(() => redis.status === 'ready' && beat(), 1000 * HEARTBEAT_SECONDS);

  return {
    address,
    async close(): Promise<void> {
      clearInterval(heartbeat);
      const closed = workers.map((worker) => worker.close(redis.status !== 'ready'));
      closing.abort();
      await Promise.all(closed);
      await runners.close();
      redis.disconnect();
    },
  };
}

function checkPayload(job: AnyJob, data: unknown): wire.Payload {
  const result = v.safeParse(v.strictObject({ ...wire.Payload.entries, input: job.input }), data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UnrecoverableError(`bad payload at ${v.getDotPath(issue) ?? 'top'}: ${issue.message}`);
}

/** A signal that fires when the sender no longer wants a batch, or the worker is closing. */
function watchLease(
  redis: Redis,
  batch: string,
  closing: AbortSignal,
): { signal: AbortSignal; check(): Promise<void>; stop(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const check = async (): Promise<void> => {
    if (closing.aborted || !(await redis.exists(wire.leaseKey(batch)))) abort();
  };
  const timer = setInterval(() => check().catch(abort), LEASE_INTERVAL);
  closing.addEventListener('abort', abort);
  return {
    signal: controller.signal,
    check,
    stop: () => {
      clearInterval(timer);
      closing.removeEventListener('abort', abort);
    },
  };
}
