// Which games are the user's, and which side they had.
import { foldName } from 'flipline/analysis';
import type { GameDetails } from 'flipline/formats';
import { type Batch, gamesOf, type StoredGame } from './batches.ts';
import { computerGameOf } from './computer-game.ts';

type Side = 'black' | 'white';

export type UsersGame = StoredGame & { side: Side };

/** Its result gives the user's side in a game, where the game or their names tell it. */
export function makeSideFinder(
  myNames: readonly string[],
): (game: Pick<GameDetails, 'black' | 'white' | 'tags'>) => Side | undefined {
  const mine = myNames.map(foldName);
  // An archive repeats a few thousand names, so each is folded once.
  const answers = new Map<string | null, boolean>([[null, false]]);
  const isMine = (name: string | null): boolean => {
    if (!answers.has(name)) answers.set(name, mine.includes(foldName(name ?? '')));
    return answers.get(name) === true;
  };
  return (game) =>
    computerGameOf(game)?.side ?? (['black', 'white'] as const).find((side) => isMine(game[side]));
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
