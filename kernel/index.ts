// What the kernel exports. src/engine/kernel.ts describes the same for the host.
import { prepareQuadrants } from './board/bits';
import { prepareRays } from './board/flips';
import { prepareLastFlips } from './board/last-flips';
import { prepareStableEdges } from './board/stability';
import { preparePatterns } from './evaluation/patterns';
import { THREAD_COUNT, WEIGHTS, WEIGHTS_END } from './layout';

export { flipsAt, scalarFlips, vectorFlips } from './board/flips';
export { countLastFlips } from './board/last-flips';
export { legalMoves, scalarMoves, vectorMoves } from './board/moves';
export { perft } from './board/perft';
export { stableDiscs } from './board/stability';
export { unfoldWeights } from './evaluation/network';
export { freeMemory } from './layout';
export { evaluationDeviation, probeDepth, setDeviations } from './search/probcut';
export { beginSearch, searchPosition, tableMove, wasStopped } from './search/root';
export { help } from './search/split';
export { placeTable } from './search/table';
export { becomeThread, totalNodes } from './thread';
export { fit, meanError } from './training/fit';
export { adoptWeights, initializeModel, MODEL_BYTES, roundModel } from './training/model';
export { playGame } from './training/self-play';

export const WEIGHTS_START = WEIGHTS;
export const WEIGHTS_BYTES = WEIGHTS_END - WEIGHTS;

/** Fills the constant tables. One thread does this, once, before any other starts. */
export function prepare(threads: i32): void {
  store<i32>(THREAD_COUNT, threads);
  prepareQuadrants();
  prepareRays();
  prepareLastFlips();
  prepareStableEdges();
  preparePatterns();
}
