// The players of the stored games.
import { foldName, matchNames, nameKey } from 'flipline/analysis';
import type { StoredGame } from '../model/batches.ts';
import { wordsOf } from './search.ts';

const MOST_PLAYERS = 12;
const MOST_MEANT = 3;

/** Each spelling's number of games, the busiest first. */
export function countPlayers(games: readonly StoredGame[]): [name: string, games: number][] {
  const counts = new Map<string, number>();
  for (const { record } of games) {
    for (const name of [record.black, record.white]) {
      if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** To complete a name as it is typed: the busiest players whose names hold each word so far. */
export function findPlayers(games: StoredGame[], text: string): string[] {
  const words = wordsOf(text);
  return countPlayers(games)
    .map(([name]) => name)
    .filter((name) => words.every((word) => foldName(name).includes(word)))
    .slice(0, MOST_PLAYERS);
}

export interface NameUse {
  name: string;
  games: number;
  /** If no game has the whole name, the players that it may have meant. */
  meant: string[];
}

export function usesOfNames(games: StoredGame[], names: string[]): NameUse[] {
  const counts = new Map(countPlayers(games));
  return names.map((name) => {
    const meant = matchNames(name, [...counts.keys()]);
    const spellings = meant.filter((other) => nameKey(other) === nameKey(name));
    const total = spellings.reduce((sum, spelling) => sum + (counts.get(spelling) ?? 0), 0);
    return { name, games: total, meant: total > 0 ? [] : meant.slice(0, MOST_MEANT) };
  });
}
