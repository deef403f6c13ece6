// A reason says what is wrong with the move played, and a merit what the best move achieves. Both
// are facts that can be checked on the board. `played` and `best` are one count, taken after each
// of the two moves. A `line` starts with the move played and a `bestLine` with the best one; both
// have their passes written out. docs/reasons.md defines every kind.

import * as v from 'valibot';
import { MOVE, MOVES, NUMBER } from '../../review/fields.ts';

const COUNTS = { played: NUMBER, best: NUMBER };
const LINE = { line: MOVES };
const BEST_LINE = { bestLine: MOVES };
const LINES = { ...LINE, ...BEST_LINE };
const SQUARE = { square: MOVE };
const SQUARES = { squares: MOVES };

export const REASON = v.variant('kind', [
  v.object({ kind: v.literal('reply'), ...LINE, gain: NUMBER }),
  v.object({ kind: v.picklist(['pass', 'wipeout']), ...LINE }),
  v.object({ kind: v.literal('missedWipeout'), ...BEST_LINE }),
  v.object({
    kind: v.picklist(['corner', 'wedge', 'quietTaken', 'quietGiven', 'access']),
    ...SQUARE,
    ...LINE,
  }),
  v.object({ kind: v.literal('missedCorner'), ...SQUARE, ...BEST_LINE }),
  v.object({ kind: v.picklist(['xSquare', 'cSquare']), corner: MOVE }),
  v.object({
    kind: v.picklist(['diagonal', 'unbalancedEdge', 'tempo', 'noSafeMove']),
    ...SQUARE,
    ...SQUARES,
    ...LINE,
  }),
  v.object({ kind: v.literal('mobility'), ...COUNTS }),
  v.object({ kind: v.picklist(['fewMoves', 'moreMoves', 'count']), ...COUNTS, ...LINES }),
  v.object({ kind: v.picklist(['frontier', 'missedQuiet']), ...COUNTS, ...SQUARES }),
  v.object({
    kind: v.picklist(['stable', 'missedStable', 'wall']),
    ...COUNTS,
    ...SQUARES,
    ...LINES,
  }),
  v.object({ kind: v.literal('parity'), ...SQUARES, ...LINES }),
  v.object({ kind: v.literal('evenRegion'), ...SQUARES }),
]);

/** Why a move is worse than the best one: a fact that can be checked on the board. */
export type Reason = v.InferOutput<typeof REASON>;

export const MERIT = v.variant('kind', [
  v.object({ kind: v.picklist(['forcesPass', 'takesAll']), ...BEST_LINE }),
  v.object({ kind: v.picklist(['takesCorner', 'wedges', 'gainsAccess']), ...SQUARE, ...BEST_LINE }),
  v.object({ kind: v.picklist(['denies', 'takesFirst']), ...SQUARE }),
  v.object({
    kind: v.picklist(['takesDiagonal', 'attacksEdge', 'gainsTempo', 'squeezes']),
    ...SQUARE,
    ...SQUARES,
    ...BEST_LINE,
  }),
  v.object({ kind: v.literal('limitsMoves'), ...COUNTS }),
  v.object({ kind: v.picklist(['keepsMoves', 'endsWith']), ...COUNTS, ...LINES }),
  v.object({ kind: v.literal('quiet'), ...COUNTS, ...SQUARES }),
  v.object({ kind: v.literal('gainsStable'), ...COUNTS, ...SQUARES, ...LINES }),
  v.object({ kind: v.literal('lastMove'), ...SQUARES, ...BEST_LINE }),
  v.object({ kind: v.literal('oddRegion'), ...SQUARES }),
]);

/** What the best move achieves, and the move played does not. It has the form of a `Reason`. */
export type Merit = v.InferOutput<typeof MERIT>;

/**
 * One difference between two variations: a reason against the move played, a merit of the best one,
 * or both.
 */
export type Finding = ({ reason: Reason; merit?: Merit } | { reason?: Reason; merit: Merit }) & {
  /** How large the difference is, where it has degrees. Default: 1. */
  size?: number;
};
