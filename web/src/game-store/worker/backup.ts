// The worker's half of a backup: the games. The page adds the items, whose shapes it alone knows.
import type { GameRecord } from 'flipline/formats';
import * as v from 'valibot';
import { readKeys } from '../../storage/items.ts';
import { BACKUP_VERSION, type BackupFault, type Damaged } from '../model/backup-format.ts';
import { type Batch, filterGames, gamesOf, type StoredGame } from '../model/batches.ts';
import { DERIVED_KINDS, REVIEWS } from '../model/kinds.ts';
import { pack, unpack } from '../model/packed-record.ts';
import { RECORD } from '../model/record-schema.ts';
import { makeSideFinder } from '../model/users-games.ts';
import { idsAfter } from './derived.ts';
import type { StoredGames } from './stored-games.ts';

const HEADER = v.object({ lines: v.number(), settings: v.record(v.string(), v.unknown()) });

const GAME = v.object({
  id: v.string(),
  number: v.number(),
  record: v.custom<GameRecord>((value) => v.is(v.object({}), value)),
  notes: v.optional(v.string()),
  edited: v.optional(v.number()),
});

const BATCH = v.object({
  id: v.string(),
  source: v.string(),
  own: v.boolean(),
  added: v.number(),
  games: v.array(GAME),
});

const ITEM = v.object({ kind: v.string(), id: v.string(), changed: v.number() });

/** The user's own games, and those of the archives that they have reviewed or edited. */
export async function usualGames(batches: Batch[], myNames: string[]): Promise<Batch[]> {
  const reviewed = new Set((await readKeys(REVIEWS).catch(() => [])).map(({ id }) => id));
  const sideIn = makeSideFinder(myNames);
  return filterGames(
    batches,
    ({ id, record, edited }, { own }) =>
      own || reviewed.has(id) || Boolean(edited || sideIn(record)),
  );
}

export function makeGameLines(
  batches: Batch[],
  onProgress: (share: number) => void,
): { text: Blob; lines: number } {
  const parts = batches.map((batch, index) => {
    if (batch.games.length > 1) onProgress(index / batches.length);
    return `${JSON.stringify(batch)}\n`;
  });
  return { text: new Blob(parts), lines: parts.length };
}

export interface RestoredGames {
  /** How many were new here, or gained something. */
  games: number;
  damaged: Damaged[];
  settings: Record<string, unknown>;
  /** Each item's line, with the id to store it under. */
  items: { id: string; line: string }[];
  saved: boolean;
}

/** Adds a backup's games to those that are here. */
export async function restoreGames(
  games: StoredGames,
  file: Blob,
  onProgress: (share: number) => void,
): Promise<RestoredGames | BackupFault> {
  const backup = parseBackup(await file.text(), onProgress);
  if ('fault' in backup) return backup;
  const { settings, damaged } = backup;
  const merged = await games.merge(backup.batches);
  const idOf = idsAfter(merged);
  const rankOf = ({ kind }: { kind: string }): number => DERIVED_KINDS.indexOf(kind);
  backup.items.sort((a, b) => rankOf(a) - rankOf(b));
  const items = backup.items.flatMap(({ line, ...item }) => {
    const id = idOf(item);
    return id === undefined ? [] : { id, line };
  });
  const count = gamesOf(merged.added).length + merged.completed;
  return { games: count, damaged, settings, items, saved: merged.saved };
}

interface Backup extends Pick<RestoredGames, 'settings' | 'damaged'> {
  batches: Batch[];
  items: (v.InferOutput<typeof ITEM> & { line: string })[];
}

function parseBackup(text: string, onProgress: (share: number) => void): Backup | BackupFault {
  const lines = text.split('\n');
  let [index, read] = [0, 0];
  try {
    const header = JSON.parse(lines[0]);
    if (header.fliplineBackup > BACKUP_VERSION) return { fault: 'newer' };
    const { settings, lines: promised } = v.parse(HEADER, header);
    if (lines.filter((one) => one.trim()).length < promised) return { fault: 'cut-off' };

    const backup: Backup = { settings, batches: [], items: [], damaged: [] };
    for (index = 1; index < lines.length; index++) {
      const line = lines[index];
      read += line.length;
      if (!line.trim()) continue;
      const row = v.parse(v.union([ITEM, BATCH]), JSON.parse(line));
      if ('games' in row) {
        const games = row.games.flatMap((game) => readGame(game, backup.damaged));
        if (games.length > 0) backup.batches.push({ ...row, games });
        if (games.length > 1) onProgress(read / text.length);
      } else backup.items.push({ ...row, line });
    }
    return backup;
  } catch {
    return { fault: 'damaged', line: index + 1 };
  }
}

/** Version 2 kept a game's tree in its record. */
function readGame(game: StoredGame, damaged: Damaged[]): StoredGame[] {
  try {
    return [{ ...game, ...pack(v.parse(RECORD, unpack(game))) }];
  } catch {
    const name = [game.record.black, game.record.white].filter(Boolean).join(' – ');
    damaged.push({ kind: 'games', name });
    return [];
  }
}
