import type { GameRecord } from 'flipline/formats';
import { t } from '../../i18n/index.ts';
import { download } from '../../state/download.ts';
import { offerUndo } from '../../state/undo.ts';
import { Collection } from '../../storage/collection.ts';
import type { StoredGame } from '../model/batches.ts';
import type { ComputerWords } from '../model/computer-game.ts';
import { RECORD } from '../model/record-schema.ts';
import type { NamedRecord } from '../model/source-tags.ts';
import type { Selection } from '../worker/search.ts';
import { warnUnsaved } from './backup.ts';
import { ask } from './client.ts';

/** Finished games on their way to the worker, which a reload may stop before it has started. */
const unfiled = new Collection('unfiled-games', RECORD);

/** Files a game that was played here. A second ending under the same id replaces the first. */
export async function keepGame(id: string, record: GameRecord): Promise<void> {
  void unfiled.set(id, record);
  const saved = await ask((store) => store.keep(id, record));
  if (saved) await unfiled.set(id, undefined);
  else if (saved === false) warnUnsaved();
}

export async function fileUnfiledGames(): Promise<void> {
  for (const [id, record] of await unfiled.load()) await keepGame(id, record);
}

export async function loadGame(id: string): Promise<StoredGame | undefined> {
  return (await ask((store) => store.games({ ids: [id] })))?.[0];
}

export async function deleteGames(selection: Selection, text: () => string): Promise<void> {
  const done = await ask((store) => store.remove(selection));
  if (!done) return;
  if (!done.saved) warnUnsaved();
  offerUndo(text, async () => {
    if ((await ask((store) => store.restore(done.removal))) === false) warnUnsaved();
  });
}

export async function setOwn(source: string, own: boolean): Promise<void> {
  if ((await ask((store) => store.setOwn(source, own))) === false) warnUnsaved();
}

export async function exportGames(
  selection: Selection,
  studies: NamedRecord[] = [],
): Promise<void> {
  const file = await ask((store) => store.export(selection, computerWords(), studies));
  if (file) download('flipline-games.jsonl', file);
}

export function computerWords(): ComputerWords {
  return { you: t().game.you, level: t().game.computerAt('#') };
}
