// The evaluation: a weighted sum of features, which estimates the final score. What matters changes
// as the board fills, so each stage of the game has its own weights.

import { FEATURES, type Features } from './features.ts';
import { MARGINS, WEIGHTS } from './fitted.ts';

/** For each feature, its weight at each stage, from the full board to the empty one. */
export type Weights = Record<keyof Features, readonly number[]>;

export const STAGES = 6;
/** These two are set, not fitted. */
const WIPE_OUT_WEIGHT = 4;
const HARMLESS_DISCS = 8;

/** A number from 0 to `STAGES - 1`. Stages are shorter near the end, where things change fastest. */
export function stageOf(size: number, empties: number): number {
  return (Math.sqrt(empties) / size) * (STAGES - 1);
}

/** Between two stages, a value lies on the straight line from one to the other. */
export function atStage(values: readonly number[], stage: number): number {
  const before = Math.min(Math.floor(stage), STAGES - 2);
  return values[before] + (stage - before) * (values[before + 1] - values[before]);
}

/** Turns features into discs, for one size of board. */
export class Evaluation {
  /** By the number of empty squares. */
  readonly #weights: Features[];

  constructor(size: number, weights: Weights = WEIGHTS) {
    this.#weights = Array.from({ length: size ** 2 + 1 }, (_, empties) => {
      const stage = stageOf(size, empties);
      const pairs = FEATURES.map((name) => [name, size ** 2 * atStage(weights[name], stage)]);
      return Object.fromEntries(pairs);
    });
  }

  estimate(features: Features, empties: number): number {
    const weights = this.#weights[empties];
    let discs = 0;
    for (const name of FEATURES) discs += weights[name] * features[name];
    return discs;
  }
}

/**
 * What it costs, in discs, to be down to a few among many. Having few discs is good, so the weights
 * alone would walk into a wipe-out that lies past the horizon.
 */
export function wipeOutRisk(discs: number, opposing: number): number {
  return (WIPE_OUT_WEIGHT * Math.max(opposing - HARMLESS_DISCS, 0)) / discs ** 2;
}

/** The margin, in discs, of a search whose horizon has this many empty squares. */
export function marginAt(size: number, empties: number): number {
  return size ** 2 * atStage(MARGINS, stageOf(size, Math.max(empties, 1)));
}
