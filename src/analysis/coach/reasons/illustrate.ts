// What to put on a board to show a reason or a merit.

import * as v from 'valibot';
import { checkArgument, TEXT } from '../../../arguments.ts';
import { leadingMerit } from '../../../words/verdict.ts';
import type { Verdict } from '../../review/types.ts';
import { FACT } from './themes.ts';
import type { Merit, Reason } from './types.ts';
import { NEAR, Variation } from './variation.ts';

/** A line to play out, and the squares to mark where it ends. */
export interface Illustration {
  /** Passes are written out. */
  line: string[];
  squares: string[];
}

type Fact = Reason | Merit;

/** These count the legal moves at the end of a line. */
const COUNTS_OF_MOVES = ['mobility', 'moreMoves', 'fewMoves', 'limitsMoves', 'keepsMoves'];
/** These say what the best line has, so there is nothing to mark after the move played. */
const MISSED = ['missedWipeout', 'missedCorner', 'missedStable'];
/** These can be shown after the best move too, if it has no merit of its own. */
const COUNTED_BOTH_WAYS = [...COUNTS_OF_MOVES, 'parity'];
/** These are seen at once, and later moves would hide them. */
const SEEN_AT_ONCE = ['mobility', 'limitsMoves', 'frontier', 'missedQuiet', 'quiet', 'denies'];

const VERDICT = v.object(
  {
    position: TEXT,
    move: TEXT,
    pv: v.array(TEXT),
    playedPv: v.array(TEXT),
    reasons: v.array(FACT),
    merits: v.array(FACT),
  },
  'a reviewed move',
);

/** The squares that a picture of a reason or a merit points at. */
export function squaresOfReason(reason: Fact): string[] {
  checkArgument('reason', reason, FACT);
  // A wall is built by later moves, so only `illustrateMove` can show it.
  if (reason.kind === 'wall') return [];
  if ('squares' in reason) return [...reason.squares];
  if ('square' in reason) return [reason.square];
  if (reason.kind === 'reply') return reason.line.slice(1);
  return 'corner' in reason ? [reason.corner] : [];
}

/** How to show a mistake's first reason after the move played, and its merit after the best one. */
export function illustrateMove(verdict: Verdict): { played: Illustration; best: Illustration } {
  checkArgument('move', verdict, VERDICT);
  const { position, move, pv, playedPv, reasons } = verdict;
  const [reason] = reasons;
  const isMissed = MISSED.includes(reason?.kind);
  const ofBest =
    leadingMerit(verdict) ?? (COUNTED_BOTH_WAYS.includes(reason?.kind) ? reason : undefined);
  return {
    played: illustrate(
      position,
      playedPv.length > 0 ? playedPv : [move],
      'line',
      isMissed ? undefined : reason,
    ),
    best: illustrate(position, pv, 'bestLine', ofBest ?? (isMissed ? reason : undefined)),
  };
}

function illustrate(
  position: string,
  expected: readonly string[],
  field: 'line' | 'bestLine',
  fact: Fact | undefined,
): Illustration {
  const own: string[] | undefined = fact && Reflect.get(fact, field);
  const line = own ?? expected.slice(0, SEEN_AT_ONCE.includes(fact?.kind ?? '') ? 1 : NEAR);
  if (!fact) return { line, squares: [] };
  if (COUNTS_OF_MOVES.includes(fact.kind)) {
    return { line: [...line], squares: new Variation(position, line).choices(line.length) };
  }
  return {
    line: [...line],
    squares: 'squares' in fact ? [...fact.squares] : squaresOfReason(fact),
  };
}
