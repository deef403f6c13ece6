// The worker's calls for the Practise screen.

import type { Side } from 'flipline';
import { makeRepertoire } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { type Batch, gamesOf, type StoredGame } from '../model/batches.ts';
import { changedCards, type MadeFrom } from '../model/game-cards.ts';
import { ownGames, usersGames } from '../model/users-games.ts';
import { addLines } from './add-lines.ts';
import { type Coverage, coverageOf } from './repertoire.ts';

/** Roughly one game in ten has a puzzle of a given size. */
const GAMES_PER_PUZZLE = 100;

type Origin = 'any' | 'mine' | 'masters';

interface PractiseCalls {
  makeRepertoire: typeof makeRepertoire;
  addLines: typeof addLines;
  coverage(record: GameRecord, side: Side, myNames: string[]): Promise<Coverage>;
  changedCards(
    myNames: string[],
    stamps: ReadonlyMap<string, string>,
    known: ReadonlyMap<string, MadeFrom>,
  ): ReturnType<typeof changedCards>;
  /** Games to look for a puzzle in, drawn at random. `any` sometimes gives none, so that the engine makes the puzzle. */
  puzzleGames(origin: Origin, myNames: string[], used: string[]): Promise<StoredGame[]>;
}

export function practiseCalls(batches: () => Promise<Batch[]>): PractiseCalls {
  return {
    makeRepertoire,
    addLines,

    async coverage(record, side, myNames): Promise<Coverage> {
      const all = await batches();
      const masters = mastersGames(all).map((game) => game.record);
      return coverageOf(record, side, usersGames(all, myNames), masters);
    },

    async changedCards(myNames, stamps, known): ReturnType<typeof changedCards> {
      return changedCards(usersGames(await batches(), myNames), stamps, known);
    },

    async puzzleGames(origin, myNames, used): Promise<StoredGame[]> {
      const all = await batches();
      const pools = { mine: ownGames(all, myNames), masters: mastersGames(all) };
      const [pool] =
        origin === 'any'
          ? draw([[], ...Object.values(pools).filter((games) => games.length > 0)], 1)
          : [pools[origin]];
      const seen = new Set(used);
      const fresh = pool.filter(({ id, record }) => record.size === 8 && !seen.has(id));
      return draw(fresh, GAMES_PER_PUZZLE);
    },
  };
}

function mastersGames(batches: Batch[]): StoredGame[] {
  return gamesOf(batches.filter(({ own }) => !own));
}

/** Takes some items out of a list, at random. */
function draw<Item>(items: Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, () => items.splice(Math.random() * items.length, 1)[0]);
}
