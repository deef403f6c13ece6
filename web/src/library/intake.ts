import { FormatError, type GameRecord, parseGames } from 'flipline/formats';
import { newId } from '../storage/database.ts';
import {
  type Batch,
  gamesOf,
  type Merged,
  mergeGames,
  SINGLE,
  type StoredGame,
} from './batches.ts';
import { withComputerTags } from './computer-game.ts';
import { gameIds } from './game-id.ts';
import type { GameLibrary } from './game-library.ts';
import { type Source, withoutSourceTags } from './source-tags.ts';

export interface ImportReport {
  read: number;
  /** Those that were not in the library already. */
  added: number;
  /** Those that were, and gained names, comments or variations. */
  completed: number;
  /** False if storage refused them. */
  saved: boolean;
  /** Where they went, if all went to one source. */
  source?: string;
  /** The game, if there was exactly one. */
  only?: StoredGame;
  /** The first few messages of each kind. */
  faults: string[];
  warnings: string[];
  faultCount: number;
}

interface Arrival {
  record: GameRecord;
  /** Set if an export tagged the game. */
  from?: Source;
}

const GAMES_PER_BATCH = 2000;
const MESSAGES_SHOWN = 3;

/** Reads a paste or files, and stores the games that are new. */
export async function importInto(
  library: GameLibrary,
  input: string | File[],
  onProgress: (count: number) => void,
): Promise<ImportReport> {
  const arrivals: Arrival[] = [];
  const faults: string[] = [];
  const warnings: string[] = [];
  let faultCount = 0;
  const onWarning = (message: string): void => {
    if (warnings.length < MESSAGES_SHOWN) warnings.push(message);
  };
  for await (const entry of parseGames(input, { onWarning })) {
    if (entry instanceof FormatError) {
      if (++faultCount <= MESSAGES_SHOWN) faults.push(entry.message);
    } else {
      const { place, ...record } = entry;
      const count = arrivals.push(withoutSourceTags(withComputerTags(record)));
      if (count % GAMES_PER_BATCH === 0) onProgress(count);
    }
  }

  const read = arrivals.length;
  const source = typeof input === 'string' || read <= 1 ? SINGLE : nameOf(input);
  const batches = toBatches(arrivals, { source, own: source === SINGLE });
  const { saved, known, completed } = await mergeInto(library, batches);
  const [first] = gamesOf(batches);
  const sources = new Set(batches.map((batch) => batch.source));
  return {
    read,
    added: read - known.size,
    completed,
    saved,
    source: sources.size === 1 ? batches[0].source : undefined,
    only: read === 1 ? (known.get(first.id) ?? first) : undefined,
    faults,
    warnings,
    faultCount,
  };
}

export async function mergeInto(
  library: GameLibrary,
  arriving: Batch[],
): Promise<Merged & { saved: boolean }> {
  let merged: Merged = { batches: [], known: new Map(), completed: 0 };
  const saved =
    arriving.length === 0 ||
    (await library.change((batches) => {
      merged = mergeGames(batches, arriving);
      return merged.batches;
    }));
  return { ...merged, saved };
}

function toBatches(arrivals: Arrival[], otherwise: Source): Batch[] {
  const idOf = gameIds();
  const groups = new Map<string, Source & { games: StoredGame[] }>();
  for (const { record, from = otherwise } of arrivals) {
    const group = groups.get(from.source) ?? { ...from, games: [] };
    groups.set(from.source, group);
    group.games.push({ id: idOf(record), number: group.games.length + 1, record });
  }
  const added = Date.now();
  return [...groups.values()].flatMap(({ games, ...from }) => {
    const unique = newId();
    return Array.from({ length: Math.ceil(games.length / GAMES_PER_BATCH) }, (_, index) => {
      const first = index * GAMES_PER_BATCH;
      const id = `${unique}.${String(first).padStart(9, '0')}`;
      return { id, ...from, added, games: games.slice(first, first + GAMES_PER_BATCH) };
    });
  });
}

/** What the list calls files that came together. WTHOR's tables of names hold no games. */
function nameOf(files: File[]): string {
  const named = files
    .filter(({ name }) => !/\.(jou|trn)$/i.test(name))
    .map(({ name }) => name)
    .sort();
  return named.length > 1 ? `${named[0]} – ${named.at(-1)}` : (named[0] ?? files[0].name);
}
