// The cards that are due today, from both decks.
import { computed, signal } from '@preact/signals';
import { cardsOfRepertoire, dueCards, NEW_PER_DAY } from 'flipline/analysis';
import * as v from 'valibot';
import { SIDES } from '../../../game/line.ts';
import { localDate } from '../../../i18n/dates.ts';
import { Collection } from '../../../storage/collection.ts';
import { stored } from '../../../storage/stored.ts';
import { repertoires } from '../repertoires/repertoire.ts';
import { mistakeCards } from './deck.ts';

const DATE = v.pipe(v.string(), v.isoDate());
const SCHEDULE = v.object({
  due: DATE,
  first: DATE,
  last: DATE,
  misses: v.number(),
  passed: v.boolean(),
  stability: v.number(),
  difficulty: v.number(),
});

/** By the card's id. They outlast their cards, which come and go with reviews and lines. */
export const schedules = {
  mistakes: new Collection('mistake-schedules', SCHEDULE),
  repertoire: new Collection('repertoire-schedules', SCHEDULE),
};
export const dropped = new Collection('dropped-cards', v.literal(true));
const extra = stored(
  'localStorage',
  'extra-cards',
  v.object({ day: v.string(), count: v.number() }),
  { day: '', count: 0 },
);

export const today = signal(localDate());

/** An effect. A phone keeps its tabs open for days. */
export function followDate(): () => void {
  const look = (): void => {
    today.value = localDate();
  };
  look();
  document.addEventListener('visibilitychange', look);
  return () => document.removeEventListener('visibilitychange', look);
}

const keptMistakes = computed(() => {
  const gone = dropped.all;
  return gone && mistakeCards.value?.filter(({ id }) => !gone.has(id));
});

const lineCards = computed(() => {
  const { black, white } = repertoires.value;
  if (!black || !white) return undefined;
  const both = { black, white };
  return SIDES.flatMap((side) =>
    cardsOfRepertoire(both[side], side).map((card) => ({ ...card, side })),
  );
});

const extraToday = computed(() => (extra.value.day === today.value ? extra.value.count : 0));

/** `undefined` while anything loads. */
export const agenda = computed(() => {
  const [mistakes, lines] = [keptMistakes.value, lineCards.value];
  const [ofMistakes, ofLines] = [schedules.mistakes.all, schedules.repertoire.all];
  if (!mistakes || !lines || !ofMistakes || !ofLines) return undefined;
  const most = NEW_PER_DAY + extraToday.value;
  const a = dueCards(mistakes, ofMistakes, today.value, most);
  const b = dueCards(lines, ofLines, today.value, most);
  const [day] = [a.next?.day, b.next?.day].filter(Boolean).sort();
  const countOn = ({ next }: typeof a | typeof b): number =>
    (next?.day === day && next?.count) || 0;
  return {
    cards: [...a.due, ...b.due, ...a.missed, ...b.missed],
    done: a.done + b.done,
    firstTry: a.firstTry + b.firstTry,
    waiting: a.waiting + b.waiting,
    next: day ? { day, count: countOn(a) + countOn(b) } : undefined,
  };
});

export function allowMoreNewCards(): void {
  extra.value = { day: today.value, count: extraToday.value + NEW_PER_DAY };
}
