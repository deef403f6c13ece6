// An opponent that opens as a player, or a collection of games, does.
import * as v from 'valibot';
import { checkArgument, NUMBER, TEXT, withMethods } from '../../arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import type { Game } from '../../rules/index.ts';
import { createRandom } from '../../rules/random.ts';
import { COLOR, checkRecord } from '../arguments.ts';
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
  color: 'black' | 'white',
): GameRecord[] {
  checkArgument('games', games, GAMES);
  checkArgument('player', player, TEXT);
  checkArgument('color', color, COLOR);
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
  const total = moves.reduce((sum, entry) => sum + entry.games, 0);
  let remaining = createRandom(options.seed)() * total;
  for (const { move, games: played } of moves) {
    remaining -= played;
    if (remaining < 0) return { move, played, games: total };
  }
  return null;
}
