// The one way to write a score for people: a proof is a whole number, and an estimate has a decimal.

import { makeScore } from '../rules/score.ts';
import type { Translated } from './language.ts';

type Kind = 'exact' | 'search' | 'book';

const decimalsOf = (kind: Kind): number => (kind === 'exact' ? 0 : 1);

/** `+4` if it is proved, and `+3.7` if not. */
export function scoreText({ score, kind }: { score: number; kind: Kind }): string {
  return makeScore(score, decimalsOf(kind));
}

/** A number of discs without a sign: `4` if it is proved, and `3.7` if not. */
export function lossText(loss: number, kind: Kind): string {
  return loss.toFixed(decimalsOf(kind));
}

/** `±2.8`, or nothing for a proof. */
export function marginText(margin: number): string {
  return margin > 0 ? `±${margin.toFixed(1)}` : '';
}

const en = {
  best: 'best',
  book: 'book',
  exact: 'exact',
  depth: (depth: number) => `depth ${depth}`,
};

const ja: typeof en = {
  best: '最善',
  book: '定石',
  exact: '確定',
  depth: (depth) => `${depth}手読み`,
};

export const SCORE_WORDS: Translated<typeof en> = { en, ja };

/** What a score rests on: `exact`, `book` or `depth 16`. */
export function describeBasis(
  { kind, depth }: { kind: Kind; depth: number },
  words = SCORE_WORDS.en,
): string {
  return kind === 'search' ? words.depth(depth) : words[kind];
}
