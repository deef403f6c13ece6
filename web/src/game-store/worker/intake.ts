import { FormatError, type GameRecord, type Place, parseGames } from 'flipline/formats';
import type { Fault } from '../../i18n/errors.ts';
import { newId } from '../../storage/database.ts';
import {
  type Batch,
  gamesOf,
  type Merged,
  mergeGames,
  SINGLE,
  type StoredGame,
} from '../model/batches.ts';
import { withComputerTags } from '../model/computer-game.ts';
import { gameIds } from '../model/game-id.ts';
import { type NamedRecord, type Source, studyIn, withoutSourceTags } from '../model/source-tags.ts';
import { type NameTables, rememberedTables, rememberTables } from './name-tables.ts';
import { countPlayers } from './search.ts';
import type { StoredGames } from './stored-games.ts';

export interface ImportReport {
  read: number;
  /** Those that were not stored already. */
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
  faults: Fault[];
  warnings: Fault[];
  faultCount: number;
  /** The studies of an export, which the page stores. */
  studies: NamedRecord[];
  /** Whether WTHOR's name tables were among the files. */
  names: boolean;
  /** Set if the games came as masters' from a new source that may be the user's own. */
  unclaimed?: { /** The player who is in nearly all of them. */ player?: string };
}

interface Arrival {
  record: GameRecord;
  /** Set if an export tagged the game. */
  from?: Source;
  place?: Place;
}

const GAMES_PER_BATCH = 2000;
const MESSAGES_SHOWN = 3;
const NEARLY_ALL = 0.9;

/** Reads a paste or files, and stores the games that are new. */
export async function importInto(
  store: StoredGames,
  input: string | File[],
  onProgress: (count: number) => void,
): Promise<ImportReport> {
  const { arrivals, tables, ...reading } = await readInput(input, onProgress);
  const read = arrivals.length;
  const source = typeof input === 'string' || read <= 1 ? SINGLE : nameOf(input);
  const isNewSource = !(await store.batches()).some((batch) => batch.source === source);
  const batches = toBatches(arrivals, { source, own: source === SINGLE });
  const { saved, known, completed } = await mergeInto(store, batches);
  const tablesSaved = tables.size === 0 || (await rememberTables(tables));

  const games = gamesOf(batches);
  const sources = new Set(batches.map((batch) => batch.source));
  // An export says whose its games are, and WTHOR, which alone is placed by bytes, is the masters'.
  const mayBeOwn = arrivals.every(({ from, place }) => !from && place?.byte === undefined);
  const asks = mayBeOwn && isNewSource && source !== SINGLE && known.size < read;
  return {
    ...reading,
    read,
    added: read - known.size,
    completed,
    saved: saved && tablesSaved,
    source: sources.size === 1 ? batches[0].source : undefined,
    only: read === 1 ? (known.get(games[0].id) ?? games[0]) : undefined,
    names: tables.size > 0,
    unclaimed: asks ? { player: everPresent(games) } : undefined,
  };
}

interface Reading extends Pick<ImportReport, 'faults' | 'warnings' | 'faultCount' | 'studies'> {
  arrivals: Arrival[];
  tables: NameTables;
}

async function readInput(
  input: string | File[],
  onProgress: (count: number) => void,
): Promise<Reading> {
  const reading: Reading = {
    arrivals: [],
    tables: new Map(),
    studies: [],
    faults: [],
    warnings: [],
    faultCount: 0,
  };
  const { arrivals, tables, studies, faults, warnings } = reading;
  const remembered = typeof input === 'string' ? [] : await rememberedTables();
  const entries = parseGames([...remembered, ...[input].flat()], {
    onWarning(message, warning) {
      if (warnings.length < MESSAGES_SHOWN) warnings.push({ message, ...warning });
    },
    onNameTable(kind, bytes) {
      if (!remembered.some(({ data }) => data === bytes)) tables.set(kind, bytes);
    },
  });
  for await (const entry of entries) {
    if (entry instanceof FormatError) {
      const { message, code, place, ply } = entry;
      if (++reading.faultCount <= MESSAGES_SHOWN) faults.push({ message, code, place, ply });
      continue;
    }
    const { place, ...record } = entry;
    const study = studyIn(record);
    if (study) studies.push(study);
    else {
      const count = arrivals.push({ ...withoutSourceTags(withComputerTags(record)), place });
      if (count % GAMES_PER_BATCH === 0) onProgress(count);
    }
  }
  return reading;
}

function everPresent(games: StoredGame[]): string | undefined {
  const regulars = countPlayers(games).filter(([, count]) => count >= NEARLY_ALL * games.length);
  return regulars.length === 1 ? regulars[0][0] : undefined;
}

export async function mergeInto(
  store: StoredGames,
  arriving: Batch[],
): Promise<Merged & { saved: boolean }> {
  let merged: Merged = { batches: [], known: new Map(), completed: 0 };
  const saved =
    arriving.length === 0 ||
    (await store.change((batches) => {
      // More games from a source are whose the others are.
      const owned = new Map(batches.map(({ source, own }) => [source, own]));
      const sorted = arriving.map((batch) => ({
        ...batch,
        own: owned.get(batch.source) ?? batch.own,
      }));
      merged = mergeGames(batches, sorted);
      return merged.batches;
    }));
  return { ...merged, saved };
}

function toBatches(arrivals: Arrival[], otherwise: Source): Batch[] {
  const idOf = gameIds();
  const groups = new Map<string, Source & { games: StoredGame[] }>();
  for (const { record, place, from = otherwise } of arrivals) {
    const group = groups.get(from.source) ?? { ...from, games: [] };
    groups.set(from.source, group);
    // A game that could not be read keeps its number, and a second file counts on.
    const next = (group.games.at(-1)?.number ?? 0) + 1;
    const number = from === otherwise ? Math.max(next, place?.game ?? 0) : next;
    group.games.push({ id: idOf(record), number, record });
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
