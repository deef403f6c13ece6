import {
  afterMove,
  afterPass,
  bitOf,
  movesOf,
  squareOf,
  toBitboards,
} from '../kernel/bitboards.ts';
import { type Bitboards, NO_SQUARE } from '../kernel/instance.ts';
import { marginOf } from '../weights/margins.ts';
import type { Leader } from './leader.ts';
import type { Reach } from './plan.ts';
import type { Searcher } from './searcher.ts';

/** By the size of the board. The top level proves every position on the small ones. */
const REACH: Readonly<Record<number, Reach>> = {
  4: { prunes: false, solvingLead: 0, provable: () => 16, alwaysSolves: true },
  6: {
    prunes: true,
    solvingLead: 12,
    provable: (level) => Math.min(2 * level, 14 + Math.ceil(0.6 * level)),
  },
  8: {
    prunes: true,
    solvingLead: 10,
    timedLead: 8,
    provable: (level) => Math.min(2 * level, 12 + Math.ceil(level / 2)),
  },
};

/** The kernel's search, as the root sees it. */
export function kernelSearcher({ kernel, margins, shape: { size } }: Leader): Searcher<Bitboards> {
  return {
    size,
    reach: REACH[size],
    read: toBitboards,
    countEmpties: ({ own, opponent }) => kernel.countEmpties(own, opponent),
    movesOf: (position) => movesOf(kernel, position).map((bit) => squareOf(bit, size)),
    afterMove: (position, square) => afterMove(kernel, position, bitOf(square, size)),
    afterPass,
    begin: (keepTable) => kernel.beginSearch(keepTable),
    search: ({ own, opponent }, alpha, beta, { depth, selectivity, lineEmpties = 0 }) =>
      kernel.searchPosition(own, opponent, alpha, beta, depth, selectivity, lineEmpties),
    wasStopped: () => kernel.wasStopped() === 1,
    tableMove({ own, opponent }): number | undefined {
      const bit = kernel.tableMove(own, opponent);
      return bit === NO_SQUARE ? undefined : squareOf(bit, size);
    },
    totalNodes: () => kernel.totalNodes(),
    marginOf: (effort, score) => marginOf(margins, effort, score),
  };
}
