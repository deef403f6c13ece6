import { type Bitboards, NO_SQUARE } from '../kernel.ts';
import { toBitboards } from '../options.ts';
import { marginOf } from '../weights/margins.ts';
import { afterMove, afterPass, countEmpties, movesOf } from './bitboards.ts';
import type { Leader } from './leader.ts';
import type { Reach } from './plan.ts';
import type { Searcher } from './searcher.ts';

const REACH: Reach = {
  prunes: true,
  solvingLead: 10,
  provable: (level) => Math.min(2 * level, 12 + Math.ceil(level / 2)),
};

/** The kernel's search, as the root sees it. */
export function kernelSearcher({ kernel, margins }: Leader): Searcher<Bitboards> {
  return {
    size: 8,
    reach: REACH,
    read: toBitboards,
    countEmpties,
    movesOf: (position) => movesOf(kernel, position),
    afterMove: (position, square) => afterMove(kernel, position, square),
    afterPass,
    begin: (keepTable) => kernel.beginSearch(keepTable),
    search: ({ own, opponent }, alpha, beta, { depth, selectivity }) =>
      kernel.searchPosition(own, opponent, alpha, beta, depth, selectivity),
    wasStopped: () => kernel.wasStopped() === 1,
    tableMove({ own, opponent }): number | undefined {
      const square = kernel.tableMove(own, opponent);
      return square === NO_SQUARE ? undefined : square;
    },
    totalNodes: () => kernel.totalNodes(),
    marginOf: (effort, score) => marginOf(margins, effort, score),
  };
}
