// Fits ProbCut to the evaluation: how far does a shallow search tend to be from a deep one?
import { type Bitboards, DISC, EXACT, INFINITE } from '../engine/kernel.ts';
import type { Batch } from './schedule.ts';
import type { Trainer } from './trainer.ts';

/** How far the probe and the plain evaluation were from one deep search, in the kernel's units. */
export type Miss = [empties: number, depth: number, ofProbe: number, ofEvaluation: number];

/** The deep searches prune too, but so seldom that it hardly moves their scores. */
const SELECTIVITY = 3;
/** Misses are pooled over this many empties on each side. */
const POOLED_EMPTIES = 2;
const LEAST_DEVIATION = DISC / 2;
/** For weights that have not been measured: so wide that little is pruned. */
const UNMEASURED = 16 * DISC;
const FEWEST_SOLVED_EMPTIES = 10;

export function measureMisses(kernel: Trainer, position: Bitboards, batch: Batch): Miss[] {
  const empties = kernel.countEmpties(position.own, position.opponent);
  const scoreAt = (depth: number, selectivity = SELECTIVITY): number =>
    kernel.searchPosition(position.own, position.opponent, -INFINITE, INFINITE, depth, selectivity);
  kernel.beginSearch(false);
  const scores = Array.from({ length: Math.min(batch.depth + 1, empties) }, (_, at) => scoreAt(at));
  const missAt = (depth: number, score: number): Miss => {
    const probe = scores[kernel.probeDepth(empties, depth)];
    return [empties, depth, score - probe, score - scores[0]];
  };
  const misses = scores.map((score, depth) => missAt(depth, score)).slice(2);
  const solves = empties >= FEWEST_SOLVED_EMPTIES && empties <= batch.exactEmpties;
  return solves ? [...misses, missAt(empties, scoreAt(empties, EXACT))] : misses;
}

/** The misses most like a search of `depth` plies, which may be deeper than any measured. */
function missesLike(kernel: Trainer, misses: Miss[], empties: number, depth: number): Miss[] {
  const isSolving = depth >= empties;
  const probesLike = ([at, plies]: Miss): boolean =>
    kernel.probeDepth(at, plies) === kernel.probeDepth(nearest, nearest);
  const kind = misses.filter(([at, plies]) =>
    isSolving ? plies === at : plies < at && plies <= depth && plies % 2 === depth % 2,
  );
  const nearest = Math.min(
    empties,
    kind.reduce((most, [at]) => Math.max(most, at), 0),
  );
  const near = kind.filter(([at]) => Math.abs(at - nearest) <= POOLED_EMPTIES);
  if (isSolving) return near.filter(probesLike);
  const deepest = near.reduce((most, [, plies]) => Math.max(most, plies), 0);
  return near.filter(([, plies]) => plies === deepest);
}

function deviation(differences: number[]): number {
  if (differences.length === 0) return UNMEASURED;
  const squares = differences.reduce((sum, difference) => sum + difference ** 2, 0);
  return Math.max(LEAST_DEVIATION, Math.round(Math.sqrt(squares / differences.length)));
}

/** Writes the deviations into the kernel's weights. With no misses, they are set wide. */
export function calibrate(kernel: Trainer, misses: Miss[]): void {
  for (let empties = 2; empties < 64; empties++) {
    for (let depth = 2; depth <= empties; depth++) {
      const like = missesLike(kernel, misses, empties, depth);
      const [ofProbe, ofEvaluation] = [2, 3].map((at) => deviation(like.map((miss) => miss[at])));
      kernel.setDeviations(empties, depth, ofProbe, ofEvaluation);
    }
  }
}
