// A review as the database keeps it, under its game's id. The page writes it; the worker reads it too.
import { parseReview, type Review } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import * as v from 'valibot';

export const KEPT_REVIEW = v.object({
  version: v.literal(1),
  /** The limits of its search, and whether it had a book. */
  level: v.number(),
  exactEmpties: v.optional(v.number()),
  book: v.boolean(),
  /** Without the players' names: those are read from the game, where they can be edited. */
  review: v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parseReview(dataset.value);
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  ),
});

export type KeptReview = v.InferOutput<typeof KEPT_REVIEW>;

/** A game that was played here keeps its id when its ending is taken back and replaced. */
export function isReviewOf(review: Review, game: Pick<GameRecord, 'start' | 'moves'>): boolean {
  return review.transcript === game.moves && review.start === game.start;
}
