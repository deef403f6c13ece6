// Endless supplies of games, as transcripts. With a seed, each is the same on any number of threads.

import * as v from 'valibot';
import { openSlotEngine } from '../../engine/job.node.ts';
import type { Engine } from '../../engine/types.ts';
import type { Job } from '../../jobs/job.ts';
import { ratingOfLevel } from '../../people/ratings.ts';
import { balancedOpening, createPlayer, type MoveBook } from '../../player/index.ts';
import { Game } from '../../rules/index.ts';
import { createRandom } from '../../rules/random.ts';
import type { Flags } from '../flags/flags.ts';
import { openBook } from '../open/book.ts';
import { openEngine } from '../open/engine.ts';
import { runEach } from '../open/runner.ts';

export interface GenerateFlags extends Flags {
  empties?: number;
}

const RANDOM_BATCH = 4096;

function* seedsFrom(seed: number | undefined): Generator<number, never> {
  const random = createRandom(seed);
  for (;;) yield Math.floor(random() * 2 ** 32);
}

/** The kernel plays the next batch while this one is written. */
export async function* randomGames({ seed, empties }: GenerateFlags): AsyncGenerator<string[]> {
  const engine = await openEngine({ threads: 1, hash: 1 });
  const seeds = seedsFrom(seed);
  const play = (): Promise<string[]> =>
    engine.randomGames(RANDOM_BATCH, { empties, seed: seeds.next().value });
  let next = play();
  try {
    for (;;) {
      const games = await next;
      next = play();
      yield games;
    }
  } finally {
    await next;
    await engine.close();
  }
}

/** Whether the flags' player always makes the same move, so that its games need dealt openings. */
export function needsOpenings({ level }: Flags): boolean {
  return level !== undefined && ratingOfLevel(level) === undefined;
}

/** Games of a level or a rating against itself. One that ends before `empties` gives no transcript. */
export async function* playedGames(flags: GenerateFlags): AsyncGenerator<string[]> {
  const job = createGameJob(await openBook(flags), flags);
  // Only searches gain from running side by side: the model of people runs on this thread.
  const options = { split: needsOpenings(flags) };
  const games = runEach(job, seedsFrom(flags.seed), { ...flags, seed: undefined }, options);
  for await (const { output } of games) yield output;
}

function createGameJob(
  book: MoveBook | undefined,
  flags: GenerateFlags,
): Job<number, string[], Engine> {
  const { level, rating, empties = 0 } = flags;
  return {
    name: 'generate',
    version: 1,
    input: v.number(),
    open: openSlotEngine,
    async run(seed, engine, { signal }): Promise<string[]> {
      const player = await createPlayer({ engine, book, level, rating, seed });
      const opening = needsOpenings(flags) ? await balancedOpening(engine, { seed, signal }) : [];
      const game = new Game();
      while (!game.isOver && game.empties > empties) {
        game.play(opening.shift() ?? (await player.chooseMove(game, { signal })).move);
      }
      return game.isOver && empties > 0 ? [] : [game.transcript];
    },
  };
}
