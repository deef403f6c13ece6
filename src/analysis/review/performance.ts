// How well each side played: an accuracy, and the rating that its moves suggest.

import { type Decision, estimateRating } from '../../people/estimate.ts';
import type { Model } from '../../people/file.ts';
import { loadModel } from '../../people/load.ts';
import { Prospect } from '../../people/prospect.ts';
import { Game, PASS, splitTranscript } from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { accuracyOf } from './accuracy.ts';
import { parseReview } from './parse.ts';
import type { Performance, Review, ReviewedMove } from './types.ts';

/** A reviewed move, with its position as people see it. */
export interface SeenMove extends Decision {
  readonly reviewed: ReviewedMove;
}

/** The rating of each side, for which its moves are judged hard or easy to find. */
export type Ratings = Record<ReviewedMove['color'], number>;

/** The model knows no people on other boards, so it can tell no rating there. */
const RATED_SIZE = 8;
/**
 * Key moments are chosen for at least this rating, since the model has too little data below it.
 */
const LEAST_LESSON_RATING = 1200;

export function seeAsPeople(
  model: Model,
  { start, transcript, moves }: Pick<Review, 'start' | 'transcript' | 'moves'>,
): SeenMove[] {
  const game = new Game(start);
  const byNumber = new Map(moves.map((move) => [move.number, move]));
  return splitTranscript(transcript).flatMap((move, index) => {
    if (game.mustPass) game.play(PASS);
    const reviewed = byNumber.get(index + 1);
    const seen = reviewed
      ? { reviewed, move, loss: reviewed.loss, prospect: new Prospect(model, game) }
      : [];
    game.play(move);
    return seen;
  });
}

export function performanceOf(
  model: Model,
  start: string,
  seen: readonly SeenMove[],
): Review['performance'] {
  const isRated = sizeOfPosition(start) === RATED_SIZE;
  const of = (color: ReviewedMove['color']): Performance => {
    const own = seen.filter(({ reviewed }) => reviewed.color === color);
    const { rating = null, margin = null } = (isRated && estimateRating(model, own)) || {};
    return { accuracy: accuracyOf(own.map(({ reviewed }) => reviewed)), rating, margin };
  };
  return { black: of('black'), white: of('white') };
}

export function lessonRatings(
  { players }: Model,
  { black, white }: Review['performance'],
): Ratings {
  const of = ({ rating }: Performance): number =>
    Math.max(rating ?? players.mean, LEAST_LESSON_RATING);
  return { black: of(black), white: of(white) };
}

/** A stored review, with the ratings that it lacks if an earlier release made it. Needs no engine. */
export async function withPerformance(stored: Review): Promise<Review> {
  const review = parseReview(stored);
  if (review.performance.black.rating ?? review.performance.white.rating) return review;
  const model = await loadModel();
  return { ...review, performance: performanceOf(model, review.start, seeAsPeople(model, review)) };
}
