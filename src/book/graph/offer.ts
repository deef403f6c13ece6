import { branchesOf, negate } from './branches.ts';
import type { Leaf, Table, Value } from './table.ts';

/** Keeps an estimate unless the position has one as deep. */
export function offerEstimate(table: Table, index: number, estimate: Value): void {
  if (estimate.depth > (table.estimate(index)?.depth ?? -1)) table.setEstimate(index, estimate);
}

/** Keeps the deeper of a position's leaf and this one, of those that still lead out of the book. */
export function offerLeaf(table: Table, index: number, offered: Leaf): void {
  const held = table.leaf(index);
  if (!held || held.move === offered.move) {
    if (!held || offered.depth > held.depth) table.setLeaf(index, offered);
    return;
  }
  const { links } = branchesOf(table, index);
  let kept: Leaf | undefined;
  for (const leaf of [held, offered]) {
    const link = links.find(({ move }) => move === leaf.move);
    if (link) handDown(table, leaf, link.child);
    else if (!kept || leaf.depth > kept.depth) kept = leaf;
  }
  table.setLeaf(index, kept);
}

/**
 * A leaf whose move has become a link is no longer needed, unless it was searched deeper than the
 * position after it. Then it lives on as that position's estimate. Returns whether it does.
 */
export function handDown(table: Table, leaf: Leaf, child: number): boolean {
  const known = [table.value(child), table.leaf(child), table.estimate(child)];
  if (known.some((value) => value && value.depth >= leaf.depth)) return false;
  table.setEstimate(child, negate(leaf));
  return true;
}
