// What every kernel exports. src/engine/kernel/instance.ts describes the same for the host.
import { prepareRays } from './board/flips';
import { prepareLastFlips } from './board/last-flips';
import { prepareLines } from './board/lines';
import { prepareStableEdges } from './board/stability';
import { preparePatterns } from './evaluation/patterns';
import { THREAD_COUNT } from './layout';
import { checkLimits } from './limits';

export { countEmpties, touchingAtMost } from './board/bits';
export { flipsAt, scalarFlips, vectorFlips } from './board/flips';
export { countLastFlips, inSight, LAST_FLIP_BITS, lateFlips } from './board/last-flips';
export { legalMoves, scalarMoves, vectorMoves } from './board/moves';
export { perft } from './board/perft';
export { randomGame } from './board/random-game';
export { stableDiscs } from './board/stability';
export { unfoldWeights } from './evaluation/table';
export { freeMemory, MARGINS, TRANSCRIPT, WEIGHTS, WEIGHTS_END } from './layout';
export { evaluationDeviation } from './search/probcut';
export { beginSearch, searchPosition, tableMove, wasStopped } from './search/root';
export { dismissThreads } from './search/signal';
export { help } from './search/split';
export { placeTable } from './search/table';
export { becomeThread, totalNodes } from './thread';

/** Fills the constant tables. One thread does this, once, before any other starts. */
export function prepare(threads: i32): void {
  checkLimits();
  store<i32>(THREAD_COUNT, threads);
  prepareRays();
  prepareLines();
  prepareLastFlips();
  prepareStableEdges();
  preparePatterns();
}
