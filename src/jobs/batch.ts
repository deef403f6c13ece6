import { FliplineError } from '../error.ts';
import { JobError } from './errors.ts';
import type { JobOutcome } from './job.ts';

/**
 * What both runners share: starts up to `window` items ahead of the reader, and yields their
 * outcomes in order. The signal given to `start` fires when the batch ends for any reason.
 */
export async function* runBatch<Item, Output>(
  items: Iterable<Item> | AsyncIterable<Item>,
  start: (item: Item, signal: AbortSignal) => Promise<Output>,
  { window, signal }: { window: number; signal?: AbortSignal },
): AsyncGenerator<JobOutcome<Item, Output>> {
  signal?.throwIfAborted();
  // A generator answers overlapping `next` calls in order, so slow input holds back no outcome.
  const source = (async function* () {
    yield* items;
  })();
  const running = new Set<AbortController>();
  let ended = false;

  async function take(): Promise<JobOutcome<Item, Output> | undefined> {
    const { done, value: item } = await source.next();
    if (done || ended) return undefined;
    const controller = new AbortController();
    running.add(controller);
    try {
      return { item, output: await start(item, controller.signal) };
    } catch (error) {
      if (error instanceof FliplineError && !(error instanceof JobError)) return { item, error };
      throw error;
    } finally {
      running.delete(controller);
    }
  }

  function end(): void {
    ended = true;
    for (const controller of running) controller.abort(signal?.reason);
  }

  signal?.addEventListener('abort', end);
  const pending = Array.from({ length: window }, () => handledLater(take()));
  try {
    for (let turn = 0; ; turn = (turn + 1) % window) {
      const outcome = await untilAborted(pending[turn], signal);
      if (!outcome) return;
      yield outcome;
      pending[turn] = handledLater(take());
    }
  } finally {
    signal?.removeEventListener('abort', end);
    end();
    // Not awaited: the source may be waiting for input that never comes.
    handledLater(source.return());
  }
}

/** Lets a promise fail before anyone awaits it, or with no one left to. */
export function handledLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

/** The promise's result, or the signal's reason if that comes first. */
export function untilAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
