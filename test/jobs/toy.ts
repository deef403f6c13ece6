import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { FliplineError } from '../../src/error.ts';

/** A job that waits and then multiplies by the first byte of its weights, with a log of its life. */
export function toyJob(overrides = {}) {
  const log = { opened: 0, closed: 0, started: [], running: 0, mostRunning: 0 };
  const job = {
    name: 'toy',
    version: 1,
    input: v.strictObject({ n: v.number(), wait: v.optional(v.number()) }),
    async open({ files }) {
      log.opened++;
      return { factor: files.weights?.[0] ?? 1, close: () => void log.closed++ };
    },
    async run({ n, wait = 0 }, { factor }, { signal, onProgress }) {
      if (n < 0) throw new FliplineError('negative', `${n} is negative`);
      log.started.push(n);
      log.mostRunning = Math.max(log.mostRunning, ++log.running);
      onProgress?.('half');
      await sleep(wait, undefined, { signal }).finally(() => log.running--);
      return n * factor;
    },
    ...overrides,
  };
  return { job, log };
}

/** Each outcome's output, or its error's message. */
export async function collect(batch) {
  const results = [];
  for await (const { output, error } of batch) results.push(error?.message ?? output);
  return results;
}

export const FOR_EVER = 600_000;
