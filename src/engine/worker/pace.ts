// How much of its time a search needs, judged by how close the choice of move looks.

/** With this factor, the choices in tournament games take about their usual time on average. */
const SCALE = 4.2;
/** A best move that is new gets `most` times as long. Each iteration that it lasts takes some off. */
const NOVELTY = { most: 2, fading: 0.77, least: 0.7 };
/** Even the clearest move gets this share, so that its score is worth showing. */
const LEAST_SHARE = 0.1;

/** What one iteration spent. */
export interface Spending {
  readonly best: number;
  readonly nodesOnBest: number;
  readonly nodesOnOthers: number;
}

/**
 * The share of the usual time after which no iteration should start, given those so far. A rival
 * that is nearly as good takes many nodes to refute, and a poor one is pruned at once.
 */
export function shareOfTime(iterations: readonly Spending[]): number {
  let onBest = 0;
  let onOthers = 0;
  let lasted = 0;
  for (const [index, { best, nodesOnBest, nodesOnOthers }] of iterations.entries()) {
    onBest = onBest / 2 + nodesOnBest;
    onOthers = onOthers / 2 + nodesOnOthers;
    lasted = best === iterations[index - 1]?.best ? lasted + 1 : 0;
  }
  const novelty = Math.max(NOVELTY.most * NOVELTY.fading ** lasted, NOVELTY.least);
  return Math.max((SCALE * novelty * onOthers) / Math.max(onBest + onOthers, 1), LEAST_SHARE);
}
