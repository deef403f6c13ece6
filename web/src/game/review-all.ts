// Reviews some games one after another, whichever screen is shown.
import { computed, effect, signal } from '@preact/signals';
import type { Engine } from 'flipline/engine';
import * as v from 'valibot';
import { watch } from '../game-store/page/client.ts';
import { loadGame } from '../game-store/page/games.ts';
import type { Backlog } from '../game-store/worker/listing.ts';
import type { Selection } from '../game-store/worker/search.ts';
import { engineBusy, think } from '../state/engine.ts';
import { stored } from '../storage/stored.ts';
import { loadReview, makeReview, reviewEffort, reviewSummaries } from './reviews.ts';

/** How long the engine must have been free before the work goes on, in milliseconds. */
const PAUSE = 1000;

const SELECTION = v.custom<Selection>((value) => typeof value === 'object');

/** The games that are being reviewed. It is stored, so that the work goes on after a reload. */
export const toReview = stored<Selection | null>('localStorage', 'review-all', SELECTION, null);
export const reviewingAll = computed(() => toReview.value !== null);

export const runningBacklog = signal<Backlog | undefined>(undefined);
const nextGame = computed(() => runningBacklog.value?.next);

/** For effects: tells how many of some games have no review, again after each change. */
export function watchBacklog(
  games: Selection,
  show: (backlog: Backlog) => void,
): (() => void) | undefined {
  if (!reviewSummaries.all) return undefined;
  const reviewed = new Map([...reviewSummaries.all].map(([id, { moves }]) => [id, moves]));
  return watch((store) => store.backlog(games, reviewed, nextGame.peek()), show);
}

effect(() => {
  if (!toReview.value) {
    runningBacklog.value = undefined;
    return undefined;
  }
  return watchBacklog(toReview.value, (backlog) => {
    runningBacklog.value = backlog;
    if (backlog.waiting === 0) toReview.value = null;
  });
});

effect(() => {
  const id = nextGame.value;
  if (id === undefined) return undefined;
  return think(
    ({ engine, book, signal }) =>
      // Of several tabs one does the work, and the others hear of its reviews.
      withLock(signal, async () => {
        const game = await loadGame(id);
        if (!game) return;
        const job = { ...game.record, id, effort: reviewEffort.peek() };
        if (!(await loadReview(id, job)))
          await makeReview(givingWay(engine), job, { book, signal });
        await until(() => nextGame.value !== id, signal);
      }),
    () => {},
    { background: true },
  );
});

/** Browsers give `navigator.locks` only to secure pages. On others each tab does its own work. */
async function withLock(signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  await (navigator.locks
    ? navigator.locks.request('flipline-review-all', { signal }, work)
    : work());
}

/** An engine whose searches stop when the user needs it, and start again when it is free. */
function givingWay(engine: Engine): Engine {
  const analyze: Engine['analyze'] = async (position, options = {}) => {
    for (;;) {
      while (engineBusy.peek()) {
        await until(() => !engineBusy.value, options.signal);
        await new Promise((done) => setTimeout(done, PAUSE));
      }
      options.signal?.throwIfAborted();
      const search = new AbortController();
      const stop = (): void => search.abort();
      const stopWatching = effect(() => void (engineBusy.value && stop()));
      options.signal?.addEventListener('abort', stop);
      try {
        return await engine.analyze(position, { ...options, signal: search.signal });
      } catch (error) {
        if (!search.signal.aborted) throw error;
      } finally {
        stopWatching();
        options.signal?.removeEventListener('abort', stop);
      }
    }
  };
  return Object.create(engine, { analyze: { value: analyze } });
}

function until(isSo: () => boolean, signal?: AbortSignal): Promise<void> {
  return new Promise<void>((resolve) => {
    const stopWatching = effect(() => {
      if (isSo()) queueMicrotask(finish);
    });
    function finish(): void {
      stopWatching();
      signal?.removeEventListener('abort', finish);
      resolve();
    }
    signal?.addEventListener('abort', finish);
  }).then(() => signal?.throwIfAborted());
}
