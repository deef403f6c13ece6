// A backup by the share sheet, from a phone to a laptop.

import { t } from '../../i18n/backup.ts';
import { warn } from '../../state/notices.ts';
import { MEGABYTE } from '../model/backup-format.ts';
import { downloadBackup, lastBackup, prepareBackup } from './backup.ts';

/** Chrome shares no more. */
const LARGEST_SENT = 50 * MEGABYTE;

/** Chrome shares only the types of file that it knows. A backup is recognised by its content. */
const asText = (file: File): File =>
  new File([file], file.name.replace(/\.jsonl$/, '.txt'), { type: 'text/plain' });

export function canSendFiles(): boolean {
  return navigator.canShare?.({ files: [asText(new File(['{}'], 'backup.jsonl'))] }) ?? false;
}

export async function sendBackup(archives: boolean): Promise<void> {
  const file = await prepareBackup(archives);
  if (!file) return;
  if (file.size > LARGEST_SENT) {
    offerToSave(file, () => t().data.tooLargeToSend(Math.round(file.size / MEGABYTE)));
  } else if (!(await share(file))) {
    // The share sheet opens only just after a tap, and making the file may have taken too long.
    const run = async (): Promise<void> => {
      if (!(await share(file))) offerToSave(file, () => t().data.notSent);
    };
    warn('backup', () => ({ text: t().data.ready, action: { label: t().data.send, run } }));
  }
}

/** Returns false if the browser refused. A user who closes the sheet needs no further word. */
async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [asText(file)] });
    lastBackup.value = Date.now();
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

function offerToSave(file: File, why: () => string): void {
  const run = (): void => downloadBackup(file);
  warn('backup', () => ({
    text: why(),
    detail: t().data.saveInstead,
    action: { label: t().backup.save, run },
  }));
}
