// A backup is JSON lines: a header with the settings, then a line for each batch and for each item.
import type { ItemKey } from '../../storage/items.ts';

export const BACKUP_VERSION = 3;

export const MEGABYTE = 2 ** 20;
/** A browser holds no longer text. All of WTHOR takes 65 MB. */
export const LARGEST_BACKUP = 500 * MEGABYTE;
/** A file of the user's, such as an opening book, goes with the archives if it is larger. */
export const LARGEST_USUAL_FILE = MEGABYTE;

/** Why a backup was refused. Nothing of it was stored. */
export type BackupFault =
  { fault: 'newer' | 'cut-off' | 'too-large' } | { fault: 'damaged'; line: number };

/** A game or an item that cannot be read. A game has the kind `games`. */
export interface Damaged extends Pick<ItemKey, 'kind'> {
  name: string;
}

const FIRST_BYTES = '{"fliplineBackup":';

export async function isBackup(file: Blob): Promise<boolean> {
  // Reading as text drops a byte-order mark, which takes three bytes more.
  return (await file.slice(0, FIRST_BYTES.length + 3).text()).startsWith(FIRST_BYTES);
}
