import * as v from 'valibot';
import { localDate } from '../../i18n/dates.ts';
import { t } from '../../i18n/index.ts';
import { download } from '../../state/download.ts';
import { type Notice, notify, warn } from '../../state/notices.ts';
import { stored } from '../../storage/stored.ts';
import { LARGEST_BACKUP } from '../model/backup-format.ts';
import { ask } from './client.ts';
import { withProgress } from './progress.ts';

/** When a backup was last saved or sent, in milliseconds. */
export const lastBackup = stored('localStorage', 'last-backup', v.number(), 0);

/** Gives nothing if it failed, which the user has then been told. */
export async function prepareBackup(archives: boolean): Promise<File | undefined> {
  const text = await withProgress(
    () => t().backup.making,
    (show) =>
      ask(async (store) => {
        const { makeBackup } = await import('./backup-file.ts');
        return makeBackup(store, archives, (share) => show({ share }));
      }),
  );
  if (text && text.size > LARGEST_BACKUP) {
    warn('backup', () => ({ text: t().backup.tooLarge, detail: t().backup.leaveOutArchives }));
    return undefined;
  }
  return text && new File([text], `flipline-backup-${localDate()}.jsonl`);
}

export async function saveBackup(archives: boolean): Promise<void> {
  const file = await prepareBackup(archives);
  if (file) downloadBackup(file);
}

export function downloadBackup(file: File): void {
  download(file.name, file);
  lastBackup.value = Date.now();
}

/** The backup that it offers has the archives too, since they may be what was refused. */
export function warnUnsaved(): void {
  warn(
    'storage',
    () => ({
      text: t().storage.refused,
      detail: t().storage.keepTab,
      action: { label: t().backup.save, run: () => saveBackup(true) },
    }),
    { everywhere: true },
  );
}

/** Says that something was saved only if it was. */
export function notifySaved(saved: boolean, notice: Notice): void {
  if (saved) notify(notice);
  else warnUnsaved();
}
