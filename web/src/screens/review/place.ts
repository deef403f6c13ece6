// Where in a review the user is: at a moment of its story, or at any of its moves.
import { batch, computed } from '@preact/signals';
import type { Highlight, ReviewedMove } from 'flipline/analysis';
import * as v from 'valibot';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { usersSide } from '../../game/names.ts';
import { lineOfRecord } from '../../game/record.ts';
import { loadGame } from '../../game-store/page/games.ts';
import { t } from '../../i18n/review.ts';
import { notify } from '../../state/notices.ts';
import { go } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';
import { byNumber, kept, mistakes, type Subject, setSubject, subject } from './state.ts';

const PLACE = v.object({ view: v.picklist(['story', 'moves']), at: v.number() });
const OPENING_PLACE = { view: 'story', at: 0 } as const;

export type View = v.InferOutput<typeof PLACE>['view'];

/** A key mistake, or a move that was well found. */
export interface Moment {
  move: ReviewedMove;
  highlight?: Highlight;
}

const place = stored('sessionStorage', 'review-place', PLACE, OPENING_PLACE);

/** The user's own moments, if their side is known and has any; or else both sides'. */
export const story = computed((): Moment[] => {
  const { moves = [], highlights = [] } = kept.value?.review ?? {};
  const all = moves.flatMap((move) => {
    const highlight = highlights.find(({ number }) => number === move.number);
    return move.key || highlight ? { move, highlight } : [];
  });
  const own = all.filter(({ move }) => move.color === subject.value?.side);
  return own.length > 0 ? own : all;
});

/** The moment on the board, while the story is shown. */
export const moment = computed(() => {
  const { view, at } = place.value;
  if (view !== 'story') return undefined;
  return story.value.find(({ move }) => move.number > at) ?? story.value.at(-1);
});

/** The number of moves on the board. The one that is judged is the next. */
export const at = computed(() => (moment.value ? moment.value.move.number - 1 : place.value.at));
export const judged = computed(() => byNumber.value.get(at.value + 1));

/** Stays in the story if it is shown and has that move. */
export function goTo(moves: number): void {
  const inStory = moment.value && story.value.some(({ move }) => move.number === moves + 1);
  place.value = { view: inStory ? 'story' : 'moves', at: moves };
}

export function showView(view: View): void {
  place.value = { view, at: at.value };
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

openReview.answer(({ record, id, side = usersSide(record), at }) => {
  const line = lineOfRecord(record);
  if (line.moves.length === 0) {
    notify({ text: t().review.noMoves });
    openAnalysis(record);
    return;
  }
  const { black, white, tags, xot = false } = record;
  const next = { ...line, black, white, tags, xot, id, side };
  batch(() => {
    if (JSON.stringify(next) !== JSON.stringify(subject.value)) {
      setSubject(next);
      place.value = OPENING_PLACE;
    }
    if (at !== undefined) place.value = { view: 'moves', at };
  });
  go('review');
});
