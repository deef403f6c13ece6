// A backup is JSON lines: a header with the settings, then a line for each batch and for each item.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { type GameRecord, toGame, treeToRecord } from 'flipline/formats';
import * as v from 'valibot';
import { database, type Item } from '../../storage/database.ts';
import { changeItems } from '../../storage/items.ts';
import { type Batch, gamesOf } from '../model/batches.ts';
import { RECORD } from '../model/record-schema.ts';
import { mergeInto } from './intake.ts';
import type { StoredGames } from './stored-games.ts';

const VERSION = 2;
const FIRST_BYTES = '{"fliplineBackup":';

const HEADER = v.object({ lines: v.number(), settings: v.record(v.string(), v.unknown()) });

const BATCH = v.object({
  id: v.string(),
  source: v.string(),
  own: v.boolean(),
  added: v.number(),
  games: v.array(v.object({ id: v.string(), number: v.number(), record: RECORD })),
});

const ITEM = { kind: v.string(), id: v.string(), changed: v.number() };

const LINE = v.union([
  BATCH,
  v.object({ ...ITEM, bytes: v.string() }),
  v.object({ ...ITEM, value: v.unknown() }),
]);

/** What only the page can reach. */
export interface PageData {
  settings: Record<string, unknown>;
  unsaved: Item[];
}

export interface Restored {
  /** What was new here, or newer than the copy here. */
  games: number;
  items: number;
  /** The copies that gave way. */
  replaced: Item[];
  settings: PageData['settings'];
  saved: boolean;
}

/** Why a backup was refused. Nothing of it was stored. */
export type BackupFault = { fault: 'newer' | 'cut-off' } | { fault: 'damaged'; line: number };

export async function makeBackup(store: StoredGames, page: PageData): Promise<Blob> {
  // Where storage is denied, all that there is lies in memory.
  const stored = await database().then(
    (opened) => opened.getAll('items'),
    () => [],
  );
  const latest = new Map([...stored, ...page.unsaved].map((one) => [`${one.kind}.${one.id}`, one]));
  const items = [...latest.values()]
    .filter(({ value }) => value !== undefined)
    .map(({ value, ...item }) =>
      value instanceof Uint8Array ? { ...item, bytes: toBase64(value) } : { ...item, value },
    );
  const rows = [...(await store.batches()), ...items];
  const header = { fliplineBackup: VERSION, lines: rows.length + 1, settings: page.settings };
  return new Blob([header, ...rows].map((row) => `${JSON.stringify(row)}\n`));
}

export async function isBackup(file: Blob): Promise<boolean> {
  // Reading as text drops a byte-order mark, which takes three bytes more.
  return (await file.slice(0, FIRST_BYTES.length + 3).text()).startsWith(FIRST_BYTES);
}

/** Adds a backup to what is here. It removes nothing, and a second time changes nothing. */
export async function restoreBackup(
  store: StoredGames,
  file: Blob,
): Promise<Restored | BackupFault> {
  const backup = parseBackup(await file.text());
  if ('fault' in backup) return backup;

  const merged = await mergeInto(store, backup.batches);
  const games = gamesOf(backup.batches).length - merged.known.size + merged.completed;
  const { settings } = backup;
  const replaced: Item[] = [];
  let items = 0;
  try {
    await changeItems(backup.items, (item, stored) => {
      if (stored && stored.changed >= item.changed) return undefined;
      if (stored) replaced.push(stored);
      items++;
      return item;
    });
    return { games, items, replaced, settings, saved: merged.saved };
  } catch {
    return { games, items: 0, replaced: [], settings, saved: false };
  }
}

interface Backup extends Pick<PageData, 'settings'> {
  batches: Batch[];
  items: Item[];
}

function parseBackup(text: string): Backup | BackupFault {
  const lines = text.split('\n');
  let line = 1;
  try {
    const header = JSON.parse(lines[0]);
    if (header.fliplineBackup > VERSION) return { fault: 'newer' };
    const { settings, lines: promised } = v.parse(HEADER, header);
    if (lines.filter((one) => one.trim()).length < promised) return { fault: 'cut-off' };

    const backup: Backup = { settings, batches: [], items: [] };
    for (line = 2; line <= lines.length; line++) {
      if (!lines[line - 1].trim()) continue;
      const row = v.parse(LINE, JSON.parse(lines[line - 1]));
      if ('games' in row) {
        for (const { record } of row.games) checkMoves(record);
        backup.batches.push(row);
      } else if ('bytes' in row) {
        const { bytes, ...item } = row;
        backup.items.push({ ...item, value: fromBase64(bytes) });
      } else backup.items.push(row);
    }
    return backup;
  } catch {
    return { fault: 'damaged', line };
  }
}

function checkMoves(record: GameRecord): void {
  toGame(record);
  if (record.tree) treeToRecord(record.tree, record.start);
}
