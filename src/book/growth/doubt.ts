// Finds the leaves that are likeliest to change a value that matters.

import TinyQueue from 'tinyqueue';
import { branchesOf } from '../graph/branches.ts';
import { countEmpties, type Key } from '../graph/key.ts';
import { leafOption, linkOption, marginOf, type Option } from '../graph/spread.ts';
import type { Table } from '../graph/table.ts';
import type { Plays } from './plays.ts';

export const DEFAULT_PLY_COST = 0.2;

/** A loss of this many discs makes a move e times less likely to be the best, if both are proved. */
const LEAST_SCALE = 0.25;
/** What each disc of doubt about the two moves adds to that. */
const SCALE_PER_DISC = 0.4;
/** The doubt of a position that the book lacks, or that lacks a leaf, as a margin in discs. */
const MISSING_MARGIN = 8;

/** What a position of the games costs to begin with, in discs, for each halving of its share. */
const DISCS_PER_HALVING = 0.5;

/** A search that the book could do with. */
export interface Doubt {
  readonly key: Key;
  /** The position after the leaf, unless the position itself or its leaf is missing. */
  readonly afterLeaf?: Key;
  /** The depth of the leaf's search, or 0. */
  readonly depth: number;
  /** By how many discs the search may move the values that matter, weighted by their shares. */
  readonly weight: number;
  /** The fewest discs lost on a way to the leaf. */
  readonly cost: number;
}

/**
 * Each position of `plays` hands its share down the book. A position divides what it gets among
 * its moves, by each move's chance of being the best. So a lone best line carries a whole share to
 * its end, while many equal lines, none of which decides the value, carry little each. A leaf's
 * weight is what reaches it, times its margin. The heaviest comes first.
 */
export function findDoubts(table: Table, plays: Plays, plyCost = DEFAULT_PLY_COST): Doubt[] {
  const doubts = new Map<number | Key, Doubt>();
  const waiting = new Float64Array(table.size);
  const costs = new Float64Array(table.size).fill(Infinity);
  // With the emptiest board first, a position has all of its share before it hands that on.
  const queue = new TinyQueue<{ index: number; empties: number }>(
    [],
    (a, b) => b.empties - a.empties,
  );
  const hand = (index: number, share: number, cost: number): void => {
    if (waiting[index] === 0) queue.push({ index, empties: countEmpties(table.key(index)) });
    waiting[index] += Math.max(share, Number.MIN_VALUE);
    costs[index] = Math.min(costs[index], cost);
  };

  for (const { key, share } of plays.shares()) {
    const index = table.find(key);
    const cost = DISCS_PER_HALVING * Math.log2(1 / share);
    if (index !== undefined) hand(index, share, cost);
    else doubts.set(key, { key, depth: 0, weight: share * MISSING_MARGIN, cost });
  }
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { index } = next;
    const share = waiting[index];
    waiting[index] = 0;
    const { links, exits } = branchesOf(table, index);
    const leaf = leafOption(table, index);
    const options = links.map(({ move, child }) => linkOption(table, move, child));
    const [ofLeaf, ...ofLinks] = chancesOfBeingBest([leaf, ...options]);
    const value = table.value(index)?.score ?? 0;
    const costAfter = (option?: Option): number =>
      costs[index] + Math.max(0, value - (option?.score ?? value));
    for (const [at, { child }] of links.entries()) {
      hand(child, share * ofLinks[at] * Math.exp(-plyCost), costAfter(options[at]));
    }
    if (exits.length === 0) continue;
    const afterLeaf = exits.find(({ move }) => move === leaf?.move)?.key;
    const weight = share * (leaf && afterLeaf ? ofLeaf * marginOf(leaf) : MISSING_MARGIN);
    doubts.set(index, {
      key: table.key(index),
      afterLeaf,
      depth: leaf?.depth ?? 0,
      cost: costAfter(leaf),
      // The position after a pass has as many empties as the one before, so it may come twice.
      weight: weight + (doubts.get(index)?.weight ?? 0),
    });
  }
  return [...doubts.values()].sort((a, b) => b.weight - a.weight);
}

/** Chances that add up to 1. A move with no score yet has none. */
function chancesOfBeingBest(options: readonly (Option | undefined)[]): number[] {
  const best = options.reduce((a, b) => (!a || (b && b.score > a.score) ? b : a));
  if (!best) return options.map(() => 0);
  const odds = options.map((option) => {
    if (!option) return 0;
    const scale = LEAST_SCALE + SCALE_PER_DISC * Math.hypot(option.above, best.below);
    return Math.exp((option.score - best.score) / scale);
  });
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
