// An opponent that opens as a player, or a collection of games, does.

import * as v from 'valibot';
import { checkArgument, NUMBER, TEXT, withMethods } from '../../arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { SIDE, type Side } from '../../rules/color.ts';
import type { Game } from '../../rules/index.ts';
import { createRandom, drawPlace } from '../../rules/random.ts';
import { checkRecord } from '../arguments.ts';
import { exploreGames } from '../explorer/explore.ts';
import { spellingsOfPlayer } from '../identity/names.ts';

/** A move drawn from games, and how often it was played. */
export interface SparringMove {
  move: string;
  /** In how many of `games` it was played. */
  played: number;
  /** The games that went on from the position. */
  games: number;
}

const GAMES = withMethods('a list of game records', 'filter');

/**
 * The games in which one player had a colour. A name that fits no player, or several, throws a
 * `PlayerError` with the names to choose from.
 */
export function sparringGames(
  games: readonly GameRecord[],
  player: string,
  color: Side,
): GameRecord[] {
  checkArgument('games', games, GAMES);
  checkArgument('player', player, TEXT);
  checkArgument('color', color, SIDE);
  const names = new Set<string | null>();
  for (const record of games) {
    checkRecord('each game', record);
    names.add(record.black).add(record.white);
  }
  const spellings = new Set<string | null>(spellingsOfPlayer([player], names));
  return games.filter((game) => spellings.has(game[color]));
}

/**
 * Draws a move as often as the games played it in this position, its mirror images included. `null`
 * if none of them went on from there, and a player should take over.
 */
export function sparringMove(
  games: readonly GameRecord[],
  position: string | Game,
  options: { seed?: number } = {},
): SparringMove | null {
  checkArgument('options', options, v.object({ seed: v.optional(NUMBER) }));
  const { moves } = exploreGames(games, position, { list: 0 });
  if (moves.length === 0) return null;
  const counts = moves.map((entry) => entry.games);
  const { move, games: played } = moves[drawPlace(counts, createRandom(options.seed))];
  return { move, played, games: counts.reduce((a, b) => a + b) };
}
