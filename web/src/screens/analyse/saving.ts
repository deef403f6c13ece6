import type { GameRecord } from 'flipline/formats';
import { drillLine } from '../../game/entrances/practise.ts';
import type { Line } from '../../game/line.ts';
import { lineAsStudy, type Study, studies, studyName, titleOf } from '../../game/studies.ts';
import { notifySaved } from '../../game-store/page/backup.ts';
import { t } from '../../i18n/analyse.ts';
import { offerUndo } from '../../state/undo.ts';
import { newId } from '../../storage/database.ts';
import { drafts, edit, notebook, recordOf } from './notebook.ts';

/** Makes the board a study, or renames the one that it is. */
export async function saveStudy(name: string, asCopy = false): Promise<void> {
  const before = notebook.value;
  const saved = await edit({
    name,
    isStudy: true,
    copyOf: undefined,
    ...(asCopy && { id: newId() }),
  });
  if (saved && !before.isStudy) await drafts.set(before.id, undefined);
  notifySaved(saved, { text: t().studies.saved });
  if (before.isStudy && !asCopy && name !== before.name) {
    offerUndo(
      () => t().studies.renamed(name),
      () => rename(before.id, before.name),
      { quiet: true },
    );
  }
}

async function rename(id: string, name: string): Promise<void> {
  const study = await studies.get(id);
  if (study) await studies.set(id, { ...study, name, changed: Date.now() });
}

/** Stores the working copy of a repertoire as the repertoire. */
export async function saveRepertoire(id: string): Promise<void> {
  const copy = notebook.value;
  const saved = await replaceRecord(id, recordOf(copy));
  notifySaved(saved, { text: t().studies.updated(titleOf(id, '')) });
  if (!saved || notebook.value.changed !== copy.changed) return;
  notebook.value = { ...notebook.value, changed: 0 };
  await drafts.set(copy.id, undefined);
}

async function replaceRecord(id: string, record: GameRecord): Promise<boolean> {
  const old = await studies.get(id);
  if (old)
    offerUndo(
      () => t().studies.updated(titleOf(id, '')),
      () => replaceRecord(id, old.record),
      { quiet: true },
    );
  return studies.set(id, { name: '', record, changed: Date.now() });
}

export async function saveLine(line: Line): Promise<void> {
  const [id, study] = lineAsStudy(line);
  // The line that was saved under this id may have grown into a study since.
  const kept = await studies.get(id);
  const saved =
    kept?.record.moves === study.record.moves
      ? await studies.set(id, kept)
      : await studies.set(kept ? newId() : id, study);
  const action = { label: t().analyse.practise, run: () => drillLine(line) };
  notifySaved(saved, { text: t().analyse.saved, action });
}

export async function deleteStudy(id: string, study: Study, isStudy: boolean): Promise<void> {
  const restore = await (isStudy ? studies : drafts).remove(id);
  offerUndo(() => t().studies.deleted(studyName(study, id)), restore);
}
