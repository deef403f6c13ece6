// The list of games, and the order in which "Review all" goes through it.
import { parseDate } from 'flipline/formats';
import type { Batch, StoredGame } from '../model/batches.ts';
import { type Selection, select } from './search.ts';

export interface Query extends Selection {
  limit: number;
  /** `ids` lists the games in the order of the selection's ids. Default: `newest`. */
  order?: 'newest' | 'arrival' | 'ids';
}

export interface ListedGame extends Omit<StoredGame, 'notes'> {
  source: string;
  hasNotes: boolean;
}

export interface Found {
  /** The first `limit` of `total` matches. */
  games: ListedGame[];
  total: number;
  /** Every source, whether its games match or not. */
  sources: Map<string, { own: boolean; games: number }>;
}

interface Row {
  game: StoredGame;
  batch: Batch;
}

export function listGames(batches: Batch[], { limit, order, ...selection }: Query): Found {
  const rows = rowsOf(select(batches, selection));
  if (order === 'ids') {
    const ranks = new Map(selection.ids?.map((id, rank) => [id, rank]));
    rows.sort((a, b) => (ranks.get(a.game.id) ?? 0) - (ranks.get(b.game.id) ?? 0));
  } else if (order !== 'arrival') rows.sort(newestFirst());

  const games = rows.slice(0, limit).map(({ game: { notes, ...game }, batch: { source } }) => ({
    ...game,
    source,
    hasNotes: notes !== undefined,
  }));
  const sources: Found['sources'] = new Map();
  for (const { source, own, games } of batches) {
    sources.set(source, { own, games: games.length + (sources.get(source)?.games ?? 0) });
  }
  return { games, total: rows.length, sources };
}

function rowsOf(batches: Batch[]): Row[] {
  return batches.flatMap((batch) => batch.games.map((game) => ({ game, batch })));
}

/** A game without a date goes by the day on which it came. Within a day, the last to come is first. */
function newestFirst(): (a: Row, b: Row) => number {
  const days = new Map<string | number, number | undefined>();
  const dayOn = (date: string | number): number | undefined => {
    if (!days.has(date)) days.set(date, dayNumber(date));
    return days.get(date);
  };
  const dayOf = ({ game, batch }: Row): number =>
    dayOn(game.record.date ?? '') ?? dayOn(batch.added) ?? 0;
  return (a, b) =>
    dayOf(b) - dayOf(a) || b.batch.added - a.batch.added || b.game.number - a.game.number;
}

/** 20240302, from a record's date or from a time in milliseconds. */
function dayNumber(date: string | number): number | undefined {
  if (typeof date === 'number') {
    const time = new Date(date);
    return time.getFullYear() * 10_000 + (time.getMonth() + 1) * 100 + time.getDate();
  }
  // Of an ambiguous date, such as 2/3/2024, the year is still sure.
  const {
    year,
    month = 0,
    day = 0,
  } = parseDate(date) ?? parseDate(/\d{4}/.exec(date)?.[0] ?? '') ?? {};
  return year && year * 10_000 + month * 100 + day;
}

export interface Backlog {
  /** The games that have moves to review, and how many of them have no review. */
  total: number;
  waiting: number;
  /** The id of the one to review now. */
  next?: string;
}

/** `reviewed` has the moves of each review by its game's id. `inHand` is next until it has one. */
export function backlogOf(
  batches: Batch[],
  reviewed: ReadonlyMap<string, string>,
  inHand?: string,
): Backlog {
  const rows = rowsOf(batches).filter(({ game }) => game.record.moves);
  const waiting = rows.filter(({ game }) => reviewed.get(game.id) !== game.record.moves);
  const compare = newestFirst();
  const next =
    waiting.find(({ game }) => game.id === inHand) ??
    waiting.reduce((first, row) => (compare(row, first) < 0 ? row : first), waiting[0]);
  return { total: rows.length, waiting: waiting.length, next: next?.game.id };
}
