// Where the user is: in which review, and at its summary, a moment of its story or any of its moves.

import { batch, computed, effect, untracked } from '@preact/signals';
import { type Highlight, type ReviewedMove, winningChances } from 'flipline/analysis';
import * as v from 'valibot';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { earlyEnding, lineOfRecord } from '../../game/record.ts';
import { watch } from '../../game-store/page/client.ts';
import { loadGame } from '../../game-store/page/games.ts';
import { t } from '../../i18n/review.ts';
import { notify } from '../../state/notices.ts';
import { go, replaceAddress, route } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';
import {
  byNumber,
  isBeginners,
  kept,
  mistakes,
  SUBJECT,
  type Subject,
  setSubject,
  subject,
  usersColor,
} from './state.ts';

const PLACE = v.object({ view: v.picklist(['summary', 'story', 'moves']), at: v.number() });
const OPENING_PLACE = { view: 'summary', at: 0 } as const;
/** A beginner's story has this many moments in all. */
const BEGINNERS_MOMENTS = 3;
/** Back finds this many earlier reviews. */
const MOST_EARLIER = 20;

export type View = v.InferOutput<typeof PLACE>['view'];

/** A key mistake, or a move that was well found. */
export interface Moment {
  move: ReviewedMove;
  highlight?: Highlight;
}

const place = stored('sessionStorage', 'review-place', PLACE, OPENING_PLACE);

/** The review's number in this tab, which is in its address, and the reviews that were left for it. */
const number = stored('sessionStorage', 'review-number', v.number(), 0);
const earlier = stored(
  'sessionStorage',
  'earlier-reviews',
  v.array(v.object({ number: v.number(), subject: SUBJECT, place: PLACE })),
  [],
);

/** The user's own moments, if their side is known and has any; or else both sides'. */
export const story = computed((): Moment[] => {
  const { moves = [], highlights = [] } = kept.value?.review ?? {};
  const all = moves.flatMap((move) => {
    const highlight = highlights.find(({ number }) => number === move.number);
    return move.key || highlight ? { move, highlight } : [];
  });
  const own = all.filter(({ move }) => move.color === usersColor.value);
  const moments = own.length > 0 ? own : all;
  return isBeginners.value ? fewest(moments) : moments;
});

/** One move to praise, if there is one, and the costliest mistakes. */
function fewest(moments: Moment[]): Moment[] {
  const cost = ({ move }: Moment): number =>
    winningChances(move).best - winningChances(move).played;
  const praise = moments.filter(({ highlight }) => highlight).slice(0, 1);
  const costliest = moments.filter(({ highlight }) => !highlight).sort((a, b) => cost(b) - cost(a));
  const chosen = [...praise, ...costliest].slice(0, BEGINNERS_MOMENTS);
  return moments.filter((moment) => chosen.includes(moment));
}

/** The moment on the board, while the story is shown. */
export const moment = computed(() => {
  const { view, at } = place.value;
  if (view !== 'story') return undefined;
  return story.value.find(({ move }) => move.number > at) ?? story.value.at(-1);
});

/** What is shown. A review with no moments has no story. */
export const view = computed((): View => {
  const wanted = place.value.view;
  return wanted === 'story' && !moment.value ? 'summary' : wanted;
});

/** The number of moves on the board. The one that is judged is the next. */
export const at = computed(() => {
  if (view.value === 'summary') return subject.value?.moves.length ?? 0;
  return moment.value ? moment.value.move.number - 1 : place.value.at;
});
export const judged = computed(() => byNumber.value.get(at.value + 1));

/** Goes to a moment of the story if the move is one, unless all the moves are shown. */
export function goTo(moves: number): void {
  const isMoment = story.value.some(({ move }) => move.number === moves + 1);
  place.value = { view: isMoment && view.value !== 'moves' ? 'story' : 'moves', at: moves };
}

/** From the summary, the story and the moves start at their beginning. */
export function showView(next: View): void {
  place.value = { view: next, at: view.value === 'summary' ? 0 : at.value };
}

export function nextMistake(): void {
  const next = mistakes.value.find(({ number }) => number > at.value + 1) ?? mistakes.value[0];
  goTo(next.number - 1);
}

/** The stored game brings its comments and variations to the analysis board. */
export async function analyse(game: Subject): Promise<void> {
  const { id } = game;
  const found = id ? await loadGame(id) : undefined;
  openAnalysis(found?.record.moves === game.moves.join('') ? found.record : game, at.value);
}

/** Puts another review on the screen, and keeps the present one for Back. */
function switchTo(next: (typeof earlier.value)[number]): void {
  const others = earlier.value.filter((one) => one.number !== next.number);
  const left = subject.value
    ? [{ number: number.value, subject: subject.value, place: place.value }]
    : [];
  batch(() => {
    earlier.value = [...others, ...left].slice(-MOST_EARLIER);
    number.value = next.number;
    setSubject(next.subject);
    place.value = next.place;
  });
}

effect(() => {
  const { screen, section, query } = route.value;
  if (screen !== 'review' || section) return;
  untracked(() => {
    const asked = earlier.value.find((one) => String(one.number) === query.get('game'));
    if (asked) switchTo(asked);
    if (subject.value) replaceAddress(`#/review?game=${number.value}`);
  });
});

function subjectOf({ record, id }: Parameters<typeof openReview>[0]): Subject {
  const { black, white, tags, xot = false } = record;
  return {
    ...lineOfRecord(record),
    black,
    white,
    tags,
    xot,
    ending: earlyEnding(record.result),
    id,
  };
}

/** An effect that shows the names and the result as they are stored, after any edit or undo. */
export function followStoredGame(): (() => void) | undefined {
  const shown = subject.value;
  const id = shown?.id;
  if (!id) return undefined;
  return watch(
    (store) => store.games({ ids: [id] }),
    ([game]) => {
      if (game?.record.moves !== shown.moves.join('')) return;
      const next = subjectOf(game);
      if (JSON.stringify(next) !== JSON.stringify(shown)) subject.value = next;
    },
  );
}

openReview.answer((game) => {
  const { record, at } = game;
  const next = subjectOf(game);
  if (next.moves.length === 0) {
    notify({ text: t().review.noMoves });
    openAnalysis(record);
    return;
  }
  batch(() => {
    if (JSON.stringify(next) !== JSON.stringify(subject.value)) {
      const latest = Math.max(number.value, ...earlier.value.map((one) => one.number));
      switchTo({ number: latest + 1, subject: next, place: OPENING_PLACE });
    }
    if (at !== undefined) place.value = { view: 'moves', at };
  });
  go(`review?game=${number.value}`);
});
