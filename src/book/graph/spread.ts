// How far the perfect-play score may be from a book's value. Each search's score is an interval,
// and the two ends of the intervals are backed up by negamax, as the scores are.

import { widening } from '../../engine/widening.ts';
import { type Branches, negate } from './branches.ts';
import { countEmpties } from './key.ts';
import { SOLVED, type Spread, type Table, type Value } from './table.ts';

// `npm run bench -- book-margins` checks these against solved positions.
/** How far a search of no depth may be out, in discs. */
const SHALLOWEST_ERROR = 6;
/** So many more plies divide that error by e. */
const PLIES_TO_NARROW = 19;

/** Results come in steps of two discs, and no estimate is sure of the step. */
const LEAST_ESTIMATE_ERROR = 2;
/** The error of a search that reached the end of the game, but pruned on the way. */
const PRUNED_SOLVE_ERROR = 1;

/** A book's value is never taken for a proof, whose margin is 0. */
const LEAST_MARGIN = 0.1;

/** A move's score for the side that plays it. */
export interface Option extends Value, Spread {
  readonly move: number;
}

/** The one number that holds both sides of a spread. */
export function marginOf({ below, above }: Spread): number {
  return Math.max(below, above, LEAST_MARGIN);
}

/** The spread of a score that one search of a position gave. */
function spreadOfSearch(table: Table, index: number, { score, depth }: Value): Spread {
  const reachedEnd = depth >= countEmpties(table.key(index));
  const ofLevel = SHALLOWEST_ERROR * Math.exp(-depth / PLIES_TO_NARROW);
  const estimated = Math.max(ofLevel * widening(score), LEAST_ESTIMATE_ERROR);
  const error = depth === SOLVED ? 0 : reachedEnd ? PRUNED_SOLVE_ERROR : estimated;
  return { below: Math.round(10 * error) / 10, above: Math.round(10 * error) / 10 };
}

/** A position's leaf, as an option. */
export function leafOption(table: Table, index: number): Option | undefined {
  const leaf = table.leaf(index);
  if (!leaf) return undefined;
  const { below, above } = spreadOfSearch(table, index, leaf);
  return { move: leaf.move, score: leaf.score, depth: leaf.depth, below, above };
}

/** A move to another position of the book, as an option. What is below for one side is above for the other. */
export function linkOption(table: Table, move: number, child: number): Option | undefined {
  const value = table.value(child);
  if (!value) return undefined;
  const { score, depth } = negate(value);
  const { below, above } = table.spread(child);
  return { move, score, depth, below: above, above: below };
}

/** The spread of a position whose value is settled, as are the positions after it. */
export function spreadOf(table: Table, index: number, { links, exits }: Branches): Spread {
  const value = table.value(index);
  if (!value || links.length + exits.length === 0) return { below: 0, above: 0 };
  const leaf = leafOption(table, index);
  const options = [leaf, ...links.map(({ move, child }) => linkOption(table, move, child))];

  let [best, lowest, highest] = [-Infinity, -Infinity, -Infinity];
  for (const option of options) {
    if (!option) continue;
    best = Math.max(best, option.score);
    lowest = Math.max(lowest, option.score - option.below);
    highest = Math.max(highest, option.score + option.above);
  }
  // The value is then the position's estimate, which is one search's.
  if (best !== value.score) return spreadOfSearch(table, index, value);
  const spread = { below: value.score - lowest, above: highest - value.score };
  if (leaf || exits.length === 0) return spread;
  // No search has looked at the moves that leave the book, so one of them may be better.
  const unsearched = spreadOfSearch(table, index, table.estimate(index) ?? { score: 0, depth: 0 });
  return { below: spread.below, above: Math.max(spread.above, unsearched.above) };
}
