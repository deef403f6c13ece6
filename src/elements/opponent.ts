// The one engine of a page's games. Only a game that needs a move imports this file.
import type { OnDownload } from '../assets/download.ts';
import { type Book, loadBook } from '../book/index.ts';
import { startEngine } from '../engine/engine.ts';
import { makeWebPlatform } from '../engine/platform.web.ts';
import type { Engine } from '../engine/types.ts';
import { createPlayer } from '../player/player.ts';
import type { Game } from '../rules/game.ts';

/** The highest levels would think for minutes on a phone, while every other game waits. */
const MOST_SECONDS = 10;

const listeners = new Set<OnDownload>();
let engine: Promise<Engine> | undefined;
let book: Promise<Book> | undefined;

/** After a failure, the next call tries again. */
export async function loadEngine(onDownload: OnDownload): Promise<Engine> {
  const platform = makeWebPlatform((loaded, total) => {
    for (const listener of listeners) listener(loaded, total);
  });
  listeners.add(onDownload);
  try {
    engine ??= startEngine(platform, {});
    return await engine;
  } catch (error) {
    engine = undefined;
    throw error;
  } finally {
    listeners.delete(onDownload);
  }
}

export async function chooseMove(
  engine: Engine,
  game: Game,
  level: number,
  signal: AbortSignal,
): Promise<string> {
  // No move waits for the book: the engine plays without it until it has come.
  if (game.size === 8) book ??= loadBook();
  const player = await createPlayer({ engine, book, level, time: MOST_SECONDS });
  return (await player.chooseMove(game, { signal })).move;
}
