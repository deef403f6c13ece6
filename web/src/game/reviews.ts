// Reviews are kept with their games, so that they open at once.
import type { Side } from 'flipline';
import { type ReviewOptions, reviewGame, withPerformance } from 'flipline/analysis';
import { DEFAULT_LEVEL, type Engine } from 'flipline/engine';
import { type GameRecord, toGame } from 'flipline/formats';
import * as v from 'valibot';
import { isReviewOf, KEPT_REVIEW, type KeptReview } from '../game-store/model/kept-review.ts';
import { REVIEW_SUMMARIES, REVIEWS } from '../game-store/model/kinds.ts';
import { Collection } from '../storage/collection.ts';
import { stored } from '../storage/stored.ts';

type Moves = Pick<GameRecord, 'start' | 'moves'> & { xot?: boolean };

export const EFFORTS = {
  quick: { level: 8, exactEmpties: 16 },
  normal: { level: DEFAULT_LEVEL, exactEmpties: 20 },
  deep: { level: 20, exactEmpties: 24 },
};

export type Effort = keyof typeof EFFORTS;

export const reviewEffort = stored(
  'localStorage',
  'review-effort',
  v.picklist(['quick', 'normal', 'deep']),
  'normal',
);

/** Large: take them one at a time, with `loadReview`. */
const reviews = new Collection(REVIEWS, KEPT_REVIEW);

const BY_SIDE = { black: v.number(), white: v.number() };

/** Each kept review in short, by its game's id. `black` and `white` are the discs that each lost. */
export const reviewSummaries = new Collection(
  REVIEW_SUMMARIES,
  v.object({
    moves: v.string(),
    level: v.number(),
    ...BY_SIDE,
    /** Version 2 had none. `completeSummaries` adds it. */
    accuracy: v.optional(v.object(BY_SIDE)),
  }),
);

/** Each side's accuracy in a game, if it has been reviewed. A component follows it. */
export function accuracyIn(id: string, moves: string): Record<Side, number> | undefined {
  const summary = reviewSummaries.all?.get(id);
  return summary?.moves === moves ? summary.accuracy : undefined;
}

export async function completeSummaries(): Promise<void> {
  for (const [id, { accuracy }] of await reviewSummaries.load()) {
    if (accuracy) continue;
    const kept = await reviews.get(id);
    await (kept ? summarize(id, kept) : reviewSummaries.set(id, undefined));
  }
}

/** It also mends the review's summary, which a tab may have closed before it could write. */
export async function loadReview(id: string, game: Moves): Promise<KeptReview | undefined> {
  const kept = await reviews.get(id);
  if (!kept || !isReviewOf(kept.review, game)) return undefined;
  await summarize(id, kept);
  // A review of version 2 lacks its ratings, and can do without them if their model does not load.
  return { ...kept, review: await withPerformance(kept.review).catch(() => kept.review) };
}

async function summarize(id: string, { level, review }: KeptReview): Promise<void> {
  const { losses, performance } = review;
  const summary = {
    moves: review.transcript,
    level,
    black: losses.black.total,
    white: losses.white.total,
    accuracy: { black: performance.black.accuracy, white: performance.white.accuracy },
  };
  const isCurrent = JSON.stringify(await reviewSummaries.get(id)) === JSON.stringify(summary);
  if (!isCurrent) void reviewSummaries.set(id, summary);
}

/** The limits of an effort. When to prove on other boards than 8×8 is left to the library. */
function limitsOf(effort: Effort, size: number): { level: number; exactEmpties?: number } {
  return size !== 8 ? { level: EFFORTS[effort].level } : EFFORTS[effort];
}

/** Reviews a game and keeps the review, unless a deeper one was kept meanwhile. */
export async function makeReview(
  engine: Engine,
  { id, effort, ...moves }: Moves & { id: string; effort: Effort },
  options: Pick<ReviewOptions, 'book' | 'signal' | 'onProgress'>,
): Promise<KeptReview> {
  const game = toGame(moves);
  const limits = limitsOf(effort, game.size);
  const review = await reviewGame(engine, game, { ...limits, ...options, xot: moves.xot });
  const other = await loadReview(id, moves);
  if (other && other.level > limits.level) return other;
  const kept = { version: 1, ...limits, book: Boolean(options.book), review } as const;
  // The summary comes second, so that none is stored without its review.
  void reviews.set(id, kept).then(() => summarize(id, kept));
  return kept;
}
