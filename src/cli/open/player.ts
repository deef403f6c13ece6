import type { Engine } from '../../engine/types.ts';
import { createPlayer, type Limits, type MoveBook, type Player } from '../../player/index.ts';
import { Game } from '../../rules/index.ts';
import type { Flags } from '../flags/flags.ts';
import { checkBookSize, openBook } from './book.ts';
import { openEngine } from './engine.ts';

/** Runs `work` with the player that a command's flags ask for, and closes its engine afterwards. */
export async function withPlayer(
  flags: Flags,
  work: (player: Player, engine: Engine) => Promise<void>,
  ownBook?: MoveBook,
): Promise<void> {
  const book = ownBook ?? (await openBook(flags));
  const engine = await openEngine(flags);
  try {
    await work(await createPlayer({ engine, book, seed: flags.seed, ...limitsOf(flags) }), engine);
  } finally {
    await engine.close();
  }
}

/** Refuses, before a game begins, a board that the flags' book or weights are not for. */
export async function checkSize(flags: Flags, engine: Engine, size: number): Promise<void> {
  checkBookSize(flags, size);
  if (flags.weights) await engine.analyze(new Game(size), { depth: 1 });
}

/** The flags that say how hard to think. */
export function limitsOf({ rating, level, depth, time }: Flags): Limits {
  return { rating, level, depth, time };
}
