import { FormatError, type GameRecord, parseGames } from 'flipline/formats';
import { type Batch, OWN } from './database.ts';
import type { GameLibrary } from './game-library.ts';
import { unmarkOwn } from './own-mark.ts';

export interface ImportReport {
  read: number;
  /** Those that were not on the shelf already. */
  added: number;
  /** False if storage refused them. */
  saved: boolean;
  source: string;
  /** The game, if there was exactly one. */
  only?: GameRecord;
  /** The first few messages of each kind. */
  faults: string[];
  warnings: string[];
  faultCount: number;
}

const GAMES_PER_BATCH = 2000;
const MESSAGES_SHOWN = 3;

/** Reads a paste or files, and shelves the games that are new. */
export async function importInto(
  shelf: GameLibrary,
  input: string | File[],
  onProgress: (count: number) => void,
): Promise<ImportReport> {
  const records: GameRecord[] = [];
  const own: GameRecord[] = [];
  const faults: string[] = [];
  const warnings: string[] = [];
  let read = 0;
  let faultCount = 0;
  const onWarning = (message: string): void => {
    if (warnings.length < MESSAGES_SHOWN) warnings.push(message);
  };
  for await (const entry of parseGames(input, { onWarning })) {
    if (entry instanceof FormatError) {
      if (++faultCount <= MESSAGES_SHOWN) faults.push(entry.message);
    } else {
      const { place, ...record } = entry;
      const unmarked = unmarkOwn(record);
      (unmarked ? own : records).push(unmarked ?? record);
      if (++read % GAMES_PER_BATCH === 0) onProgress(read);
    }
  }
  const only = read === 1 ? (records[0] ?? own[0]) : undefined;
  const source = typeof input === 'string' || only || records.length === 0 ? OWN : nameOf(input);
  const shelved = [await shelve(shelf, records, source), await shelve(shelf, own, OWN)];
  const added = shelved[0].added + shelved[1].added;
  const saved = shelved.every((part) => part.saved);
  return { read, added, saved, source, only, faults, warnings, faultCount };
}

/** Adds the games that the shelf does not hold, so that importing twice does no harm. */
export async function shelve(
  shelf: GameLibrary,
  records: GameRecord[],
  source: string,
): Promise<Pick<ImportReport, 'added' | 'saved'>> {
  const arriving = new Set(records.map(({ moves }) => moves));
  const stored = (await shelf.batches()).flatMap(({ games }) => games);
  const known = new Set(
    stored.flatMap((game) => (game && arriving.has(game.moves) ? identity(game) : [])),
  );
  const fresh = known.size > 0 ? records.filter((record) => !known.has(identity(record))) : records;

  const batches: Batch[] = [];
  const added = Date.now();
  const [unique] = crypto.getRandomValues(new BigUint64Array(1));
  for (let first = 0; first < fresh.length; first += GAMES_PER_BATCH) {
    const id = `${unique}.${String(first).padStart(9, '0')}`;
    batches.push({ id, source, added, games: fresh.slice(first, first + GAMES_PER_BATCH) });
  }
  return { added: fresh.length, saved: batches.length === 0 || (await shelf.add(batches)) };
}

function identity({ start, moves, black, white, date, event }: GameRecord): string {
  return JSON.stringify([start, moves, black, white, date, event]);
}

/** What the list calls files that came together. WTHOR's tables of names hold no games. */
function nameOf(files: File[]): string {
  const named = files
    .filter(({ name }) => !/\.(jou|trn)$/i.test(name))
    .map(({ name }) => name)
    .sort();
  return named.length > 1 ? `${named[0]} – ${named.at(-1)}` : (named[0] ?? files[0].name);
}
