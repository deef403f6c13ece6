import { foldName } from 'flipline/analysis';
import type { GameDetails } from 'flipline/formats';
import * as v from 'valibot';
import { computerGameOf, withComputerNames } from '../library/computer-game.ts';
import { computerWords } from '../library/games.ts';
import { stored } from '../storage/stored.ts';
import type { Side } from './line.ts';

type Players = Pick<GameDetails, 'black' | 'white' | 'tags'>;

/** The names under which the user plays. */
export const myNames = stored('localStorage', 'my-names', v.array(v.string()), []);

/** A game with the names to show, which for one against the computer are "You" and its level. */
export function withNames<Game extends Players>(game: Game): Game {
  return withComputerNames(game, computerWords());
}

/** The side that the user had, where the game or their names tell it. */
export function usersSide(game: Players): Side | undefined {
  const mine = myNames.value.map(foldName);
  const named = (['black', 'white'] as const).find((side) =>
    mine.includes(foldName(game[side] ?? '')),
  );
  return computerGameOf(game)?.side ?? named;
}
