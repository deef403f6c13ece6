// Each change to the games is a function from one list of batches to the next. It returns the very
// batches that it leaves alone, so that only the others are written.
import { type GameRecord, mergeTrees, treeOf, treeToRecord } from 'flipline/formats';
import { computerGameOf, withComputerTags } from './computer-game.ts';
import { gameIds } from './game-id.ts';

export interface StoredGame {
  readonly id: string;
  /** Its place in the file that it came from, from 1. */
  readonly number: number;
  readonly record: GameRecord;
}

/**
 * Games that arrived together. An archive is stored a few thousand games to a row, since IndexedDB
 * spends far more on each row than on each byte.
 */
export interface Batch {
  readonly id: string;
  /** The files that the games came from, or `SINGLE`. */
  readonly source: string;
  /** Whether these are the user's own games. The others are the masters'. */
  readonly own: boolean;
  readonly added: number;
  readonly games: readonly StoredGame[];
}

/** A row of version 1, in which a deleted game left `null`. */
interface FirstBatch extends Omit<Batch, 'own' | 'games'> {
  readonly games: (GameRecord | null)[];
}

/** The source of games that were played here, pasted, or opened one at a time. */
export const SINGLE = '';

export function upgradeBatches(rows: { id: string }[]): Batch[] {
  const idOf = gameIds();
  return (rows as (Batch | FirstBatch)[]).map((row) => {
    if ('own' in row) return row;
    const own = row.source === SINGLE;
    // The id ends with the number of games in the batches before it.
    const before = Number(row.id.split('.')[1]);
    const games = row.games.flatMap((game, index) => {
      const record = game && own ? withComputerTags(game) : game;
      return record ? [{ id: idOf(record), number: before + index + 1, record }] : [];
    });
    return { ...row, own, games };
  });
}

/** The latest arrivals first, and each in its files' order. */
export function inOrder(batches: Batch[]): Batch[] {
  return batches.toSorted((a, b) => b.added - a.added || (a.id < b.id ? -1 : 1));
}

/** Keeps the games that pass a test, and drops the batches that this empties. */
export function filterGames(
  batches: Batch[],
  keep: (game: StoredGame, batch: Batch) => boolean,
): Batch[] {
  return batches.flatMap((batch) => {
    const games = batch.games.filter((game) => keep(game, batch));
    if (games.length === 0) return [];
    return games.length === batch.games.length ? batch : { ...batch, games };
  });
}

export function replaceRecords(batches: Batch[], records: Map<string, GameRecord>): Batch[] {
  return batches.map((batch) => {
    if (!batch.games.some(({ id }) => records.has(id))) return batch;
    const games = batch.games.map((game) => ({
      ...game,
      record: records.get(game.id) ?? game.record,
    }));
    return { ...batch, games };
  });
}

/** Adds the games whose ids are missing, each to the batch that it came in. */
export function addGames(batches: Batch[], arriving: Batch[]): Batch[] {
  const known = new Set(gamesOf(batches).map(({ id }) => id));
  const byId = new Map(batches.map((batch) => [batch.id, batch]));
  for (const batch of filterGames(arriving, ({ id }) => !known.has(id))) {
    const old = byId.get(batch.id);
    const games = old && [...old.games, ...batch.games].sort((a, b) => a.number - b.number);
    byId.set(batch.id, old && games ? { ...old, games } : batch);
  }
  return [...byId.values()];
}

export interface Merged {
  batches: Batch[];
  /** For each arriving game that was there already, by its id, the stored one as it now is. */
  known: Map<string, StoredGame>;
  /** How many of those gained names, comments or variations. */
  completed: number;
}

/** Adds the games that are new, and completes those that are not. A second time changes nothing. */
export function mergeGames(batches: Batch[], arriving: Batch[]): Merged {
  const known = matchGames(gamesOf(batches), gamesOf(arriving));
  const completed = new Map<string, GameRecord>();
  for (const { id, record } of gamesOf(arriving)) {
    const stored = known.get(id);
    const whole = stored && complete(stored.record, record);
    if (!whole || whole === stored.record) continue;
    completed.set(stored.id, whole);
    known.set(id, { ...stored, record: whole });
  }
  const fresh = filterGames(arriving, ({ id }) => !known.has(id));
  const merged = addGames(replaceRecords(batches, completed), fresh);
  return { batches: merged, known, completed: completed.size };
}

export function gamesOf(batches: Batch[]): StoredGame[] {
  return batches.flatMap(({ games }) => games);
}

/** Pairs games by id, and then by content. No stored game stands for two arriving ones. */
function matchGames(stored: StoredGame[], arriving: StoredGame[]): Map<string, StoredGame> {
  const arrivingIds = new Set(arriving.map(({ id }) => id));
  const arrivingMoves = new Set(arriving.map(({ record }) => record.moves));
  const matches = new Map<string, StoredGame>();
  const byMoves = new Map<string, StoredGame[]>();
  for (const game of stored) {
    const { moves } = game.record;
    if (arrivingIds.has(game.id)) matches.set(game.id, game);
    else if (arrivingMoves.has(moves) && !byMoves.get(moves)?.push(game)) {
      byMoves.set(moves, [game]);
    }
  }
  for (const { id, record } of arriving) {
    const candidates = (!matches.has(id) && byMoves.get(record.moves)) || [];
    const index = candidates.findIndex((game) => isSameGame(game.record, record));
    if (index >= 0) matches.set(id, candidates.splice(index, 1)[0]);
  }
  return matches;
}

const NAMES = ['black', 'white', 'event'] as const;

/** For records with the same moves. One may lack names, as WTHOR does without its name files. */
function isSameGame(a: GameRecord, b: GameRecord): boolean {
  const mayLackNames = a.date !== null && a.result !== null && a.result.text === b.result?.text;
  return (
    a.start === b.start &&
    a.date === b.date &&
    computerGameOf(a)?.level === computerGameOf(b)?.level &&
    NAMES.every((name) => a[name] === b[name] || (mayLackNames && !(a[name] && b[name])))
  );
}

/** The stored record, with whatever only the arriving copy has. */
function complete(stored: GameRecord, arriving: GameRecord): GameRecord {
  if (stored.moves !== arriving.moves) return stored;
  let record = stored;
  for (const name of NAMES) {
    if (arriving[name] && !record[name]) record = { ...record, [name]: arriving[name] };
  }
  if (!arriving.tree) return record;
  const tree = treeOf(record);
  const merged = mergeTrees(tree, arriving.tree);
  return merged === tree ? record : treeToRecord(merged, record.start, record);
}
