import { newId } from '../../storage/database.ts';
import { type Batch, gamesOf, SINGLE, type StoredGame } from '../model/batches.ts';
import type { Source } from '../model/export-tags.ts';
import { gameIds } from '../model/game-id.ts';
import { complete, GameIndex } from '../model/merge.ts';
import type { PackedRecord } from '../model/packed-record.ts';
import { rememberTables } from './name-tables.ts';
import { countPlayers } from './players.ts';
import { type Arrival, type Reading, readInput } from './read-input.ts';
import type { StoredGames } from './stored-games.ts';

export interface ImportReport extends Omit<Reading, 'arrivals' | 'tables'> {
  read: number;
  /** Those that were not stored already. */
  added: number;
  /** Those that were, and gained names, comments or variations. */
  completed: number;
  /** False if storage refused them. */
  saved: boolean;
  /** Where they went, if all went to one source. */
  source?: string;
  /** If there was exactly one game: as it is now stored, and as it was read. */
  only?: StoredGame & { asRead: PackedRecord };
  /** Whether WTHOR's name tables were among the files. */
  names: boolean;
  /** Set if the games came as masters' from a new source that may be the user's own. */
  unclaimed?: { /** The player who is in nearly all of them. */ player?: string };
}

const GAMES_PER_BATCH = 2000;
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
  const before = new Set((await store.batches()).map((batch) => batch.source));
  const batches = toBatches(withoutDoubles(arrivals), { source, own: source === SINGLE });
  const ownIsStated = arrivals.some(({ from }) => from);
  const { saved, known, completed, added } = await store.merge(batches, ownIsStated);
  const tablesSaved = tables.size === 0 || (await rememberTables(tables));

  const games = gamesOf(batches);
  const sources = [...new Set(added.map((batch) => batch.source))];
  // Only WTHOR's games have a byte offset. They are the masters', so the user is not asked.
  const mayBeOwn = !ownIsStated && arrivals.every(({ place }) => place?.byte === undefined);
  const asks = mayBeOwn && sources.some((name) => name !== SINGLE && !before.has(name));
  const [first] = games;
  return {
    ...reading,
    read,
    added: gamesOf(added).length,
    completed,
    saved: (read === 0 || saved) && tablesSaved,
    source: sources.length === 1 ? sources[0] : undefined,
    only: read === 1 ? { ...(known.get(first.id) ?? first), asRead: first } : undefined,
    names: tables.size > 0,
    unclaimed: asks ? { player: regularPlayer(games) } : undefined,
  };
}

/**
 * Joins the copies of a game that arrive together. Within one file only games with both names can be
 * doubles, since an archive without its names has many that look alike.
 */
function withoutDoubles(arrivals: Arrival[]): Arrival[] {
  const kept: Arrival[] = [];
  const index = new GameIndex<Arrival>();
  for (const [, ofFile] of Map.groupBy(arrivals, ({ place }) => place?.file)) {
    const taken = new Set<Arrival>();
    const nameless: Arrival[] = [];
    for (const arrival of ofFile) {
      const isNamed = Boolean(arrival.record.black && arrival.record.white);
      const twin = index.find(arrival.record, (other) => isNamed || !taken.has(other));
      taken.add(twin ?? arrival);
      if (twin) Object.assign(twin, complete(twin, arrival));
      else {
        kept.push(arrival);
        if (isNamed) index.add(arrival);
        else nameless.push(arrival);
      }
    }
    for (const arrival of nameless) index.add(arrival);
  }
  return kept;
}

function regularPlayer(games: StoredGame[]): string | undefined {
  const regulars = countPlayers(games).filter(([, count]) => count >= NEARLY_ALL * games.length);
  return regulars.length === 1 ? regulars[0][0] : undefined;
}

function toBatches(arrivals: Arrival[], otherwise: Source): Batch[] {
  const idOf = gameIds();
  const groups = new Map<string, Source & { games: StoredGame[] }>();
  for (const { place, from = otherwise, ...packed } of arrivals) {
    const group = groups.get(from.source) ?? { ...from, games: [] };
    groups.set(from.source, group);
    // A game that could not be read keeps its number, and a second file counts on.
    const next = (group.games.at(-1)?.number ?? 0) + 1;
    const number = from === otherwise ? Math.max(next, place?.game ?? 0) : next;
    group.games.push({ id: idOf(packed.record), number, ...packed });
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
