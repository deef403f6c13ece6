import { FliplineError } from '../error.ts';
import { runBatch } from './batch.ts';
import { JobError } from './errors.ts';
import type { Context, Job, Runner, Setup } from './job.ts';

/** Items in hand for each slot, so that one slow job does not leave the other slots idle. */
const WINDOW_PER_SLOT = 16;

/** For the jobs that are better run one at a time, with every slot's threads. */
export interface Pooling<Input> {
  readonly setup: Setup;
  suits(input: Input): boolean;
}

/** Runs jobs on this machine, `slots` at a time and in order. A context is built when first needed. */
export function createLocalRunner<Input, Output, Kept extends Context, Progress>(
  job: Job<Input, Output, Kept, Progress>,
  setup: Setup,
  slots = 1,
  pooling?: Pooling<Input>,
): Runner<Input, Output, Progress> {
  const opened: Promise<Kept>[] = [];
  const idle: Promise<Kept>[] = [];
  let pooled: Promise<Kept> | undefined;
  const waiting: { needs: number; wake(): void }[] = [];
  let free = slots;

  function open(setup: Setup): Promise<Kept> {
    return opened[opened.push(openContext(job, setup)) - 1];
  }

  function admit(): void {
    for (; waiting.length > 0 && waiting[0].needs <= free; waiting.shift()?.wake()) {
      free -= waiting[0].needs;
    }
  }

  async function runOne(input: Input, options: Parameters<typeof job.run>[2]): Promise<Output> {
    const isPooled = slots > 1 && pooling?.suits(input);
    const needs = isPooled ? slots : 1;
    await new Promise<void>((wake) => {
      waiting.push({ needs, wake });
      admit();
    });
    let context: Promise<Kept> | undefined;
    try {
      options.signal.throwIfAborted();
      if (isPooled) pooled ??= open(pooling?.setup ?? setup);
      context = (isPooled ? pooled : idle.pop()) ?? open(setup);
      const kept = await context;
      options.signal.throwIfAborted();
      return await job.run(input, kept, options);
    } finally {
      if (context && !isPooled) idle.push(context);
      free += needs;
      admit();
    }
  }

  return {
    run: (items, toInput, { signal, onProgress } = {}) =>
      runBatch(
        items,
        async (item, signal) =>
          runOne(toInput(item), {
            signal,
            onProgress: onProgress && ((progress) => onProgress(progress, item)),
          }),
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
async function openContext<Kept extends Context>(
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
