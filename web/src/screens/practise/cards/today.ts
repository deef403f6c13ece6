// The cards that are due today, from both decks, and the one that is being asked.
import { batch, computed, signal } from '@preact/signals';
import {
  type Card,
  cardsOfRepertoire,
  dueCards,
  NEW_PER_DAY,
  type Repertoire,
  repertoireMoves,
  scheduleCard,
} from 'flipline/analysis';
import * as v from 'valibot';
import { SIDES, type Side, START } from '../../../game/line.ts';
import { lineOfRecord } from '../../../game/record.ts';
import { reviewingAll } from '../../../game/review-all.ts';
import { loadReview } from '../../../game/reviews.ts';
import { PLAYERS } from '../../../game-store/model/players.ts';
import { localDate } from '../../../i18n/dates.ts';
import { t } from '../../../i18n/practise.ts';
import { messageOf, warn } from '../../../state/notices.ts';
import { offerUndo } from '../../../state/undo.ts';
import { Collection } from '../../../storage/collection.ts';
import { stored } from '../../../storage/stored.ts';
import { MISTAKE, QUESTION, type Question, Quiz } from '../exercise/quiz.ts';
import { repertoires } from '../repertoires/repertoire.ts';
import { gameCards, mistakeCards } from './deck.ts';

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
const schedules = {
  mistakes: new Collection('mistake-schedules', SCHEDULE),
  repertoire: new Collection('repertoire-schedules', SCHEDULE),
};
const dropped = new Collection('dropped-cards', v.literal(true));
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

const CARD = v.object({
  ...QUESTION.entries,
  deck: v.picklist(['mistakes', 'repertoire']),
  id: v.string(),
  day: v.string(),
  /** For a mistake: its game, and in how many games the position went wrong. */
  players: v.optional(PLAYERS),
  times: v.optional(v.number()),
  /** For a repertoire: the comment on each right move that has one. */
  comments: v.optional(v.record(v.string(), v.string())),
});

export type AskedCard = v.InferOutput<typeof CARD>;

/** Answers that are on their way into the schedule, which the next card must wait for. */
const grading = signal(0);
const wantsNext = signal(false);
/** Cards that arrive while the user watches their games being reviewed wait to be asked for. */
export const isHeld = signal(false);

export const card = new Quiz('card', CARD, {
  onOutcome(now) {
    // Finding the move after help does not pass the card: it is asked again.
    void grade(now, !now.helped);
    return now;
  },
});

async function grade({ deck, id, day }: AskedCard, right: boolean): Promise<void> {
  grading.value++;
  try {
    const schedule = await scheduleCard(await schedules[deck].get(id), right, day);
    void schedules[deck].set(id, schedule);
  } catch (error) {
    warn('schedule', () => ({ text: t().app.partMissing, detail: messageOf(error) }));
  }
  grading.value--;
}

export function nextCard(): void {
  batch(() => {
    today.value = localDate();
    wantsNext.value = true;
    isHeld.value = false;
  });
}

/** On leaving the view, since the card's game or line may change meanwhile. Its answers are kept. */
export function putCardAway(): void {
  isHeld.value = false;
  card.show(null);
}

export function learnMore(): void {
  extra.value = { day: today.value, count: extraToday.value + NEW_PER_DAY };
  nextCard();
}

export function dropCard({ id }: AskedCard): void {
  void dropped.set(id, true);
  nextCard();
  offerUndo(
    () => t().today.dropped,
    () => dropped.set(id, undefined),
  );
}

/** An effect that puts the next card on the board when the last one is done with. */
export function dealCards(): (() => void) | undefined {
  const isInHand = card.state.value?.day === today.value && !wantsNext.value;
  if (isInHand || grading.value > 0 || !agenda.value) return undefined;
  const [first] = agenda.value.cards;
  const day = today.value;
  const show = (next: AskedCard | null): void =>
    batch(() => {
      wantsNext.value = false;
      card.show(next);
    });
  if (!first && reviewingAll.value) isHeld.value = true;
  if (!first || isHeld.value) return void show(null);
  if ('side' in first)
    return void show({ ...lineQuestion(first), deck: 'repertoire', id: first.id, day });

  let wanted = true;
  void mistakeQuestion(first).then((question) => {
    if (question && wanted) show({ ...question, deck: 'mistakes', id: first.id, day });
  });
  return () => {
    wanted = false;
  };
}

type Asked = Question & Pick<AskedCard, 'players' | 'times' | 'comments'>;

function lineQuestion({ id, side }: Card & { side: Side }): Asked {
  const repertoire: Repertoire = repertoires.peek()[side] ?? new Map();
  const { position = START, line = '', moveComments: comments } = repertoire.get(id) ?? {};
  const { moves, equivalent } = repertoireMoves(repertoire, position);
  const answers = [...moves, ...equivalent];
  return { ...lineOfRecord({ start: START, moves: line }), answers, comments, helped: false };
}

async function mistakeQuestion({
  id,
  gameId,
  number,
}: Card & { gameId: string; number: number }): Promise<Asked | undefined> {
  const game = await gameCards.get(gameId);
  const kept = game && (await loadReview(gameId, game));
  const move = kept?.review.moves.find((reviewed) => reviewed.number === number);
  if (!game || !kept || !move) {
    // The review is damaged or gone, so its cards are too.
    void gameCards.set(gameId, game && { ...game, cards: [] });
    return undefined;
  }
  const { start, moves } = lineOfRecord(game);
  return {
    start,
    moves: moves.slice(0, number - 1),
    mistake: v.parse(MISTAKE, move),
    limits: { level: kept.level, exactEmpties: kept.exactEmpties },
    helped: false,
    players: game.players,
    times: mistakeCards.peek()?.filter((other) => other.id === id).length,
  };
}
