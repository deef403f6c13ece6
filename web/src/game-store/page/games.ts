import type { GameRecord } from 'flipline/formats';
import { t } from '../../i18n/index.ts';
import { language } from '../../i18n/language.ts';
import { offerUndo } from '../../state/undo.ts';
import { Collection } from '../../storage/collection.ts';
import { askToPersist } from '../../storage/stored.ts';
import type { ComputerWords } from '../model/computer-game.ts';
import type { DetailsEdit } from '../model/details.ts';
import { pack, unpack } from '../model/packed-record.ts';
import { RECORD } from '../model/record-schema.ts';
import type { Selection } from '../worker/search.ts';
import { warnUnsaved } from './backup.ts';
import { ask } from './client.ts';

/** A stored game, with its comments and variations. */
export interface LoadedGame {
  id: string;
  record: GameRecord;
}

/** Finished games on their way to the worker, which a reload may stop before it has started. */
const unfiled = new Collection('unfiled-games', RECORD);

/** Asks the worker for a change, and warns if storage refused it. */
async function change<T extends { saved: boolean }>(
  question: Parameters<typeof ask<T>>[0],
): Promise<T | undefined> {
  askToPersist();
  const answer = await ask(question);
  if (answer && !answer.saved) warnUnsaved();
  return answer;
}

/** The last filing or withdrawal. Each waits for the one before, as a game can end twice in a moment. */
let filing: Promise<unknown> = Promise.resolve();
const lastEnding = new Map<string, GameRecord>();

/** Files a game that was played here. A second ending under the same id replaces the first. */
export async function keepGame(id: string, record: GameRecord): Promise<void> {
  void unfiled.set(id, record);
  lastEnding.set(id, record);
  const kept = filing.then(() => change((store) => store.keep(id, pack(record))));
  filing = kept;
  if ((await kept)?.saved && lastEnding.get(id) === record) await unfiled.set(id, undefined);
}

export async function fileUnfiledGames(): Promise<void> {
  for (const [id, record] of await unfiled.load()) await keepGame(id, record);
}

/** Files a record as one of the user's games. If it is here already, it completes that copy. */
export async function addGame(record: GameRecord): Promise<LoadedGame | undefined> {
  const added = await change((store) => store.add(pack(record)));
  return added && { id: added.game.id, record: unpack(added.game) };
}

export async function loadGame(id: string): Promise<LoadedGame | undefined> {
  const game = (await ask((store) => store.games({ ids: [id] })))?.[0];
  return game && { id, record: unpack(game) };
}

/** The stored copy of a game, if there is one. */
export async function loadCopyOf(record: GameRecord): Promise<LoadedGame | undefined> {
  const id = await ask((store) => store.idOf(pack(record).record));
  return id ? loadGame(id) : undefined;
}

export async function editGame(id: string, edit: DetailsEdit): Promise<LoadedGame | undefined> {
  const edited = await change((store) => store.edit(id, edit));
  if (!edited) return undefined;
  offerUndo(
    () => t().store.edited,
    () => change((store) => store.undo(edited.undo)),
  );
  return loadGame(id);
}

export async function deleteGames(selection: Selection, text: () => string): Promise<void> {
  const removed = await change((store) => store.remove(selection));
  if (removed) offerUndo(text, () => change((store) => store.undo(removed.undo)));
}

/** Takes back `keepGame`, for a game that goes on after all. Gives the function that undoes this. */
export async function withdrawGame(id: string): Promise<() => unknown> {
  void unfiled.set(id, undefined);
  const removal = filing.then(() => change((store) => store.remove({ ids: [id] })));
  filing = removal;
  const removed = await removal;
  return () => removed && change((store) => store.undo(removed.undo));
}

/** Says whether a source's games are the user's own, or the masters'. */
export async function setOwn(source: string, own: boolean, { quiet = false } = {}): Promise<void> {
  if (!(await change((store) => store.setOwn(source, own)))) return;
  offerUndo(
    () => (own ? t().store.nowMine(source) : t().store.nowMasters(source)),
    () => change((store) => store.setOwn(source, !own)),
    { quiet },
  );
}

export function computerWords(): ComputerWords {
  return { you: t().game.you, level: t().game.computerAt('#'), language: language.value };
}
