import * as v from 'valibot';
import { MOVE, MOVES, NUMBER } from '../../review/fields.ts';

const COUNTS = { played: NUMBER, best: NUMBER };
const LINES = { line: MOVES, bestLine: MOVES };

export const REASON = v.variant('kind', [
  // `line` ends with the opponent taking the corner `square`.
  v.object({ kind: v.literal('corner'), square: MOVE, line: MOVES }),
  // `bestLine` ends with the mover taking the corner `square`.
  v.object({ kind: v.literal('missedCorner'), square: MOVE, bestLine: MOVES }),
  // The move touches the empty `corner`: diagonally (X), or along the edge (C).
  v.object({ kind: v.picklist(['xSquare', 'cSquare']), corner: MOVE }),
  // The opponent's legal moves.
  v.object({ kind: v.literal('mobility'), ...COUNTS }),
  // The mover's legal moves at the end of each line, after the opponent's reply.
  v.object({ kind: v.literal('fewMoves'), ...COUNTS, ...LINES }),
  // The turned discs that touch an empty square. `squares` are those of the move played.
  v.object({ kind: v.literal('frontier'), ...COUNTS, squares: MOVES }),
  // `line` ends with the opponent playing `square`, on an edge between two of the mover's discs.
  v.object({ kind: v.literal('wedge'), square: MOVE, line: MOVES }),
  // The discs that run unbroken along an edge from a corner, at the end of each line: the
  // opponent's for `stable`, the mover's for `missedStable`. `squares` is the larger set.
  v.object({ kind: v.picklist(['stable', 'missedStable']), ...COUNTS, squares: MOVES, ...LINES }),
  // Of the empty region `squares`, the opponent fills the last in `line`, the mover in `bestLine`.
  v.object({ kind: v.literal('parity'), squares: MOVES, ...LINES }),
  // `line` ends with the mover passing, or with the mover's last disc gone.
  v.object({ kind: v.picklist(['pass', 'wipeout']), line: MOVES }),
  // `bestLine` ends with the opponent's last disc gone.
  v.object({ kind: v.literal('missedWipeout'), bestLine: MOVES }),
]);

/**
 * Why a move is worse than the best one: a fact that can be checked on the board. `played` and
 * `best` are one count, taken after each of the two moves. A `line` starts with the move that was
 * played and a `bestLine` with the best one; both have their passes written out.
 */
export type Reason = v.InferOutput<typeof REASON>;
