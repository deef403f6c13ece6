// How every screen shows why a move is a mistake, and what the best one achieves.
import { squaresOfReason } from 'flipline/analysis';
import {
  describeMerit,
  describeReason,
  type Explained,
  hintAtReason,
  namesBest,
  REASON_WORDS,
} from 'flipline/words';
import type { Marks } from '../board/Board.tsx';
import { language } from '../i18n/language.ts';

/** The first reason as one sentence, for someone who may still look for the best move; or nothing. */
export function reasonText(move: Explained): string | undefined {
  return hintAtReason(move, language.value);
}

/** The same in full, once the best move is known. */
export function fullReasonText(move: Explained): string | undefined {
  return describeReason(move, language.value);
}

/** What the best move achieves. It names that move. */
export function meritText(move: Explained): string | undefined {
  return describeMerit(move, language.value);
}

/** Marks for the squares that `reasonText` is about. */
export function reasonMarks(move: Explained): Marks {
  const [reason] = move.reasons ?? [];
  return reason && !namesBest(move) ? tints(squaresOfReason(reason)) : {};
}

export function tints(squares: readonly string[]): Marks {
  const spoken = REASON_WORDS[language.value].marked;
  return Object.fromEntries(squares.map((square) => [square, { tint: true, spoken }]));
}
