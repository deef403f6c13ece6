/** Holds the games, off the page's thread: an archive takes seconds to read and to store. */
import { expose } from 'comlink';
import { type Exploration, exploreGames } from 'flipline/analysis';
import { type GameRecord, makeGames } from 'flipline/formats';
import { type Batch, OWN } from './database.ts';
import { GameLibrary, type Slot } from './game-library.ts';
import { type ImportReport, importInto, shelve } from './intake.ts';
import { markAsOwn } from './own-mark.ts';
import { type Found, type Query, searchBatches } from './search.ts';

const LISTED_GAMES = 8;

const shelf = new GameLibrary();
/** What `restoreSource` puts back. */
const removed = new Map<string, Batch[]>();

/** Oldest first. */
function gamesOf(batches: Batch[]): GameRecord[] {
  return batches.toReversed().flatMap(({ games }) => games.filter((game) => game !== null));
}

/** A boolean answer tells whether storage took the change. */
const library = {
  import(input: string | File[], onProgress: (count: number) => void): Promise<ImportReport> {
    return importInto(shelf, input, onProgress);
  },

  async keep(record: GameRecord): Promise<boolean> {
    return (await shelve(shelf, [record], OWN)).saved;
  },

  set(slot: Slot, game: GameRecord | null): Promise<boolean> {
    return shelf.set(slot, game);
  },

  async removeSource(source: string): Promise<boolean> {
    const batches = (await shelf.batches()).filter((batch) => batch.source === source);
    removed.set(source, batches);
    return shelf.remove(batches);
  },

  restoreSource(source: string): Promise<boolean> {
    return shelf.add(removed.get(source) ?? []);
  },

  async search(query: Query): Promise<Found> {
    return searchBatches(await shelf.batches(), query);
  },

  /** What the imported collections played in a position; `null` if there are none. */
  async explore(position: string): Promise<Exploration | null> {
    const games = gamesOf((await shelf.batches()).filter(({ source }) => source !== OWN));
    return games.length > 0 ? exploreGames(games, position, { list: LISTED_GAMES }) : null;
  },

  /** JSON is the one format that holds all of a record. */
  async exportAll(): Promise<File> {
    const parts = (await shelf.batches()).toReversed().map((batch) => {
      const games = gamesOf([batch]);
      return makeGames(batch.source === OWN ? games.map(markAsOwn) : games, 'json');
    });
    return new File(parts, 'flipline-games.jsonl');
  },
};

export type Library = typeof library;

expose(library);
