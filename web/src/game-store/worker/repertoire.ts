// Compares a repertoire with the user's games, the masters' and an opponent's.
import type { Side } from 'flipline';
import {
  type Departure,
  findDepartures,
  findGaps,
  type Gap,
  makeRepertoire,
} from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { type Players, playersOf } from '../model/players.ts';
import type { UsersGame } from '../model/users-games.ts';

/** A reply is worth preparing once so many of the masters' games have it. */
const OFTEN = 3;
const MOST_GAPS = 100;

type Place = Pick<Departure, 'from' | 'move'>;

export interface Coverage {
  /** Where the user's games with this colour left the repertoire. */
  mine: (Place & { games: { id: string; players: Players }[] })[];
  /** The opponent's moves that it has no answer to, by how many masters' games have them. */
  gaps: Gap[];
  myGames: number;
  masterGames: number;
}

export function coverageOf(
  record: GameRecord,
  side: Side,
  usersGames: UsersGame[],
  masters: GameRecord[],
): Coverage {
  const repertoire = makeRepertoire(record);
  // XOT games are left out, since the user did not choose their openings.
  const ids = new Map(
    usersGames
      .filter((game) => game.side === side && !game.record.xot)
      .map((game) => [game.record, game.id]),
  );
  const mine = findDepartures(repertoire, [...ids.keys()]).map(({ from, move, games }) => ({
    from,
    move,
    games: games.map((game) => ({ id: ids.get(game) ?? '', players: playersOf(game) })),
  }));
  const gaps = findGaps(repertoire, masters, side)
    .filter(({ count }) => count >= OFTEN)
    .slice(0, MOST_GAPS);
  return { mine, gaps, myGames: ids.size, masterGames: masters.length };
}

/** The last position that some of an opponent's games share with a repertoire, with the user to move. */
export interface Meeting {
  line: string;
  /** What the repertoire plays there. None where the opponent's move has left it. */
  moves: string[];
  games: number;
}

/** The most frequent first. */
export function meetingsOf(record: GameRecord, side: Side, games: GameRecord[]): Meeting[] {
  const meetings = new Map<string, Meeting>();
  const chosen = games.filter(({ xot }) => !xot);
  for (const { from, move, games: found } of findDepartures(makeRepertoire(record), chosen)) {
    const [line, moves] = from.color === side ? [from.line, from.moves] : [from.line + move, []];
    meetings.set(line, { line, moves, games: (meetings.get(line)?.games ?? 0) + found.length });
  }
  return [...meetings.values()].sort((a, b) => b.games - a.games);
}
