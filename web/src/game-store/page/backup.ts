import * as v from 'valibot';
import { localDate } from '../../i18n/dates.ts';
import { t } from '../../i18n/index.ts';
import { download } from '../../state/download.ts';
import { type Notice, notify } from '../../state/notices.ts';
import { offerUndo } from '../../state/undo.ts';
import { unsavedItems } from '../../storage/collection.ts';
import { JOURNAL } from '../../storage/journal.ts';
import { read, sharedKeys, writeShared } from '../../storage/stored.ts';
import type { BackupFault, Restored } from '../worker/backup-file.ts';
import { ask } from './client.ts';

export async function saveBackup(): Promise<void> {
  const keys = sharedKeys('').filter((key) => !key.startsWith(JOURNAL));
  const settings = Object.fromEntries(
    keys.sort().map((key) => [key, read('localStorage', key, v.unknown())]),
  );
  const unsaved = [...unsavedItems.values()];
  const file = await ask((store) => store.makeBackup({ settings, unsaved }));
  if (file) download(`flipline-backup-${localDate()}.jsonl`, file);
}

export async function openBackup(file: File): Promise<void> {
  const restored = await ask<Restored | BackupFault>((store) => store.restoreBackup(file));
  const words = t().backup;
  if (!restored) return;
  if ('fault' in restored) {
    const detail =
      restored.fault === 'damaged' ? words.damaged(restored.line) : words.faults[restored.fault];
    notify({ text: words.refused(file.name), detail, lasting: true });
    return;
  }
  const { games, items, replaced, settings, saved } = restored;
  const chosenHere = new Set(sharedKeys(''));
  for (const [key, value] of Object.entries(settings)) {
    if (!chosenHere.has(key)) writeShared(key, value);
  }
  notifySaved(saved, { text: games + items > 0 ? words.restored(games, items) : words.known });
  if (replaced.length > 0) {
    offerUndo(
      () => t().backup.replaced(replaced.length),
      () => ask((store) => store.putItems(replaced)),
    );
  }
}

export function warnUnsaved(): void {
  const action = { label: t().backup.save, run: saveBackup };
  notify({ text: t().storage.refused, detail: t().storage.keepTab, action, lasting: true });
}

/** Says that something was saved only if it was. */
export function notifySaved(saved: boolean, notice: Notice): void {
  if (saved) notify(notice);
  else warnUnsaved();
}
