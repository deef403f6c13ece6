// All that the page can ask of the worker.

import type { Side } from 'flipline';
import {
  type Exploration,
  type ExploreOptions,
  exploreGames,
  type SparringMove,
} from 'flipline/analysis';
import { BookError, convertBook } from 'flipline/book';
import type { GameRecord } from 'flipline/formats';
import type { Fault } from '../../i18n/errors.ts';
import { latestChange } from '../../storage/items.ts';
import type { BackupFault } from '../model/backup-format.ts';
import { type Batch, gamesOf, type StoredGame } from '../model/batches.ts';
import { gameIds } from '../model/game-id.ts';
import { WORK_KINDS } from '../model/kinds.ts';
import { findGame } from '../model/merge.ts';
import { makeGameLines, type RestoredGames, restoreGames, usualGames } from './backup.ts';
import { changeCalls } from './changes.ts';
import { dropOrphans } from './derived.ts';
import { type Exported, type ExportRequest, exportGames } from './export.ts';
import { answerInsights, type InsightsAnswer, type InsightsQuery } from './insights.ts';
import { type ImportReport, importInto } from './intake.ts';
import { type Backlog, backlogOf, type Found, listGames, type Query } from './listing.ts';
import { findPlayers, type NameUse, usesOfNames } from './players.ts';
import { practiseCalls } from './practise.ts';
import { type Meeting, meetingsOf } from './repertoire.ts';
import { type Selection, select } from './search.ts';
import { describePartner, type Partner, type PartnerReport, spar } from './sparring.ts';
import { StoredGames } from './stored-games.ts';

const LISTED_GAMES = 8;

const games = new StoredGames();

const selected = async (selection: Selection): Promise<Batch[]> =>
  select(await games.batches(), selection);

export const store = {
  import(input: string | File[], onProgress: (count: number) => void): Promise<ImportReport> {
    return importInto(games, input, onProgress);
  },

  ...changeCalls(games),

  /** Clears what an earlier release, or a tab that closed, left of deleted games. */
  async tidy(): Promise<void> {
    await dropOrphans(games);
  },

  /** The latest arrivals first. */
  async games(selection: Selection, limit = Infinity): Promise<StoredGame[]> {
    return gamesOf(await selected(selection)).slice(0, limit);
  },

  async idOf(record: GameRecord): Promise<string | undefined> {
    return findGame(await games.batches(), { id: gameIds()(record), number: 1, record })?.id;
  },

  async players(text: string, selection: Selection): Promise<string[]> {
    return findPlayers(gamesOf(await selected(selection)), text);
  },

  async usesOfNames(names: string[]): Promise<NameUse[]> {
    return usesOfNames(gamesOf(await games.batches()), names);
  },

  async backlog(
    selection: Selection,
    reviewed: ReadonlyMap<string, string>,
    inHand?: string,
  ): Promise<Backlog> {
    return backlogOf(await selected(selection), reviewed, inHand);
  },

  async insights(query: InsightsQuery, selection: Selection = {}): Promise<InsightsAnswer> {
    return answerInsights(oldestFirst(await selected(selection)), query);
  },

  async meetings(repertoire: GameRecord, side: Side, selection: Selection): Promise<Meeting[]> {
    return meetingsOf(
      repertoire,
      side,
      gamesOf(await selected(selection)).map(({ record }) => record),
    );
  },

  async describePartner(partner: Partner, side: Side): Promise<PartnerReport> {
    return describePartner(await games.batches(), partner, side);
  },

  async spar(partner: Partner, side: Side, position: string): Promise<SparringMove | null> {
    return spar(await games.batches(), partner, side, position);
  },

  async search(query: Query): Promise<Found> {
    return listGames(await games.batches(), query);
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

  async export(selection: Selection, request: ExportRequest): Promise<Exported> {
    return exportGames(oldestFirst(await selected(selection)), request);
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

  /** With the user's names it takes their own work, and without them every game. */
  async backUpGames(
    myNames: string[] | undefined,
    onProgress: (share: number) => void,
  ): Promise<{ text: Blob; lines: number }> {
    await dropOrphans(games);
    const all = await games.batches();
    return makeGameLines(myNames ? await usualGames(all, myNames) : all, onProgress);
  },

  /** How many games the usual backup leaves out. */
  async countArchived(myNames: string[]): Promise<number> {
    const all = await games.batches();
    return gamesOf(all).length - gamesOf(await usualGames(all, myNames)).length;
  },

  restoreGames(
    file: Blob,
    onProgress: (share: number) => void,
  ): Promise<RestoredGames | BackupFault> {
    return restoreGames(games, file, onProgress);
  },

  /** When the user last made something that only a backup could bring back. 0 if they never have. */
  async latestWork(myNames: string[]): Promise<number> {
    const ofItems = await Promise.all(WORK_KINDS.map(latestChange)).catch(() => []);
    let latest = Math.max(0, ...ofItems);
    for (const { added, games: own } of await usualGames(await games.batches(), myNames)) {
      for (const { edited = 0 } of own) latest = Math.max(latest, added, edited);
    }
    return latest;
  },
};

function oldestFirst(batches: Batch[]): Batch[] {
  return batches.toSorted((a, b) => a.added - b.added);
}

export type GameStore = typeof store;
