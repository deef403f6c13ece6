// Takes the bias out of a search's scores. An evaluation that is right on average still gives
// searches that are too near zero, and that favour the side that made the last move. All leaves of
// a search are at one stage, so scaling and shifting that stage's head corrects the search.

import { widening } from '../../engine/widening.ts';
import { meansByStage, type Reading } from './reading.ts';

/** A stage's evaluation, in discs, is to be multiplied by `gain` and raised by `offset`. */
export interface Correction {
  readonly gain: number;
  readonly offset: number;
}

/** One search's score beside a better one. `empties` are those of the search's leaves. */
interface Comparison {
  readonly empties: number;
  readonly depth: number;
  readonly score: number;
  readonly truth: number;
}

const NONE: Correction = { gain: 1, offset: 0 };
/** A search stands in for the truth only against searches this much shallower. */
const LEAST_LEAD = 4;
/** Each round carries the corrections from the solved stages a little nearer to the opening. */
const ROUNDS = 8;

const signOf = (plies: number): number => (plies % 2 === 0 ? 1 : -1);

/** The reading that corrected weights would have given. */
export function corrected(reading: Reading, corrections: readonly Correction[]): Reading {
  const scores = reading.scores.map((score, depth) => {
    const { gain, offset } = corrections[reading.empties - depth] ?? NONE;
    return gain * score + signOf(depth) * offset;
  });
  return { ...reading, scores };
}

function compare(reading: Reading, corrections: readonly Correction[]): Comparison[] {
  const { empties, scores, solves } = reading;
  const [odd, even] = corrected(reading, corrections).scores.slice(-2);
  const truth = solves.at(-1)?.score ?? (odd + even) / 2;
  return scores
    .slice(0, solves.length > 0 ? undefined : -LEAST_LEAD)
    .map((score, depth) => ({ empties: empties - depth, depth, score, truth }))
    .slice(1);
}

/** For each stage, the least-squares factor that best turns `cause` into `effect`. */
function fitFactors(
  comparisons: readonly Comparison[],
  stages: number,
  cause: (each: Comparison) => number,
  effect: (each: Comparison) => number,
): number[] {
  const [products, squares] = [effect, cause].map((other) =>
    meansByStage(comparisons, (each) => (cause(each) * other(each)) / widening(each.score) ** 2),
  );
  return Array.from(
    { length: stages },
    (_, stage) => (products(stage) ?? 0) / (squares(stage) || 1),
  );
}

/** A correction for each number of empties below `stages`. */
export function fitCorrections(readings: readonly Reading[], stages: number): Correction[] {
  let corrections: Correction[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const comparisons = readings.flatMap((reading) => compare(reading, corrections));
    const stretch = fitFactors(
      comparisons,
      stages,
      ({ score }) => score,
      ({ score, truth }) => truth - score,
    );
    const miss = ({ empties, score, truth }: Comparison): number =>
      truth - (1 + stretch[empties]) * score;
    // Neighbouring stages share a bias towards the side to move, and one towards a colour.
    const toMover = fitFactors(comparisons, stages, ({ depth }) => signOf(depth), miss);
    const toBlack = fitFactors(
      comparisons,
      stages,
      ({ depth, empties }) => signOf(depth + empties),
      miss,
    );
    corrections = stretch.map((extra, stage) => ({
      gain: 1 + extra,
      offset: toMover[stage] + signOf(stage) * toBlack[stage],
    }));
  }
  return corrections;
}
