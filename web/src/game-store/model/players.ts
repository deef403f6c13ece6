import type { GameDetails } from 'flipline/formats';
import * as v from 'valibot';
import { computerGameOf, computerTags } from './computer-game.ts';

const NAME = v.nullable(v.string());

/** Enough of a record to say which game it is. */
export const PLAYERS = v.object({
  black: NAME,
  white: NAME,
  date: NAME,
  tags: v.optional(v.record(v.string(), v.string())),
});

export type Players = v.InferOutput<typeof PLAYERS>;

export function playersOf(game: GameDetails): Players {
  const { black, white, date } = game;
  const computer = computerGameOf(game);
  return { black, white, date, ...(computer && { tags: computerTags(computer) }) };
}
