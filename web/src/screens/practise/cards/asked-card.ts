// The card that is being asked, and what an answer does to its schedule.

import { batch, signal } from '@preact/signals';
import type { Side } from 'flipline';
import { type Card, type Repertoire, repertoireMoves, scheduleCard } from 'flipline/analysis';
import * as v from 'valibot';
import { START } from '../../../game/line.ts';
import { lineOfRecord } from '../../../game/record.ts';
import { reviewingAll } from '../../../game/review-all.ts';
import { loadReview } from '../../../game/reviews.ts';
import { PLAYERS } from '../../../game-store/model/players.ts';
import { localDate } from '../../../i18n/dates.ts';
import { t } from '../../../i18n/practise.ts';
import { messageOf, warn } from '../../../state/notices.ts';
import { offerUndo } from '../../../state/undo.ts';
import { MISTAKE, QUESTION, type Question, Quiz } from '../exercise/quiz.ts';
import { repertoires } from '../repertoires/repertoire.ts';
import { agenda, allowMoreNewCards, dropped, schedules, today } from './agenda.ts';
import { gameCards, mistakeCards } from './deck.ts';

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
/** Set during "Review all", so that new cards wait for Start and do not replace its progress. */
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

/** Called on leaving the view, since the card's game or line may then change. Its schedule stays. */
export function putCardAway(): void {
  isHeld.value = false;
  card.show(null);
}

export function learnMore(): void {
  allowMoreNewCards();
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
