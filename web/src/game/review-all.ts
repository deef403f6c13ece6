// Reviews the user's games one after another, whichever screen is shown.
import { computed, effect, signal } from '@preact/signals';
import type { Engine } from 'flipline/engine';
import * as v from 'valibot';
import { watch } from '../game-store/page/client.ts';
import { loadGame } from '../game-store/page/games.ts';
import { engineBusy, think } from '../state/engine.ts';
import { stored } from '../storage/stored.ts';
import { myNames } from './names.ts';
import { lossesIn, makeReview, reviewEffort, reviewSummaries } from './reviews.ts';

/** How long the engine must have been free before the work goes on, in milliseconds. */
const PAUSE = 1000;

/** It is stored, so that the work goes on after a reload. */
export const reviewingAll = stored('localStorage', 'review-all', v.boolean(), false);

const myGames = signal<{ id: string; moves: string }[] | undefined>(undefined);

/** How many of the user's games there are, and the ids of those without a review. */
export const backlog = computed(() => {
  if (!myGames.value || !reviewSummaries.all) return undefined;
  const waiting = myGames.value.filter(({ id, moves }) => !lossesIn(id, moves));
  return { total: myGames.value.length, waiting: waiting.map(({ id }) => id) };
});

/** An effect that keeps `backlog` up to date. */
export function watchMyGames(): () => void {
  const names = myNames.value;
  return watch(
    (store) => store.myGames(names),
    (games) => {
      myGames.value = games;
    },
  );
}

effect(() => (reviewingAll.value ? watchMyGames() : undefined));

effect(() => {
  if (reviewingAll.value && backlog.value?.waiting.length === 0) reviewingAll.value = false;
});

/** The game in hand stays so until it has its review, whatever else arrives. */
let inHand: string | undefined;
const nextGame = computed(() => {
  const waiting = (reviewingAll.value && backlog.value?.waiting) || [];
  if (inHand === undefined || !waiting.includes(inHand)) [inHand] = waiting;
  return inHand;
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
        await makeReview(givingWay(engine), job, { book, signal });
        await until(() => nextGame.value !== id, signal);
      }),
    () => {},
    { background: true },
  );
});

/** A page that is not served securely has no locks. */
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
