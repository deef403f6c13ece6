// Which games are the user's, and which side they had.

import type { Side } from 'flipline';
import { nameKey } from 'flipline/analysis';
import type { GameDetails } from 'flipline/formats';
import { type Batch, gamesOf, type StoredGame } from './batches.ts';
import { remembering } from './remembering.ts';

const SIDES = ['black', 'white'] as const;

export type UsersGame = StoredGame & { side: Side };

/** Gives a test of whether a name is one of the user's, however it is spelled. */
export function makeNameTest(myNames: readonly string[]): (name: string | null) => boolean {
  const mine = new Set(myNames.map(nameKey));
  return remembering((name) => mine.has(nameKey(name)));
}

/** Gives a function that tells the user's side in a game: by its tag, or else by their names. */
export function makeSideFinder(
  myNames: readonly string[],
): (game: Pick<GameDetails, 'black' | 'white' | 'tags'>) => Side | undefined {
  const isMine = makeNameTest(myNames);
  return (game) => {
    const stated = game.tags?.FliplineUser;
    return SIDES.find((side) => (stated ? side === stated : isMine(game[side])));
  };
}

/** The games that are the user's by their source, or because their side is known. */
export function ownGames(batches: Batch[], myNames: string[]): StoredGame[] {
  const sideIn = makeSideFinder(myNames);
  return batches.flatMap(({ own, games }) => games.filter(({ record }) => own || sideIn(record)));
}

/** The games in which the user's side is known. */
export function usersGames(batches: Batch[], myNames: string[]): UsersGame[] {
  const sideIn = makeSideFinder(myNames);
  return gamesOf(batches).flatMap((game) => {
    const side = sideIn(game.record);
    return side ? { ...game, side } : [];
  });
}
