// What several commands say alike.

import { type GameResult, makeScore } from '../../rules/index.ts';
import { makeCount } from '../../words/count.ts';

export function describeWork(nodes: number, seconds: number): string {
  return `${makeCount(nodes)} nodes in ${seconds.toFixed(2)} s`;
}

export function describeEnd({ score }: GameResult): string {
  return `The game is over: ${makeScore(score)} for Black.`;
}
