import { FliplineError } from '../error.ts';
import { runBatch } from './batch.ts';
import { JobError } from './errors.ts';
import type { Context, Job, Runner, Setup } from './job.ts';

/** Items in hand for each slot, so that one slow job does not leave the other slots idle. */
const WINDOW_PER_SLOT = 16;

/** Runs jobs on this machine, `slots` at a time. A slot builds its context when first needed. */
export function createLocalRunner<Input, Output, Kept extends Context, Progress>(
  job: Job<Input, Output, Kept, Progress>,
  setup: Setup,
  slots = 1,
): Runner<Input, Output, Progress> {
  const opened: Promise<Kept>[] = [];
  const idle: Promise<Kept>[] = [];
  const waiting: ((slot: { context: Promise<Kept> }) => void)[] = [];

  function acquire(): Promise<{ context: Promise<Kept> }> {
    let context = idle.pop();
    if (!context && opened.length < slots) {
      context = openContext(job, setup);
      opened.push(context);
    }
    return context ? Promise.resolve({ context }) : new Promise((wake) => waiting.push(wake));
  }

  function release(context: Promise<Kept>): void {
    const wake = waiting.shift();
    if (wake) wake({ context });
    else idle.push(context);
  }

  return {
    run: (items, toInput, { signal, onProgress } = {}) =>
      runBatch(
        items,
        async (item, signal) => {
          const input = toInput(item);
          const { context } = await acquire();
          try {
            const kept = await context;
            signal.throwIfAborted();
            return await job.run(input, kept, {
              signal,
              onProgress: onProgress && ((progress) => onProgress(progress, item)),
            });
          } finally {
            release(context);
          }
        },
        { window: slots * WINDOW_PER_SLOT, signal },
      ),

    async close(): Promise<void> {
      for (const slot of await Promise.allSettled(opened)) {
        if (slot.status === 'fulfilled') await slot.value.close();
      }
    },
  };
}

/** A slot that cannot be built would fail every job alike, so its error ends the batch. */
export async function openContext<Kept extends Context>(
  job: Pick<Job<unknown, unknown, Kept>, 'open'>,
  setup: Setup,
): Promise<Kept> {
  try {
    return await job.open(setup);
  } catch (cause) {
    if (!(cause instanceof FliplineError)) throw cause;
    throw new JobError('cannot-start', cause.message, { cause });
  }
}
