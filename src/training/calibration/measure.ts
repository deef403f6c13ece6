// Takes readings: searches a position ever deeper, as the engine would.

import { type Bitboards, DISC, EXACT, INFINITE } from '../../engine/kernel/instance.ts';
import { planSearch } from '../../engine/worker/plan.ts';
import { Root } from '../../engine/worker/root.ts';
import type { Searcher } from '../../engine/worker/searcher.ts';
import type { Batch } from '../schedule.ts';
import type { Reading } from './reading.ts';

/**
 * Consecutive positions have similar errors, so every third is read. An odd step covers both
 * colours.
 */
const STRIDE = 3;

/**
 * Up to `exactEmpties`, every selectivity. Beyond, only those that cost about as much as the
 * deepest search.
 */
function selectivitiesAt(empties: number, { depth, exactEmpties }: Batch): number[] {
  if (empties <= exactEmpties) return Array.from({ length: EXACT + 1 }, (_, each) => each);
  if (empties <= 2 * depth - 6) return [0, 2];
  return empties <= 2 * depth - 2 ? [0] : [];
}

function read(searcher: Searcher<Bitboards>, position: Bitboards, batch: Batch): Reading {
  const root = new Root(searcher, position, searcher.movesOf(position));
  const { empties } = root;
  const scoreOf = (depth: number, selectivity: number): number => {
    root.search({ depth, selectivity }, 1);
    return root.moves[0].score / DISC;
  };
  searcher.begin(false);
  const plain = searcher.search(position, -INFINITE, INFINITE, { depth: 0, selectivity: EXACT });
  const scores = [plain / DISC];
  for (let depth = 1; depth <= batch.depth && depth < empties; depth++) {
    const { iterations } = planSearch(searcher.reach, { depth }, empties);
    scores.push(scoreOf(depth, iterations[iterations.length - 1].selectivity));
  }
  const solves = selectivitiesAt(empties, batch).map((selectivity) => ({
    selectivity,
    score: scoreOf(empties, selectivity),
  }));
  return { empties, scores, solves };
}

/** Reads some of a game's positions, and some that follow any move: poor moves get scores too. */
export function readGame(
  searcher: Searcher<Bitboards>,
  positions: readonly Bitboards[],
  batch: Batch,
): Reading[] {
  const turn = batch.seed % (STRIDE * STRIDE);
  return positions
    .filter((_, ply) => (ply + turn) % STRIDE === 0)
    .map((position, place) => {
      if ((place + Math.floor(turn / STRIDE)) % STRIDE !== 0) return position;
      const moves = searcher.movesOf(position);
      return searcher.afterMove(position, moves[(batch.seed + place) % moves.length]);
    })
    .filter((position) => searcher.movesOf(position).length > 0)
    .map((position) => read(searcher, position, batch));
}
