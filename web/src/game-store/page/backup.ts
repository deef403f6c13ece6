import * as v from 'valibot';
import { localDate } from '../../i18n/dates.ts';
import { t } from '../../i18n/index.ts';
import { download } from '../../state/download.ts';
import { type Notice, notify, warn, withdraw } from '../../state/notices.ts';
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
    warn('unreadable', () => {
      const { damaged, faults, refused } = t().backup;
      const detail = restored.fault === 'damaged' ? damaged(restored.line) : faults[restored.fault];
      return { text: refused(file.name), detail };
    });
    return;
  }
  withdraw('unreadable');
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
  warn(
    'storage',
    () => ({
      text: t().storage.refused,
      detail: t().storage.keepTab,
      action: { label: t().backup.save, run: saveBackup },
    }),
    { everywhere: true },
  );
}

/** Says that something was saved only if it was. */
export function notifySaved(saved: boolean, notice: Notice): void {
  if (saved) notify(notice);
  else warnUnsaved();
}
