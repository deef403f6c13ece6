// Fits the margins of scores. Late in the game, searches are compared with solves. Earlier nothing
// can be solved, so the last solved stage's margins are scaled by how much scores there still move
// between a shallow search and the deepest one.

import { EXACT } from '../../engine/kernel/instance.ts';
import { type Margins, tabulateMargins } from '../../engine/weights/margins.ts';
import { narrowing, widening } from '../../engine/widening.ts';
import { deepestOf, meansByStage, type Reading, solvedScore } from './reading.ts';

/** Nine misses in ten are within this many times the mean miss, at every stage and depth. */
const MARGIN_PER_MISS = 2.15;
/** Up to this many empties, a search to the end prunes nothing. */
const UNPRUNED_EMPTIES = 10;
/** A solve misses by 2 discs or not at all, so past this mean miss it is wrong one time in ten. */
const FREQUENT_MISS = 0.2;
/** A floor for the opening, where scores hardly change with depth but are still far from sure. */
const LEAST_SCALE = 0.5;

/** The mean miss of a search to the end, which grows with the plies in which it prunes. */
function solvingMisses(
  readings: readonly Reading[],
): (empties: number, selectivity: number) => number {
  const proved = readings.filter(
    ({ empties, solves }) => empties > UNPRUNED_EMPTIES && solves.at(-1)?.selectivity === EXACT,
  );
  const perPly = Array.from({ length: EXACT + 1 }, (_, selectivity) =>
    meansByStage(proved, (reading) => {
      const miss = Math.abs(reading.solves[selectivity].score - solvedScore(reading));
      return miss / (reading.empties - UNPRUNED_EMPTIES);
    }),
  );
  return (empties, selectivity) =>
    (perPly[selectivity](empties) ?? 0) * Math.max(empties - UNPRUNED_EMPTIES, 0);
}

function missOf(score: number, truth: number): number {
  return Math.abs(score - truth) / widening(score);
}

/** How far the two shallowest searches are from the deepest. */
function movementOf({ scores }: Reading): number {
  const last = scores[scores.length - 1];
  return missOf(scores[1], last) + missOf(scores[2], last);
}

export function fitMargins(readings: readonly Reading[]): Margins {
  const solved = readings.filter(({ solves }) => solves.length > 0);
  const lastSolved = solved.reduce((most, { empties }) => Math.max(most, empties), 0);
  const deepest = deepestOf(solved);
  const solvingMiss = solvingMisses(solved);
  const ofTruth = meansByStage(solved, ({ empties, solves }) =>
    solvingMiss(empties, solves[solves.length - 1].selectivity),
  );
  const ofDepths = Array.from({ length: deepest + 1 }, (_, depth) =>
    meansByStage(solved, (reading) => missOf(reading.scores[depth], solvedScore(reading))),
  );
  const [anywhere, whereSolved] = [readings, solved].map((each) => meansByStage(each, movementOf));

  return tabulateMargins(({ empties, depth, selectivity }) => {
    if (depth === empties) {
      const miss = solvingMiss(empties, selectivity);
      return Math.max(MARGIN_PER_MISS * miss, miss > FREQUENT_MISS ? 2 : 0);
    }
    // A margin goes with a move, whose score is a search of the position after it, one ply less deep.
    const [left, below] = [empties - 1, depth - 1];
    const stage = Math.min(left, lastSolved);
    const measured = Math.min(below, deepest);
    const misses = [ofDepths[measured], ofTruth].map((each) => each(stage) ?? 0);
    const scale = Math.max((anywhere(left) || 1) / (whereSolved(stage) || 1), LEAST_SCALE);
    return MARGIN_PER_MISS * Math.hypot(...misses) * scale * narrowing(below - measured);
  });
}
