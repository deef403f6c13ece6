import { checkArgument } from '../../arguments.ts';
import type { GraphPoint } from '../../diagram/graph.ts';
import { splitTranscript } from '../../rules/transcript.ts';
import { PARTIAL_REVIEW } from '../arguments.ts';
import type { Review } from './types.ts';

/**
 * Black's lead in each position of a review, finished or under way. A position's value is the best
 * over all its moves, whichever was played.
 */
export function graphOf(review: Pick<Review, 'moves' | 'final' | 'transcript'>): GraphPoint[] {
  checkArgument('review', review, PARTIAL_REVIEW);
  const { moves, final, transcript } = review;
  const points = moves.map(({ number, color, bestScore, bestMargin, kind }) => ({
    played: number - 1,
    score: color === 'black' ? bestScore : 0 - bestScore,
    margin: bestMargin,
    exact: kind === 'exact',
  }));
  const played = splitTranscript(transcript).length;
  const { score, margin, kind } = final;
  return [...points, { played, score, margin, exact: kind === 'exact' }];
}
