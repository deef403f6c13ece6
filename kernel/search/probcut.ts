// Multi-ProbCut: a shallow search predicts a deep one. If it clears the window by enough standard
// deviations of its usual error, the deep search is skipped.
import { countEmpties } from '../board/bits';
import { MAX_SCORE } from '../board/score';
import { evaluate } from '../evaluation/evaluate';
import { DEVIATIONS } from '../layout';
import {
  DEEP_CAUTION,
  DOUBLING_LEAD_BITS,
  FRONTIER_CAUTION,
  HIGH_PROBE_CAUTION,
  LOW_PROBE_CAUTION,
  PROBED_DEPTH,
  PROBING_SLACK,
  SHALLOW_CAUTION,
  SOLVING_CAUTION,
} from '../tuning';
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

/** How far a guess must clear `alpha`. Guesses are worse in lopsided positions. @inline */
function marginOf(deviation: usize, alpha: i32, selectivity: i32, caution: i32): i32 {
  const level = (i32(unchecked(MARGINS[selectivity])) * caution * i32(load<u16>(deviation))) >> 8;
  return level + ((level * abs(alpha)) >> DOUBLING_LEAD_BITS);
}

/** The margin for the plain evaluation. A wrong cut near the leaves is mostly put right above. @inline */
export function evaluationMargin(empties: i32, depth: i32, alpha: i32, selectivity: i32): i32 {
  let caution = depth < 4 ? SHALLOW_CAUTION : depth < PROBED_DEPTH ? 16 : DEEP_CAUTION;
  if (depth === 1) caution = FRONTIER_CAUTION;
  if (depth >= empties) caution = SOLVING_CAUTION;
  return marginOf(deviationsAt(empties, max(depth, 2)) + 2, alpha, selectivity, caution);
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
  const margin = evaluationMargin(empties, depth, alpha, selectivity);
  const lead = evaluate(own, opponent, indicesOf(frame)) - alpha;
  if (lead > margin) return alpha + 1;
  if (lead <= -margin) return alpha;
  const shallow = probeDepth(empties, depth);
  if (depth < PROBED_DEPTH || shallow === 0) return NO_CUT;

  // A probe is worth its cost only where the evaluation is already near what the probe must reach.
  const deviation = deviationsAt(empties, depth);
  const slack = (margin * PROBING_SLACK) >> 4;
  const high = alpha + 1 + marginOf(deviation, alpha, selectivity, HIGH_PROBE_CAUTION);
  if (alpha + lead + slack >= high && high < MAX_SCORE) {
    const probe = search(own, opponent, high - 1, high, shallow, selectivity, frame);
    if (probe >= high) return alpha + 1;
  }
  const low = alpha - marginOf(deviation, alpha, selectivity, LOW_PROBE_CAUTION);
  if (alpha + lead - slack <= low && low > -MAX_SCORE) {
    if (search(own, opponent, low, low + 1, shallow, selectivity, frame) <= low) return alpha;
  }
  return NO_CUT;
}
