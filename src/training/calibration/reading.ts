// What calibration knows of a position: the scores that ever deeper searches gave it.

/** Scores are in discs, for the side to move. */
export interface Reading {
  readonly empties: number;
  /** By depth, from the plain evaluation at 0. */
  readonly scores: readonly number[];
  /** Searches to the end of the game, each pruning less than the one before. May be empty. */
  readonly solves: readonly { readonly selectivity: number; readonly score: number }[];
}

/** A value seen at some stage of the game. */
export interface Observation {
  readonly empties: number;
  readonly value: number;
}

/** The width of the bell curve by which stages are pooled. One stage alone has too few readings. */
const POOLED_EMPTIES = 3;

/** The mean of the observations near `empties`, or of the nearest if none is near. */
export function meanNear(
  observations: readonly Observation[],
  empties: number,
): number | undefined {
  if (observations.length === 0) return undefined;
  const nearest = observations.reduce(
    (least, each) => Math.min(least, Math.abs(each.empties - empties)),
    Infinity,
  );
  let [total, weights] = [0, 0];
  for (const each of observations) {
    const weight = Math.exp(
      (nearest ** 2 - (each.empties - empties) ** 2) / (2 * POOLED_EMPTIES ** 2),
    );
    total += weight * each.value;
    weights += weight;
  }
  return total / weights;
}

/** What `measure` gives for each reading that it can measure. */
export function observe(
  readings: readonly Reading[],
  measure: (reading: Reading) => number,
): Observation[] {
  return readings
    .map((reading) => ({ empties: reading.empties, value: measure(reading) }))
    .filter(({ value }) => !Number.isNaN(value));
}

/** The best solve's score, or NaN where there is none. */
export function solvedScore({ solves }: Reading): number {
  return solves.at(-1)?.score ?? Number.NaN;
}

export function deepestOf(readings: readonly Reading[]): number {
  return readings.reduce((most, { scores }) => Math.max(most, scores.length - 1), 0);
}
