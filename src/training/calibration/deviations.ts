// Fits ProbCut to the evaluation: how far does a shallow search tend to be from a deep one?

import { DISC } from '../../engine/kernel/instance.ts';
import { widening } from '../../engine/widening.ts';
import type { Trainer } from '../trainer.ts';
import { deepestOf, meansByStage, type Reading, type StageMeans, solvedScore } from './reading.ts';

/** A standard deviation over a mean miss. A few wild positions would sway the first, but not the second. */
const DEVIATION_PER_MISS = 1.4;
const LEAST_DEVIATION = 0.5;
/** For weights that have not been measured: so wide that little is pruned. */
const UNMEASURED = 16;
/** Depths this far apart have the same parity, and a probe at the same fraction of their depth. */
const DEPTH_PERIOD = 4;

/** How far the search at depth `shallow` is from the one at depth `deep`, which may be a solve. */
function missesOf(
  readings: readonly Reading[],
  deep: number | 'solve',
  shallow: number,
): StageMeans {
  return meansByStage(readings, (reading) => {
    const score = deep === 'solve' ? solvedScore(reading) : reading.scores[deep];
    return Math.abs(score - reading.scores[shallow]) / widening(reading.scores[shallow]);
  });
}

/** Writes the deviations into the kernel's weights. With no readings, they are set wide. */
export function fitDeviations(kernel: Trainer, readings: readonly Reading[]): void {
  const known = new Map<string, StageMeans>();
  function deviationAt(empties: number, deep: number | 'solve', shallow: number): number {
    const misses = known.get(`${deep} ${shallow}`) ?? missesOf(readings, deep, shallow);
    known.set(`${deep} ${shallow}`, misses);
    const miss = misses(empties);
    const deviation = miss === undefined ? UNMEASURED : DEVIATION_PER_MISS * miss;
    return Math.round(DISC * Math.max(deviation, LEAST_DEVIATION));
  }

  const deepest = Math.max(deepestOf(readings), DEPTH_PERIOD + 1);
  for (let empties = 2; empties < 64; empties++) {
    for (let depth = 2; depth <= empties; depth++) {
      const isSolving = depth === empties;
      const periods = isSolving ? 0 : Math.max(0, Math.ceil((depth - deepest) / DEPTH_PERIOD));
      const measured = depth - periods * DEPTH_PERIOD;
      const [ofProbe, ofEvaluation] = [kernel.probeDepth(empties, measured), 0].map((shallow) =>
        deviationAt(empties, isSolving ? 'solve' : measured, shallow),
      );
      kernel.setDeviations(empties, depth, ofProbe, ofEvaluation);
    }
  }
}
