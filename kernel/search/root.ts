// The search as the host sees it. Deepening, windows and time are the host's business.
import { countEmpties } from '../board/bits';
import { legalMoves } from '../board/moves';
import { clearCache } from '../endgame/cache';
import { setIndices } from '../evaluation/indices';
import { FRAME_COUNT, LINE_EMPTIES, STOP } from '../layout';
import { firstFrame, indicesOf, nextFrame } from './frame';
import { search } from './search';
import { ageTable, legalSquare, lookUp } from './table';

/** Unless `keepTable`, forgets all earlier searches, so that the next one repeats exactly. */
export function beginSearch(keepTable: bool): void {
  atomic.store<i32>(STOP, 0);
  ageTable(keepTable);
  if (keepTable) return;
  clearCache();
  let frame = firstFrame();
  for (let ply = 0; ply < FRAME_COUNT; ply++, frame = nextFrame(frame)) frame.killer = 0;
}

/** Whether the last search was cut short. If so, every search is until the next `beginSearch`. */
export function wasStopped(): bool {
  return atomic.load<i32>(STOP) !== 0;
}

export function searchPosition(
  own: u64,
  opponent: u64,
  alpha: i32,
  beta: i32,
  depth: i32,
  selectivity: i32,
  lineEmpties: i32,
): i32 {
  store<i32>(LINE_EMPTIES, lineEmpties);
  const frame = firstFrame();
  setIndices(indicesOf(frame), own, opponent);
  return search(
    own,
    opponent,
    alpha,
    beta,
    min(depth, countEmpties(own, opponent)),
    selectivity,
    frame,
  );
}

/** The move that the table holds for a position, or `NO_SQUARE`. */
export function tableMove(own: u64, opponent: u64): i32 {
  return legalSquare(lookUp(own, opponent), legalMoves(own, opponent));
}
