// The calls that change the stored games. In each answer, `saved` tells whether storage took it.
import type { GameRecord } from 'flipline/formats';
import { newId } from '../../storage/database.ts';
import {
  addGames,
  type Batch,
  filterGames,
  gamesOf,
  replaceGames,
  SINGLE,
  type StoredGame,
} from '../model/batches.ts';
import { withoutTags } from '../model/computer-game.ts';
import { type DetailsEdit, editDetails } from '../model/details.ts';
import { gameIds } from '../model/game-id.ts';
import type { PackedRecord } from '../model/packed-record.ts';
import { dropOrphans, putBack } from './derived.ts';
import { type Selection, select } from './search.ts';
import type { StoredGames } from './stored-games.ts';

interface Saved {
  saved: boolean;
}

interface Undoable extends Saved {
  /** The number to give to `undo`. */
  undo: number;
}

export interface ChangeCalls {
  /** Stores a game that was played here, in place of any earlier ending of it. */
  keep(id: string, game: PackedRecord): Promise<Saved>;
  /** Stores a game as the user's own, unless it is here already. */
  add(game: PackedRecord): Promise<Saved & { game: StoredGame }>;
  edit(id: string, edit: DetailsEdit): Promise<Undoable>;
  remove(selection: Selection): Promise<Undoable>;
  undo(number: number): Promise<Saved>;
  setOwn(source: string, own: boolean): Promise<Saved>;
}

export function changeCalls(games: StoredGames): ChangeCalls {
  /** What a removal took away stays in the worker, as it may be a whole archive. */
  const undos: (() => Promise<boolean>)[] = [];

  function changeRecord(id: string, change: (record: GameRecord) => GameRecord): Promise<boolean> {
    const now = Date.now();
    return games.change((all) => {
      const game = gamesOf(all).find((one) => one.id === id);
      if (!game) return all;
      const edited = Math.max(now, (game.edited ?? 0) + 1);
      return replaceGames(all, new Map([[id, { ...game, record: change(game.record), edited }]]));
    });
  }

  return {
    async keep(id, packed): Promise<Saved> {
      const game = { id, number: 1, ...packed };
      const batch = { ...ownBatch(game), id };
      const replaced = new Map([[id, game]]);
      return { saved: await games.change((all) => addGames(replaceGames(all, replaced), [batch])) };
    },

    async add(packed): Promise<Saved & { game: StoredGame }> {
      const game = { id: gameIds()(packed.record), number: 1, ...packed };
      const { saved, known } = await games.merge([ownBatch(game)]);
      return { saved, game: known.get(game.id) ?? game };
    },

    async edit(id, edit): Promise<Undoable> {
      let before: GameRecord | undefined;
      const saved = await changeRecord(id, (record) => {
        before ??= record;
        return editDetails(record, edit);
      });
      const undo = (): Promise<boolean> =>
        changeRecord(id, (record) => (before ? revert(record, before, edit) : record));
      return { saved, undo: undos.push(undo) - 1 };
    },

    async remove(selection): Promise<Undoable> {
      const removed = select(await games.batches(), selection);
      const ids = new Set(gamesOf(removed).map(({ id }) => id));
      const saved = await games.change((all) => filterGames(all, ({ id }) => !ids.has(id)));
      const derived = await dropOrphans(games);
      const undo = async (): Promise<boolean> => {
        const merged = await games.merge(removed);
        return (await putBack(derived, merged)) && merged.saved;
      };
      return { saved, undo: undos.push(undo) - 1 };
    },

    async undo(number): Promise<Saved> {
      return { saved: await undos[number]() };
    },

    async setOwn(source, own): Promise<Saved> {
      const mark = (batch: Batch): Batch =>
        batch.source === source && batch.own !== own ? { ...batch, own } : batch;
      return { saved: await games.change((all) => all.map(mark)) };
    },
  };
}

function ownBatch(game: StoredGame): Batch {
  return { id: newId(), source: SINGLE, own: true, added: Date.now(), games: [game] };
}

/** Takes back what an edit changed, where nothing has changed it again since. */
function revert(now: GameRecord, before: GameRecord, edit: DetailsEdit): GameRecord {
  const after = editDetails(before, edit);
  const undone = <Fields extends object>(current: Fields, old: Fields, edited: Fields): Fields => {
    const keys = Object.keys({ ...current, ...old }) as (keyof Fields)[];
    const entries = keys.map((key) => {
      const isUntouched = JSON.stringify(current[key]) === JSON.stringify(edited[key]);
      return [key, isUntouched ? old[key] : current[key]];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
  const tags = undone(now.tags ?? {}, before.tags ?? {}, after.tags ?? {});
  return withoutTags({ ...undone(now, before, after), tags });
}
