import { drillLine } from '../../game/entrances/practise.ts';
import type { Line } from '../../game/line.ts';
import {
  editStudy,
  lineAsStudy,
  type Study,
  studies,
  studyName,
  titleOf,
} from '../../game/studies.ts';
import { boardTreeOf } from '../../game/tree.ts';
import { notifySaved } from '../../game-store/page/backup.ts';
import { t } from '../../i18n/analyse.ts';
import { offerUndo } from '../../state/undo.ts';
import { newId } from '../../storage/database.ts';
import { drafts, edit, notebook } from './notebook.ts';

/** Makes the board a study, or renames the one that it is. */
export async function saveStudy(name: string, asCopy = false): Promise<void> {
  const before = notebook.value;
  const saved = await edit({
    name,
    isStudy: true,
    base: undefined,
    ...((asCopy || before.base) && { id: newId() }),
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

function rename(id: string, name: string): Promise<boolean> {
  const now = Date.now();
  return studies.update(
    id,
    (study) => study && { ...study, name, changed: Math.max(now, study.changed + 1) },
  );
}

/** Makes the edits on the board in the repertoire itself, which may have changed meanwhile. */
export async function saveRepertoire(): Promise<void> {
  const { id, base, tree, changed } = notebook.value;
  if (!base) return;
  const before = boardTreeOf(base.record);
  const text = (): string => t().studies.updated(titleOf(id, ''));
  const saved = await editStudy(id, before, tree);
  // The draft stays if storage refused the repertoire, or if it has been edited again meanwhile.
  if (saved)
    await drafts.update(id, (draft) => (draft && draft.changed > changed ? draft : undefined));
  notifySaved(saved, { text: text() });
  offerUndo(text, () => editStudy(id, tree, before), { quiet: true });
}

export async function discardChanges(): Promise<void> {
  offerUndo(() => t().studies.discarded, await drafts.remove(notebook.value.id));
}

export async function saveLine(line: Line): Promise<void> {
  const [id, study] = lineAsStudy(line);
  // The line that was saved under this id may have grown into a study since.
  const kept = await studies.get(id);
  const saved =
    kept?.record.moves === study.record.moves
      ? await studies.update(id, (now = kept) => ({ ...now, undrilled: undefined }))
      : await studies.set(kept ? newId() : id, study);
  const action = { label: t().analyse.practise, run: () => drillLine(line) };
  notifySaved(saved, { text: t().analyse.saved, action });
}

export async function deleteStudy(id: string, study: Study, isStudy: boolean): Promise<void> {
  const restore = await (isStudy ? studies : drafts).remove(id);
  offerUndo(() => t().studies.deleted(studyName(study, id)), restore);
}
