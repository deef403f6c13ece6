// What calibration knows of a position: the scores that ever deeper searches gave it.

/** Scores are in discs, for the side to move. */
export interface Reading {
  readonly empties: number;
  /** By depth, from the plain evaluation at 0. */
  readonly scores: readonly number[];
  /** Searches to the end of the game, each pruning less than the one before. May be empty. */
  readonly solves: readonly { readonly selectivity: number; readonly score: number }[];
}

/** A mean for each number of empties. It is `undefined` only if nothing at all was measured. */
export type StageMeans = (empties: number) => number | undefined;

/** The width of the bell curve by which stages are pooled. One stage alone has too few readings. */
const POOLED_EMPTIES = 3;

/** The means of `measure` near each stage, or at the nearest. Where it gives NaN, it does not count. */
export function meansByStage<Item extends { readonly empties: number }>(
  items: readonly Item[],
  measure: (item: Item) => number,
): StageMeans {
  const stages = new Map<number, { total: number; count: number }>();
  for (const item of items) {
    const value = measure(item);
    if (Number.isNaN(value)) continue;
    const { total, count } = stages.get(item.empties) ?? { total: 0, count: 0 };
    stages.set(item.empties, { total: total + value, count: count + 1 });
  }
  return (empties) => {
    let [totals, counts] = [0, 0];
    for (const [stage, { total, count }] of stages) {
      const weight = Math.exp(-(((stage - empties) / POOLED_EMPTIES) ** 2) / 2);
      totals += weight * total;
      counts += weight * count;
    }
    return counts > 0 ? totals / counts : undefined;
  };
}

/** The best solve's score, or NaN where there is none. */
export function solvedScore({ solves }: Reading): number {
  return solves.at(-1)?.score ?? Number.NaN;
}

export function deepestOf(readings: readonly Reading[]): number {
  return readings.reduce((most, { scores }) => Math.max(most, scores.length - 1), 0);
}
