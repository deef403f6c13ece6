// The page's half of a backup: the items and the settings. The worker has the games.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { proxy, type Remote } from 'comlink';
import * as v from 'valibot';
import { collectionOf, nameOfItem, unsavedItems } from '../../storage/collection.ts';
import type { Item } from '../../storage/database.ts';
import { keyOf, readKind } from '../../storage/items.ts';
import { JOURNAL } from '../../storage/journal.ts';
import { read, sharedKeys, writeShared } from '../../storage/stored.ts';
import {
  BACKUP_VERSION,
  type BackupFault,
  type Damaged,
  LARGEST_BACKUP,
  LARGEST_USUAL_FILE,
} from '../model/backup-format.ts';
import { REMADE_KINDS } from '../model/kinds.ts';
import type { RestoredGames } from '../worker/backup.ts';
import type { GameStore } from '../worker/store.ts';

type OnProgress = (share: number) => void;

/** These settings describe one browser, and would be wrong in another. */
const LOCAL_SETTINGS = [JOURNAL, 'review-all', 'last-backup', 'storage-warning'];
const isPortable = (key: string): boolean => !LOCAL_SETTINGS.some((start) => key.startsWith(start));

const MY_NAMES = 'my-names';
const NAMES = v.array(v.string());
/** Few enough that checking and storing them does not hold up the page. */
const ITEMS_AT_ONCE = 100;

const myNames = (): string[] => read('localStorage', MY_NAMES, NAMES) ?? [];

/** Without `archives` it holds the user's own work alone. */
export async function makeBackup(
  store: Remote<GameStore>,
  archives: boolean,
  onProgress: OnProgress,
): Promise<Blob> {
  const games = await store.backUpGames(archives ? undefined : myNames(), proxy(onProgress));
  const lines = new Map<string, string | undefined>();
  const take = (items: Iterable<Item>): void => {
    for (const item of items) lines.set(keyOf(item), lineOf(item, archives));
  };
  try {
    for await (const items of readKind()) take(items);
  } catch (error) {
    // Where storage is denied, all that there is lies in memory. Any other failure would leave gaps.
    if (lines.size > 0) throw error;
  }
  take(unsavedItems.values());

  const items = [...lines.values()].filter((line) => line !== undefined);
  const keys = sharedKeys('').filter(isPortable).sort();
  const header = {
    fliplineBackup: BACKUP_VERSION,
    lines: 1 + games.lines + items.length,
    settings: Object.fromEntries(keys.map((key) => [key, read('localStorage', key, v.unknown())])),
  };
  return new Blob([`${JSON.stringify(header)}\n`, games.text, ...items]);
}

function lineOf({ value, ...item }: Item, archives: boolean): string | undefined {
  if (value === undefined) return undefined;
  if (!(value instanceof Uint8Array)) return `${JSON.stringify({ ...item, value })}\n`;
  if (!archives && value.length > LARGEST_USUAL_FILE) return undefined;
  return `${JSON.stringify({ ...item, bytes: toBase64(value) })}\n`;
}

export interface Restored extends Pick<RestoredGames, 'games' | 'damaged' | 'saved'> {
  /** How many were new here, or newer than the copy here. */
  items: number;
  /** The older items that the backup replaced. */
  replaced: Item[];
}

/**
 * Adds a backup to what is here. It removes nothing, and a second time changes nothing. Each item
 * is checked by its `Collection`, so every screen must have loaded.
 */
export async function restoreBackup(
  store: Remote<GameStore>,
  file: Blob,
  onProgress: OnProgress,
): Promise<Restored | BackupFault> {
  if (file.size > LARGEST_BACKUP) return { fault: 'too-large' };
  const read: RestoredGames | BackupFault = await store.restoreGames(file, proxy(onProgress));
  if ('fault' in read) return read;

  const { games, damaged, saved } = read;
  const restored: Restored = { games, damaged, saved, items: 0, replaced: [] };
  let bytesLeft = read.items.reduce((sum, { line }) => sum + line.length, 0);
  for (let first = 0; first < read.items.length; first += ITEMS_AT_ONCE) {
    onProgress(1 - bytesLeft / file.size);
    const part = read.items.slice(first, first + ITEMS_AT_ONCE);
    const items = part.flatMap((item) => readItem(item, damaged));
    for (const [kind, ofKind] of Map.groupBy(items, ({ kind }) => kind)) {
      const merged = await collectionOf(kind).merge(ofKind);
      restored.items += merged.taken;
      restored.replaced.push(...merged.replaced);
      restored.saved &&= merged.saved;
    }
    for (const { line } of part) bytesLeft -= line.length;
  }
  restoreSettings(read.settings);
  return restored;
}

function readItem({ id, line }: RestoredGames['items'][number], damaged: Damaged[]): Item[] {
  const { kind, changed, value, bytes } = JSON.parse(line);
  try {
    const item = { kind, id, changed, value: bytes === undefined ? value : fromBase64(bytes) };
    if (collectionOf(kind).canRead(item)) return [item];
  } catch {
    // Its bytes are not base64.
  }
  if (!REMADE_KINDS.includes(kind)) damaged.push({ kind, name: nameOfItem({ id, value }) });
  return [];
}

/** A setting that was chosen in this browser stays. The two lists of the user's names are joined. */
function restoreSettings(settings: Record<string, unknown>): void {
  const chosenHere = new Set(sharedKeys(''));
  for (const [key, value] of Object.entries(settings)) {
    if (key === MY_NAMES && v.is(NAMES, value)) {
      writeShared(key, [...new Set([...myNames(), ...value])]);
    } else if (isPortable(key) && !chosenHere.has(key)) writeShared(key, value);
  }
}
