// The one engine of a page's games and puzzles. Only one that needs it imports this file.

import type { OnDownload } from '../assets/download.ts';
import { loadOnce } from '../assets/load-once.ts';
import { loadBook } from '../book/index.ts';
import { startEngine } from '../engine/engine.ts';
import { makeWebPlatform } from '../engine/loading/platform.web.ts';
import type { Engine } from '../engine/types.ts';
import { ratingOfLevel } from '../people/ratings.ts';
import { createPlayer } from '../player/player.ts';
import type { Limits, Player } from '../player/types.ts';
import { Game } from '../rules/game.ts';

export { unhurried } from '../play/pace.ts';

/** The highest levels would think for minutes on a phone, while every other game waits. */
const MOST_SECONDS = 10;

const listeners = new Set<OnDownload>();
const loadedSizes = new Set<number>();
const startOnce = loadOnce((size: number) => {
  const platform = makeWebPlatform((loaded, total) => {
    for (const listener of listeners) listener(loaded, total);
  });
  return startEngine(platform, { size });
});
const loadShippedBook = loadOnce(() => loadBook());

/** Loads all that a board of this size needs. After a failure, the next call tries again. */
export async function loadEngine(size: number, onDownload: OnDownload): Promise<Engine> {
  listeners.add(onDownload);
  try {
    const engine = await startOnce(size);
    // A further size loads with its first search.
    if (!loadedSizes.has(size)) await engine.analyze(new Game(size), { depth: 1, moves: 1 });
    loadedSizes.add(size);
    return engine;
  } finally {
    listeners.delete(onDownload);
  }
}

/** A rated opponent needs neither the engine nor the book. */
export async function makePlayer(
  size: number,
  strength: Pick<Limits, 'level' | 'rating'>,
  onDownload: OnDownload,
): Promise<Player> {
  const rating = strength.rating ?? ratingOfLevel(strength.level ?? 0);
  if (rating) return createPlayer({ rating });
  const engine = await loadEngine(size, onDownload);
  // No move waits for the book: the engine plays without it until it has come.
  const book = size === 8 ? loadShippedBook() : undefined;
  return createPlayer({ ...strength, engine, book, time: MOST_SECONDS });
}
