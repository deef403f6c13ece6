// Fits ProbCut to the evaluation: how far does a shallow search tend to be from a deep one?
import { DISC } from '../../engine/kernel.ts';
import { widening } from '../../engine/weights/margins.ts';
import type { Trainer } from '../trainer.ts';
import { deepestOf, meanNear, observe, type Reading, solvedScore } from './reading.ts';

/** A standard deviation over a mean miss. A few wild positions would sway the first, but not the second. */
const DEVIATION_PER_MISS = 1.4;
const LEAST_DEVIATION = 0.5;
/** For weights that have not been measured: so wide that little is pruned. */
const UNMEASURED = 16;
/** Depths this far apart have the same parity, and a probe at the same fraction of their depth. */
const DEPTH_PERIOD = 4;

/** The standard deviation, in the kernel's units, of `deep` from the search at depth `shallow`. */
function deviationOf(
  readings: readonly Reading[],
  empties: number,
  deep: (reading: Reading) => number,
  shallow: number,
): number {
  const misses = observe(readings, (reading) => {
    const guess = reading.scores[shallow];
    return Math.abs(deep(reading) - guess) / widening(guess);
  });
  const miss = meanNear(misses, empties);
  const deviation = miss === undefined ? UNMEASURED : DEVIATION_PER_MISS * miss;
  return Math.round(DISC * Math.max(deviation, LEAST_DEVIATION));
}

/** Writes the deviations into the kernel's weights. With no readings, they are set wide. */
export function fitDeviations(kernel: Trainer, readings: readonly Reading[]): void {
  const deepest = Math.max(deepestOf(readings), DEPTH_PERIOD + 1);
  for (let empties = 2; empties < 64; empties++) {
    for (let depth = 2; depth <= empties; depth++) {
      const isSolving = depth === empties;
      const periods = isSolving ? 0 : Math.max(0, Math.ceil((depth - deepest) / DEPTH_PERIOD));
      const measured = depth - periods * DEPTH_PERIOD;
      const deep = isSolving ? solvedScore : ({ scores }: Reading): number => scores[measured];
      const [ofProbe, ofEvaluation] = [kernel.probeDepth(empties, measured), 0].map((shallow) =>
        deviationOf(readings, empties, deep, shallow),
      );
      kernel.setDeviations(empties, depth, ofProbe, ofEvaluation);
    }
  }
}
