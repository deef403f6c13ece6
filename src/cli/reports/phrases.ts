// What several commands say alike.
import type { ScoredMove } from '../../player/index.ts';
import { type GameResult, makeScore } from '../../rules/index.ts';
import { makeCount } from '../output/table.ts';

/** A move's score as text. A proof is a whole number, and an estimate is not. */
export function makeMoveScore({ score, kind }: ScoredMove): string {
  return makeScore(score, kind === 'exact' ? 0 : 2);
}

export function describeWork(nodes: number, seconds: number): string {
  return `${makeCount(nodes)} nodes in ${seconds.toFixed(2)} s`;
}

export function describeEnd({ score }: GameResult): string {
  return `The game is over: ${makeScore(score)} for Black.`;
}
