import type { GameRecord } from 'flipline/formats';
import { t } from '../i18n/index.ts';
import { download } from '../state/download.ts';
import { offerUndo } from '../state/undo.ts';
import { Collection } from '../storage/collection.ts';
import { warnUnsaved } from './backup.ts';
import type { StoredGame } from './batches.ts';
import { ask } from './client.ts';
import type { ComputerWords } from './computer-game.ts';
import { RECORD } from './record-schema.ts';
import type { Selection } from './search.ts';
import type { NamedRecord } from './source-tags.ts';

/** Finished games on their way to the worker, which a reload may stop before it has started. */
const unfiled = new Collection('unfiled-games', RECORD);

/** Files a game that was played here. A second ending under the same id replaces the first. */
export async function keepGame(id: string, record: GameRecord): Promise<void> {
  void unfiled.set(id, record);
  const saved = await ask((library) => library.keep(id, record));
  if (saved) await unfiled.set(id, undefined);
  else if (saved === false) warnUnsaved();
}

export async function fileUnfiledGames(): Promise<void> {
  for (const [id, record] of await unfiled.load()) await keepGame(id, record);
}

export async function loadGame(id: string): Promise<StoredGame | undefined> {
  return (await ask((library) => library.games({ ids: [id] })))?.[0];
}

export async function deleteGames(selection: Selection, text: () => string): Promise<void> {
  const done = await ask((library) => library.remove(selection));
  if (!done) return;
  if (!done.saved) warnUnsaved();
  offerUndo(text, async () => {
    if ((await ask((library) => library.restore(done.removal))) === false) warnUnsaved();
  });
}

export async function setOwn(source: string, own: boolean): Promise<void> {
  if ((await ask((library) => library.setOwn(source, own))) === false) warnUnsaved();
}

export async function exportGames(
  selection: Selection,
  studies: NamedRecord[] = [],
): Promise<void> {
  const file = await ask((library) => library.export(selection, computerWords(), studies));
  if (file) download('flipline-games.jsonl', file);
}

export function computerWords(): ComputerWords {
  return { you: t().game.you, level: t().game.computerAt('#') };
}
