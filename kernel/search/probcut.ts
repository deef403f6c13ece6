// Multi-ProbCut: a shallow search predicts a deep one. If it clears the window by enough standard
// deviations of its usual error, the deep search is skipped.
import { countEmpties } from '../board/bits';
import { MAX_SCORE } from '../board/score';
import { evaluate } from '../evaluation/evaluate';
import { DEVIATIONS } from '../layout';
import { type Frame, indicesOf } from './frame';
import { search } from './search';

/** Selectivities run from 0, which prunes most, to this, which prunes nothing. */
export const EXACT = 5;
/** Standard deviations to clear, in sixteenths: 73, 87, 95, 98 and 99.9 percent sure. */
const MARGINS: StaticArray<u8> = [18, 24, 32, 42, 53];

export const NO_CUT = i32.MIN_VALUE;

/** The depth of the shallow search. Solving is so much faster per ply that it gets less. */
export function probeDepth(empties: i32, depth: i32): i32 {
  if (depth >= empties) return max(0, (empties - 10) / 3) & ~1;
  return 2 * (depth >> 2) + (depth & 1);
}

/** @inline */
function deviationsAt(empties: i32, depth: i32): usize {
  return DEVIATIONS + (usize(empties * 64 + depth) << 2);
}

/** Sets how far the shallow search and the plain evaluation tend to be from the deep search. */
export function setDeviations(empties: i32, depth: i32, ofProbe: i32, ofEvaluation: i32): void {
  store<u16>(deviationsAt(empties, depth), ofProbe);
  store<u16>(deviationsAt(empties, depth), ofEvaluation, 2);
}

/** How far the plain evaluation tends to be from the exact score. */
export function evaluationDeviation(empties: i32): i32 {
  return load<u16>(deviationsAt(empties, empties), 2);
}

/** @inline */
function marginOf(selectivity: i32, deviation: usize): i32 {
  return (i32(unchecked(MARGINS[selectivity])) * i32(load<u16>(deviation))) >> 4;
}

/** Whether a node one ply from the leaves is so far below `alpha` that no move will reach it. @inline */
export function isFutile(
  own: u64,
  opponent: u64,
  alpha: i32,
  selectivity: i32,
  frame: Frame,
): bool {
  const margin = marginOf(selectivity, deviationsAt(countEmpties(own, opponent), 2));
  return evaluate(own, opponent, indicesOf(frame)) <= alpha - margin;
}

/** A score to return in place of a null-window search, or `NO_CUT`. */
export function probCut(
  own: u64,
  opponent: u64,
  alpha: i32,
  depth: i32,
  selectivity: i32,
  frame: Frame,
): i32 {
  const empties = countEmpties(own, opponent);
  const deviations = deviationsAt(empties, depth);
  const margin = marginOf(selectivity, deviations);
  const guessMargin = marginOf(selectivity, deviations + 2);
  const guess = evaluate(own, opponent, indicesOf(frame));
  if (guess > alpha + guessMargin) return alpha + 1;
  if (guess <= alpha - guessMargin) return alpha;
  const shallow = probeDepth(empties, depth);
  if (shallow === 0) return NO_CUT;

  // A probe is worth its cost only on the side where the evaluation already lies.
  const high = alpha + 1 + margin;
  const low = alpha - margin;
  const slack = (guessMargin >> 1) - margin;
  if (guess > alpha - slack && high < MAX_SCORE) {
    if (search(own, opponent, high - 1, high, shallow, selectivity, frame) >= high)
      return alpha + 1;
  }
  if (guess <= alpha + slack && low > -MAX_SCORE) {
    if (search(own, opponent, low, low + 1, shallow, selectivity, frame) <= low) return alpha;
  }
  return NO_CUT;
}
