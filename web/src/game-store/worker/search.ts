import { makeSquare, parseSquare } from 'flipline';
import { foldName } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { type Batch, filterGames, type StoredGame } from '../model/batches.ts';
import { makeSideFinder } from '../model/users-games.ts';

/** Which games are meant. Each field that is given narrows it. */
export interface Selection {
  /** Words that must each be in a name, the event or the date, and moves that begin the game. */
  text?: string;
  source?: string;
  /** The user's own games, or the masters'. */
  own?: boolean;
  /** With `own: true`, games under these names count too, wherever they came from. */
  names?: string[];
  ids?: string[];
}

export interface Query extends Selection {
  limit: number;
  /** Lists the games in the order of `ids`. */
  ranked?: boolean;
}

export interface ListedGame extends StoredGame {
  source: string;
}

export interface Found {
  /** The first `limit` of `total` matches. */
  games: ListedGame[];
  total: number;
  /** Every source, whether its games match or not. */
  sources: Map<string, { own: boolean }>;
}

const MOVES = /^(?:[a-z]\d\d?)+$/;
const MOVE_NUMBER = /(?<!\S)\d\d?\.(?=\s*[a-z]\d)/g;
const MOST_PLAYERS = 12;

export function select(batches: Batch[], selection: Selection): Batch[] {
  const { text = '', source, own, names = [], ids } = selection;
  const byName = own && names.length > 0;
  const chosen = batches.filter(
    (batch) =>
      batch.source === (source ?? batch.source) && (byName || batch.own === (own ?? batch.own)),
  );
  if (!text && !ids && !byName) return chosen;

  const matches = matcher(text);
  const wanted = ids && new Set(ids);
  const sideIn = makeSideFinder(names);
  return filterGames(
    chosen,
    ({ id, record }, batch) =>
      (wanted?.has(id) ?? true) &&
      (!byName || batch.own || sideIn(record) !== undefined) &&
      matches(record),
  );
}

export function searchBatches(batches: Batch[], query: Query): Found {
  const { limit, ranked, ids = [] } = query;
  const games: ListedGame[] = [];
  let total = 0;
  for (const { games: matches, source } of select(batches, query)) {
    const listed = ranked ? matches : matches.slice(0, limit - games.length);
    games.push(...listed.map((game) => ({ ...game, source })));
    total += matches.length;
  }
  if (ranked) {
    const ranks = new Map(ids.map((id, rank) => [id, rank]));
    games.sort((a, b) => (ranks.get(a.id) ?? 0) - (ranks.get(b.id) ?? 0));
  }
  const sources = new Map(batches.map(({ source, own }) => [source, { own }]));
  return { games: games.slice(0, limit), total, sources };
}

/** Each player's number of games, the busiest first. */
export function countPlayers(games: readonly StoredGame[]): [name: string, games: number][] {
  const counts = new Map<string, number>();
  for (const { record } of games) {
    for (const name of [record.black, record.white]) {
      if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** The busiest players whose names hold each word of a text. */
export function findPlayers(games: StoredGame[], text: string): string[] {
  const words = wordsOf(text);
  return countPlayers(games)
    .map(([name]) => name)
    .filter((name) => words.every((word) => foldName(name).includes(word)))
    .slice(0, MOST_PLAYERS);
}

function wordsOf(text: string): string[] {
  return (
    foldName(text)
      .replace(MOVE_NUMBER, '')
      .match(/[^\s,、]+/g) ?? []
  );
}

function matcher(text: string): (record: GameRecord) => boolean {
  const words = wordsOf(text);
  const [moves, others] = [true, false].map((wanted) =>
    words.filter((word) => MOVES.test(word) === wanted),
  );
  const hasOthers = holdsWords(others);
  // A name such as "r2d2" looks like moves.
  const hasMovesAsWords = holdsWords(moves);
  const begins = beginsWith(moves.join(''));
  return (record) => hasOthers(record) && (hasMovesAsWords(record) || begins(record));
}

function holdsWords(words: string[]): (record: GameRecord) => boolean {
  const tests = words.map((word) => remembering((field) => foldName(field).includes(word)));
  return ({ black, white, event, date }) =>
    tests.every((holds) => holds(black) || holds(white) || holds(event) || holds(date));
}

function beginsWith(line: string): (record: GameRecord) => boolean {
  const bySize = new Map<number, string[]>();
  return ({ moves, size }) => {
    const mirrors = bySize.get(size) ?? mirrorLines(line, size);
    bySize.set(size, mirrors);
    // On a large board, a1 must not find a10.
    return mirrors.some((one) => moves.startsWith(one) && !/\d/.test(moves.charAt(one.length)));
  };
}

/** A line in the four symmetries that leave the usual start as it is. */
function mirrorLines(line: string, size: number): string[] {
  const squares = (line.match(/[a-z]\d+/g) ?? []).map((name) => parseSquare(name, size));
  if (!squares.every((square) => square !== undefined)) return [];
  const flipped = squares.map((square) => (square % size) * size + Math.floor(square / size));
  return [squares, flipped]
    .flatMap((one) => [one, one.map((square) => size ** 2 - 1 - square)])
    .map((one) => one.map((square) => makeSquare(square, size)).join(''));
}

/** An archive repeats a few thousand names, so each is tested once. */
function remembering(test: (field: string) => boolean): (field: string | null) => boolean {
  const answers = new Map<string | null, boolean>([[null, false]]);
  return (field) => {
    const answer = answers.get(field) ?? test(field ?? '');
    answers.set(field, answer);
    return answer;
  };
}
