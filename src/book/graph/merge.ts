import { backUp } from './back-up.ts';
import { offerEstimate, offerLeaf } from './offer.ts';
import { forEachIndex } from './pace.ts';
import type { Table } from './table.ts';

/** Adds all that another book knows, with the deeper finding winning, and backs the values up. */
export async function merge(table: Table, other: Table, signal?: AbortSignal): Promise<void> {
  // Which moves are links is known only once every position is in.
  const indexes = new Uint32Array(other.size);
  const addPosition = (from: number): void => {
    indexes[from] = table.add(other.key(from));
    const estimate = other.estimate(from);
    if (estimate) offerEstimate(table, indexes[from], estimate);
  };
  const addLeaf = (from: number): void => {
    const leaf = other.leaf(from);
    if (leaf) offerLeaf(table, indexes[from], leaf);
  };
  await forEachIndex(other.size, addPosition, signal);
  await forEachIndex(other.size, addLeaf, signal);
  await backUp(table, signal);
}
