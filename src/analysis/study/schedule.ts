import * as v from 'valibot';
import { BOOLEAN, checkArgument, NUMBER, TEXT, withMethods } from '../../arguments.ts';
import type { Card } from './cards.ts';

/** When a card comes back. Days are the user's own dates, such as `2026-03-31`. */
export interface Schedule {
  due: string;
  /** The days of its first answer and of its latest. */
  first: string;
  last: string;
  /** The wrong answers on the `last` day, and whether a right one has come yet. */
  misses: number;
  passed: boolean;
  /** The memory of it, as FSRS models that. */
  stability: number;
  difficulty: number;
}

/** One day's work on a deck. */
export interface Agenda<Kind extends Card = Card> {
  /** The longest overdue first, and then the day's new cards. */
  due: Kind[];
  /** Missed today, and to be asked again after all others. */
  missed: Kind[];
  /** How many were finished today, and how many of those with no miss. */
  done: number;
  firstTry: number;
  /** New cards that are left for later days. */
  waiting: number;
  /** The next day on which cards come back, and how many. */
  next: { day: string; count: number } | null;
}

/** How many new cards a day `dueCards` deals, unless it is told otherwise. */
export const NEW_PER_DAY = 10;
const DATE_LENGTH = 'yyyy-mm-dd'.length;

export const DAY = v.custom(
  (value) => typeof value === 'string' && dayOf(new Date(value)) === value,
  'a date such as 2026-03-31',
);
/** One quick test of the whole deck, which is too large for a schema of each card. */
const CARDS = v.custom(
  (value) => Array.isArray(value) && value.every((card) => typeof card?.id === 'string'),
  'a list of cards',
);
const SCHEDULE = v.object({ due: TEXT, last: DAY, stability: NUMBER, difficulty: NUMBER });

/**
 * A card's schedule after an answer. Only the first answer of a day moves its date, so a reload or
 * a second tab cannot count one twice.
 */
export async function scheduleCard(
  schedule: Schedule | undefined,
  right: boolean,
  today: string,
): Promise<Schedule> {
  checkArgument('schedule', schedule, v.optional(SCHEDULE));
  checkArgument('right', right, BOOLEAN);
  checkArgument('today', today, DAY);
  const miss = right ? 0 : 1;
  if (schedule && schedule.last >= today) {
    if (schedule.passed) return schedule;
    return { ...schedule, misses: schedule.misses + miss, passed: right };
  }

  const { createEmptyCard, fsrs, Rating, State } = await loadFsrs();
  const memory = schedule && {
    state: State.Review,
    last_review: schedule.last,
    stability: schedule.stability,
    difficulty: schedule.difficulty,
  };
  // It counts days in UTC, and a date without a time is read as UTC too.
  const { due, stability, difficulty } = fsrs({ enable_short_term: false }).next(
    { ...createEmptyCard(today), ...memory },
    today,
    right ? Rating.Good : Rating.Again,
  ).card;
  const first = schedule?.first ?? today;
  return {
    due: dayOf(due),
    first,
    last: today,
    misses: miss,
    passed: right,
    stability,
    difficulty,
  };
}

/**
 * What to practise today. Cards with one id are one card: the first of them, with the sum of their
 * priorities, so that a mistake that was repeated comes up sooner.
 */
export function dueCards<Kind extends Card>(
  cards: readonly Kind[],
  schedules: ReadonlyMap<string, Schedule>,
  today: string,
  newPerDay = NEW_PER_DAY,
): Agenda<Kind> {
  checkArgument('cards', cards, CARDS);
  checkArgument('schedules', schedules, withMethods('a Map', 'get'));
  checkArgument('today', today, DAY);
  checkArgument('newPerDay', newPerDay, NUMBER);
  const fresh = new Map<string, { card: Kind; priority: number }>();
  const seen = new Set<string>();
  const byDay = new Map<string, Kind[]>();
  const answered: [Kind, Schedule][] = [];
  for (const card of cards) {
    const schedule = schedules.get(card.id);
    if (!schedule) {
      const known = fresh.get(card.id);
      if (known) known.priority += card.priority;
      else fresh.set(card.id, { card, priority: card.priority });
    } else if (!seen.has(card.id)) {
      seen.add(card.id);
      if (!byDay.get(schedule.due)?.push(card)) byDay.set(schedule.due, [card]);
      if (schedule.last === today) answered.push([card, schedule]);
    }
  }

  const days = [...byDay].sort(([a], [b]) => (a < b ? -1 : 1));
  const next = days.find(([day]) => day > today);
  const due = days.flatMap(([day, some]) => (day <= today ? some : []));
  const begun = answered.filter(([, { first }]) => first === today).length;
  const taken = highest([...fresh.values()], newPerDay - begun);
  const missed = answered.filter(([, { passed }]) => !passed);
  return {
    due: [...due, ...taken.map(({ card }) => card)],
    missed: missed.sort(([, a], [, b]) => a.misses - b.misses).map(([card]) => card),
    done: answered.length - missed.length,
    firstTry: answered.filter(([, { misses }]) => misses === 0).length,
    waiting: fresh.size - taken.length,
    next: next ? { day: next[0], count: next[1].length } : null,
  };
}

/**
 * The `count` items of highest priority, in order. Only those are sorted, since a deck is large.
 */
function highest<Item extends { priority: number }>(items: Item[], count: number): Item[] {
  if (count <= 0) return [];
  const cut =
    Float64Array.from(items.map(({ priority }) => priority))
      .sort()
      .at(-count) ?? -Infinity;
  const best = items.filter(({ priority }) => priority >= cut);
  return best.sort((a, b) => b.priority - a.priority).slice(0, count);
}

function dayOf(date: Date): string {
  return date.toJSON()?.slice(0, DATE_LENGTH);
}

let fsrsModule: Promise<typeof import('ts-fsrs')> | undefined;

/** ts-fsrs writes methods onto `Date.prototype` as it loads, and uses none. This undoes that. */
function loadFsrs(): Promise<typeof import('ts-fsrs')> {
  if (fsrsModule) return fsrsModule;
  const names = ['scheduler', 'diff', 'format', 'dueFormat'];
  const before = names.map((name) => Object.getOwnPropertyDescriptor(Date.prototype, name));
  fsrsModule = import('ts-fsrs').finally(() => {
    for (const [index, name] of names.entries()) {
      if (before[index]) Object.defineProperty(Date.prototype, name, before[index]);
      else Reflect.deleteProperty(Date.prototype, name);
    }
  });
  return fsrsModule;
}
