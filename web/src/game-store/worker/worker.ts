/** Holds the games, off the page's thread: an archive takes seconds to read and to store. */
import { expose } from 'comlink';
import {
  type Exploration,
  type ExploreOptions,
  exploreGames,
  type SparringMove,
} from 'flipline/analysis';
import { BookError, convertBook } from 'flipline/book';
import { type GameRecord, makeGames } from 'flipline/formats';
import type { Fault } from '../../i18n/errors.ts';
import type { Item } from '../../storage/database.ts';
import { changeItems } from '../../storage/items.ts';
import {
  addGames,
  type Batch,
  filterGames,
  gamesOf,
  replaceRecords,
  SINGLE,
  type StoredGame,
} from '../model/batches.ts';
import { type ComputerWords, withComputerNames } from '../model/computer-game.ts';
import { type NamedRecord, withSourceTags, withStudyTags } from '../model/source-tags.ts';
import { ownGames } from '../model/users-games.ts';
import {
  type BackupFault,
  isBackup,
  makeBackup,
  type PageData,
  type Restored,
  restoreBackup,
} from './backup-file.ts';
import { answerInsights, type InsightsAnswer, type InsightsQuery } from './insights.ts';
import { type ImportReport, importInto } from './intake.ts';
import { practiseCalls } from './practise.ts';
import {
  type Found,
  findPlayers,
  type Query,
  type Selection,
  searchBatches,
  select,
} from './search.ts';
import { describePartner, type Partner, type PartnerReport, spar } from './sparring.ts';
import { StoredGames } from './stored-games.ts';

const LISTED_GAMES = 8;

const games = new StoredGames();
/** What each removal took away. It stays here, as it may be a whole archive. */
const removals: Batch[][] = [];

const selected = async (selection: Selection): Promise<Batch[]> =>
  select(await games.batches(), selection);

/** A boolean answer, and `saved`, tell whether storage took the change. */
const store = {
  import(input: string | File[], onProgress: (count: number) => void): Promise<ImportReport> {
    return importInto(games, input, onProgress);
  },

  /** Stores a game that was played here, in place of any earlier ending of it. */
  keep(id: string, record: GameRecord): Promise<boolean> {
    const game = { id, number: 1, record };
    const batch = { id, source: SINGLE, own: true, added: Date.now(), games: [game] };
    return games.change((all) => addGames(replaceRecords(all, new Map([[id, record]])), [batch]));
  },

  /** `removal` is for `restore`. */
  async remove(selection: Selection): Promise<{ saved: boolean; removal: number }> {
    const removed = await selected(selection);
    const ids = new Set(gamesOf(removed).map(({ id }) => id));
    const saved = await games.change((all) => filterGames(all, ({ id }) => !ids.has(id)));
    return { saved, removal: removals.push(removed) - 1 };
  },

  restore(removal: number): Promise<boolean> {
    return games.change((all) => addGames(all, removals[removal]));
  },

  setOwn(source: string, own: boolean): Promise<boolean> {
    return games.change((all) =>
      all.map((batch) =>
        batch.source === source && batch.own !== own ? { ...batch, own } : batch,
      ),
    );
  },

  /** The latest arrivals first. */
  async games(selection: Selection, limit = Infinity): Promise<StoredGame[]> {
    return gamesOf(await selected(selection)).slice(0, limit);
  },

  async players(text: string, selection: Selection): Promise<string[]> {
    return findPlayers(gamesOf(await selected(selection)), text);
  },

  /** The user's games that have moves to review. */
  async myGames(myNames: string[]): Promise<{ id: string; moves: string }[]> {
    return ownGames(await games.batches(), myNames)
      .filter(({ record }) => record.moves)
      .map(({ id, record }) => ({ id, moves: record.moves }));
  },

  async insights(query: InsightsQuery): Promise<InsightsAnswer> {
    return answerInsights(oldestFirst(await games.batches()), query);
  },

  async describePartner(partner: Partner, side: 'black' | 'white'): Promise<PartnerReport> {
    return describePartner(await games.batches(), partner, side);
  },

  async spar(
    partner: Partner,
    side: 'black' | 'white',
    position: string,
  ): Promise<SparringMove | null> {
    return spar(await games.batches(), partner, side, position);
  },

  async search(query: Query): Promise<Found> {
    return searchBatches(await games.batches(), query);
  },

  /** What some games, by default the masters', played in a position; `null` if there are none. */
  async explore(
    position: string,
    options: ExploreOptions = {},
    selection: Selection = { own: false },
  ): Promise<Exploration | null> {
    const records = gamesOf(oldestFirst(await selected(selection))).map(({ record }) => record);
    if (records.length === 0) return null;
    return exploreGames(records, position, { list: LISTED_GAMES, ...options });
  },

  /** JSON is the one format that holds all of a record. */
  async export(selection: Selection, words: ComputerWords, studies: NamedRecord[]): Promise<Blob> {
    const parts = oldestFirst(await selected(selection)).map((batch) => {
      const named = batch.games.map(({ record }) => withComputerNames(record, words));
      return makeGames(
        named.map((record) => withSourceTags(record, batch)),
        'json',
      );
    });
    return new Blob([...parts, makeGames(studies.map(withStudyTags), 'json')]);
  },

  /** A book of any known format as one of flipline's, less its `illegal` moves. */
  async convertBook(file: File): Promise<{ bytes?: Uint8Array; illegal: number; fault?: Fault }> {
    let illegal = 0;
    try {
      const bytes = await convertBook(file, { name: file.name, onIllegalMove: () => illegal++ });
      return { bytes, illegal };
    } catch (error) {
      if (!(error instanceof BookError)) throw error;
      return {
        illegal,
        fault: { message: error.message, code: error.code, place: { file: file.name } },
      };
    }
  },

  ...practiseCalls(() => games.batches()),

  isBackup,

  makeBackup(page: PageData): Promise<Blob> {
    return makeBackup(games, page);
  },

  restoreBackup(file: Blob): Promise<Restored | BackupFault> {
    return restoreBackup(games, file);
  },

  putItems(items: Item[]): Promise<void> {
    return changeItems(items, (item) => item);
  },
};

function oldestFirst(batches: Batch[]): Batch[] {
  return batches.toSorted((a, b) => a.added - b.added);
}

export type GameStore = typeof store;

expose(store);
