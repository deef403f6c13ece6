import {
  BOOLEAN,
  checkArgument,
  NUMBER,
  object,
  optional,
  TEXT,
  type Type,
  withMethods,
} from '../../arguments.ts';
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

const NEW_PER_DAY = 10;
const DATE_LENGTH = 'yyyy-mm-dd'.length;

const DAY: Type = {
  noun: 'a date such as 2026-03-31',
  has: (value) => typeof value === 'string' && dayOf(new Date(value)) === value,
};
const SCHEDULE = object({ due: TEXT, last: DAY, stability: NUMBER, difficulty: NUMBER });

/**
 * A card's schedule after an answer. Only the first answer of a day moves its date, so a reload or
 * a second tab cannot count one twice.
 */
export async function scheduleCard(
  schedule: Schedule | undefined,
  right: boolean,
  today: string,
): Promise<Schedule> {
  checkArgument('schedule', schedule, optional(SCHEDULE));
  checkArgument('right', right, BOOLEAN);
  checkArgument('today', today, DAY);
  const miss = right ? 0 : 1;
  if (schedule && schedule.last >= today) {
    if (schedule.passed) return schedule;
    return { ...schedule, misses: schedule.misses + miss, passed: right };
  }

  // ts-fsrs adds methods to Date.prototype as it loads, which a program that has no cards is spared.
  const { createEmptyCard, fsrs, Rating, State } = await import('ts-fsrs');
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
  checkArgument('cards', cards, { noun: 'a list', has: Array.isArray });
  checkArgument('schedules', schedules, withMethods('a Map', 'get'));
  checkArgument('today', today, DAY);
  checkArgument('newPerDay', newPerDay, NUMBER);
  const fresh: Entry<Kind>[] = [];
  const due: [Kind, Schedule][] = [];
  const missed: [Kind, Schedule][] = [];
  const tally = { done: 0, firstTry: 0 };
  let begun = 0;
  let next: Agenda['next'] = null;

  for (const entry of oneToAPosition(cards)) {
    const schedule = schedules.get(entry.card.id);
    if (!schedule) {
      fresh.push(entry);
      continue;
    }
    if (schedule.first === today) begun++;
    if (schedule.due <= today) due.push([entry.card, schedule]);
    else next = sooner(next, schedule.due);
    if (schedule.last !== today) continue;
    if (!schedule.passed) missed.push([entry.card, schedule]);
    else tally.done++;
    if (schedule.misses === 0) tally.firstTry++;
  }

  due.sort(([, a], [, b]) => Number(a.due > b.due) - Number(a.due < b.due));
  missed.sort(([, a], [, b]) => a.misses - b.misses);
  const taken = fresh
    .sort((a, b) => b.priority - a.priority)
    .slice(0, Math.max(0, newPerDay - begun));
  return {
    due: [...due.map(([card]) => card), ...taken.map(({ card }) => card)],
    missed: missed.map(([card]) => card),
    ...tally,
    waiting: fresh.length - taken.length,
    next,
  };
}

interface Entry<Kind> {
  card: Kind;
  priority: number;
}

function oneToAPosition<Kind extends Card>(cards: readonly Kind[]): Iterable<Entry<Kind>> {
  const entries = new Map<string, Entry<Kind>>();
  for (const card of cards) {
    const known = entries.get(card.id);
    if (known) known.priority += card.priority;
    else entries.set(card.id, { card, priority: card.priority });
  }
  return entries.values();
}

function sooner(next: Agenda['next'], day: string): Agenda['next'] {
  if (!next || day < next.day) return { day, count: 1 };
  return day === next.day ? { day, count: next.count + 1 } : next;
}

function dayOf(date: Date): string {
  return date.toJSON()?.slice(0, DATE_LENGTH);
}
