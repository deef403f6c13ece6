import type { Review } from './types.ts';

const GRAPH_STEP = 8;

/** The value of one of a game's positions, for Black. */
export interface GraphPoint {
  /** How many moves lead to it. */
  played: number;
  score: number;
  exact: boolean;
}

/** Each position's value is the best over all its moves, whichever was played. */
export function graphOf({ moves, final, transcript }: Review): GraphPoint[] {
  const points = moves.map(({ number, color, bestScore, kind }) => ({
    played: number - 1,
    score: color === 'black' ? bestScore : -bestScore,
    exact: kind === 'exact',
  }));
  const played = transcript.length / 2;
  return [...points, { played, score: final.score, exact: final.kind === 'exact' }];
}

/** The score at the top of a graph of these points: the least multiple of 8 that holds them. */
export function graphRange(points: readonly GraphPoint[]): number {
  const widest = Math.max(1, ...points.map(({ score }) => Math.abs(score)));
  return GRAPH_STEP * Math.ceil(widest / GRAPH_STEP);
}
