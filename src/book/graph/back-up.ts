import { BLACK, finalScore } from '../../rules/index.ts';
import { type Branches, bestFirst, branchesOf, negate } from './branches.ts';
import { boardOf, countEmpties } from './key.ts';
import { PASS_MOVE } from './moves.ts';
import { handDown } from './offer.ts';
import { forEachIndex } from './pace.ts';
import { spreadOf } from './spread.ts';
import { SOLVED, type Table, type Value } from './table.ts';

/** Works out every position's value and spread by negamax, from the fullest boards backwards. */
export async function backUp(table: Table, signal?: AbortSignal): Promise<void> {
  const order = fullestFirst(table);
  const reaches = new Uint8Array(table.size);
  let handedDown = false;

  const settle = (index: number): void => {
    const branches = branchesOf(table, index);
    const { links } = branches;
    // A pass adds no disc, so the order does not put the position after it first.
    if (links[0]?.move === PASS_MOVE) settle(links[0].child);
    const leaf = table.leaf(index);
    if (leaf && !branches.exits.some(({ move }) => move === leaf.move)) {
      const link = links.find(({ move }) => move === leaf.move);
      if (link && handDown(table, leaf, link.child)) handedDown = true;
      table.setLeaf(index, undefined);
    }
    const conclusion = conclude(table, index, branches, reaches);
    reaches[index] = conclusion?.reach ?? 0;
    table.setValue(index, conclusion);
    table.setSpread(index, spreadOf(table, index, branches));
  };

  // An estimate that is handed down reaches a position already settled, so that takes a second pass.
  do {
    handedDown = false;
    await forEachIndex(order.length, (rank) => settle(order[rank]), signal);
  } while (handedDown);
}

/** Works out the spreads alone, for a file from before they were stored. */
export function backUpSpreads(table: Table): void {
  const settle = (index: number): void => {
    const branches = branchesOf(table, index);
    if (branches.links[0]?.move === PASS_MOVE) settle(branches.links[0].child);
    table.setSpread(index, spreadOf(table, index, branches));
  };
  for (const index of fullestFirst(table)) settle(index);
}

/** A value, with the plies that it looks ahead: those of its line, and the search at the end. */
interface Conclusion extends Value {
  readonly reach: number;
}

function conclude(
  table: Table,
  index: number,
  { links, exits }: Branches,
  reaches: Uint8Array,
): Conclusion | undefined {
  if (links.length + exits.length === 0) {
    return { score: finalScore(boardOf(table.key(index)), BLACK), depth: SOLVED, reach: SOLVED };
  }
  const leaf = table.leaf(index);
  let best = leaf && searched(leaf);
  for (const { child } of links) {
    const value = table.value(child);
    if (!value) continue;
    const { score, depth } = negate(value);
    const reach = Math.min(reaches[child] + 1, SOLVED);
    if (!best || bestFirst({ score, depth }, best) < 0) best = { score, depth, reach };
  }

  const held = table.estimate(index);
  const estimate = held && searched(held);
  if (!estimate || !best) return best ?? estimate;
  // With no leaf, nothing is known of the exits, and one of them may earn the higher estimate.
  if (!leaf && exits.length > 0 && estimate.score > best.score) return estimate;
  // Comparing depths alone would let one deep search overrule any number of long lines below it.
  if (estimate.reach === best.reach) return links.length > 0 ? best : estimate;
  return estimate.reach > best.reach ? estimate : best;
}

function searched({ score, depth }: Value): Conclusion {
  return { score, depth, reach: depth };
}

/** The positions' numbers, sorted by empty squares with a counting sort. */
function fullestFirst(table: Table): Uint32Array {
  const empties = new Uint8Array(table.size).map((_, index) => countEmpties(table.key(index)));
  const starts = new Uint32Array(66);
  for (const count of empties) starts[count + 1]++;
  for (let count = 1; count < starts.length; count++) starts[count] += starts[count - 1];
  const order = new Uint32Array(table.size);
  empties.forEach((count, index) => {
    order[starts[count]++] = index;
  });
  return order;
}
