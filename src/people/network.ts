// The network: a move's facts in, its appeal out. Appeal is a curve over the rating, so that one
// pass serves every rating. bench/generators/people/network.as.ts is its fast twin.
import { FACT_COUNT } from './facts.ts';

export const WIDTH = 64;
export const HIDDEN = 32;
/** A move's appeal is the sum of this many numbers, each times one of `termsAt`. */
export const TERMS = 3;

/** The weights lie in one list: a row for each fact, and then these. */
export const HIDDEN_ROWS = FACT_COUNT * WIDTH;
export const HIDDEN_BIAS = HIDDEN_ROWS + WIDTH * HIDDEN;
export const OUTPUT_ROWS = HIDDEN_BIAS + HIDDEN;
export const WEIGHT_COUNT = OUTPUT_ROWS + TERMS * HIDDEN;

/** A constant, a slope, and a bend that straightens out beyond the ratings of the data. */
export function termsAt(rating: number): number[] {
  const skill = (rating - 1600) / 300;
  return [1, skill, Math.sqrt(1 + skill ** 2) - 1];
}

/** The curve of a move with these facts. */
export function curveOf(weights: Float32Array, facts: readonly number[]): number[] {
  const sums = new Float32Array(WIDTH);
  for (const fact of facts) {
    for (let i = 0; i < WIDTH; i++) sums[i] += weights[fact * WIDTH + i];
  }
  const hidden = weights.slice(HIDDEN_BIAS, OUTPUT_ROWS);
  for (let i = 0; i < WIDTH; i++) {
    if (sums[i] <= 0) continue;
    for (let j = 0; j < HIDDEN; j++) hidden[j] += sums[i] * weights[HIDDEN_ROWS + i * HIDDEN + j];
  }
  return Array.from({ length: TERMS }, (_, term) =>
    hidden.reduce(
      (sum, unit, j) => sum + Math.max(unit, 0) * weights[OUTPUT_ROWS + term * HIDDEN + j],
      0,
    ),
  );
}

/** The chance of each move, from their curves. */
export function chancesAt(
  curves: readonly ArrayLike<number>[],
  terms: readonly number[],
): number[] {
  const chances: number[] = [];
  let most = -Infinity;
  for (const curve of curves) {
    const appeal = curve[0] * terms[0] + curve[1] * terms[1] + curve[2] * terms[2];
    chances.push(appeal);
    most = Math.max(most, appeal);
  }
  let total = 0;
  for (let i = 0; i < chances.length; i++) {
    chances[i] = Math.exp(chances[i] - most);
    total += chances[i];
  }
  for (let i = 0; i < chances.length; i++) chances[i] /= total;
  return chances;
}
