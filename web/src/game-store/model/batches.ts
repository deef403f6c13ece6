// Each change to the games is a function from one list of batches to the next. A batch that it
// leaves alone stays the same object, so that only the changed ones are written.
import type { GameRecord } from 'flipline/formats';
import { withComputerTags } from './computer-game.ts';
import { gameIds } from './game-id.ts';
import { type PackedRecord, pack } from './packed-record.ts';

export interface StoredGame extends PackedRecord {
  readonly id: string;
  /** Its place in the file that it came from, from 1. */
  readonly number: number;
  /** When the user last edited its details, in milliseconds. */
  readonly edited?: number;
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
    if ('own' in row) return withPackedNotes(row);
    const own = row.source === SINGLE;
    // The id ends with the number of games in the batches before it.
    const before = Number(row.id.split('.')[1]);
    const games = row.games.flatMap((game, index) => {
      const record = game && own ? withComputerTags(game) : game;
      return record ? [{ id: idOf(record), number: before + index + 1, ...pack(record) }] : [];
    });
    return { ...row, own, games };
  });
}

/** Version 2 kept a game's tree in its record. */
function withPackedNotes(batch: Batch): Batch {
  if (!batch.games.some(({ record }) => record.tree)) return batch;
  return { ...batch, games: batch.games.map((game) => ({ ...game, ...pack(game.record) })) };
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

export function replaceGames(batches: Batch[], byId: ReadonlyMap<string, StoredGame>): Batch[] {
  return batches.map((batch) => {
    if (!batch.games.some(({ id }) => byId.has(id))) return batch;
    return { ...batch, games: batch.games.map((game) => byId.get(game.id) ?? game) };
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

export function gamesOf(batches: Batch[]): StoredGame[] {
  return batches.flatMap(({ games }) => games);
}
