import { computed } from '@preact/signals';
import type { Side } from 'flipline';
import { nameKey } from 'flipline/analysis';
import type { GameDetails } from 'flipline/formats';
import * as v from 'valibot';
import { withComputerNames } from '../game-store/model/computer-game.ts';
import { makeSideFinder } from '../game-store/model/users-games.ts';
import { computerWords } from '../game-store/page/games.ts';
import type { Selection } from '../game-store/worker/search.ts';
import { stored } from '../storage/stored.ts';

type Named = Pick<GameDetails, 'black' | 'white' | 'tags'>;

/** The names under which the user plays. */
export const myNames = stored('localStorage', 'my-names', v.array(v.string()), []);

/** Tells whether the name was new. */
export function addMyName(typed: string): boolean {
  const name = typed.trim();
  if (!name || myNames.value.map(nameKey).includes(nameKey(name))) return false;
  myNames.value = [...myNames.value, name];
  return true;
}

/** The user's games: those played, pasted or marked as their own, and any under one of their names. */
export function myGames(): Selection {
  return { own: true, names: myNames.value };
}

/** A game with the names to show, which for one against the computer are "You" and its level. */
export function withNames<Game extends Named>(game: Game): Game {
  return withComputerNames(game, computerWords());
}

const sideIn = computed(() => makeSideFinder(myNames.value));

/** The side that the user had, where the game or their names tell it. */
export function usersSide(game: Named): Side | undefined {
  return sideIn.value(game);
}
