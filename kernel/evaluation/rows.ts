// Which rows of the table a position selects: one for each placement of a pattern, and one for
// each fact about the whole board. Every fact reads the same on a turned or mirrored board.
import { CORNERS, count, FILE_A, FILE_H, FIRST_QUADRANT, surroundings } from '../board/bits';
import { legalMoves } from '../board/moves';
import { LANE_ORIGINS } from '../layout';
import { LANE_BYTES, PATTERN_ROWS, PLACEMENTS } from './shape';

/** Counts of squares, one for each side, are told apart up to this. */
const COUNTS = 24;

const EMPTIES_ROWS = PATTERN_ROWS;
const MOBILITY_ROWS = EMPTIES_ROWS + 64;
const SAFE_MOVE_ROWS = MOBILITY_ROWS + COUNTS * COUNTS;
const SOLE_MOVE_ROWS = SAFE_MOVE_ROWS + COUNTS * COUNTS;
const FRONTIER_ROWS = SOLE_MOVE_ROWS + COUNTS * COUNTS;
const HOLE_ROWS = FRONTIER_ROWS + COUNTS * COUNTS;
const QUADRANT_ROWS = HOLE_ROWS + 64;

/** @inline */
function countUpTo(squares: u64, most: i32): i32 {
  return min(count(squares), most);
}

/** @inline */
function countBoth(ours: u64, theirs: u64): i32 {
  return countUpTo(ours, COUNTS - 1) * COUNTS + countUpTo(theirs, COUNTS - 1);
}

/** Empty squares with no empty neighbour, by who can play there. @inline */
function holesRow(empty: u64, moves: u64, replies: u64): i32 {
  const beside = ((empty << 1) & ~FILE_A) | ((empty >> 1) & ~FILE_H);
  const holes = empty & ~(beside | ((beside | empty) << 8) | ((beside | empty) >> 8));
  return (
    HOLE_ROWS +
    countUpTo(holes & moves & replies, 3) * 16 +
    countUpTo(holes & moves & ~replies, 3) * 4 +
    countUpTo(holes & replies & ~moves, 3)
  );
}

/** A quadrant's empties (past seven, their parity), and each side's moves and corner. @inline */
function quadrantRow(quadrant: u64, empty: u64, moves: u64, replies: u64): i32 {
  const empties = count(empty & quadrant);
  return (
    QUADRANT_ROWS +
    min(empties, 8 + (empties & 1)) * 100 +
    countUpTo(moves & quadrant, 4) * 20 +
    countUpTo(replies & quadrant, 4) * 4 +
    count(moves & quadrant & CORNERS) * 2 +
    count(replies & quadrant & CORNERS)
  );
}

/** Writes the row numbers to `list`. `moves` are the legal ones. @inline */
export function listRows(list: usize, indices: usize, own: u64, opponent: u64, moves: u64): void {
  for (let at: usize = 0; at < LANE_BYTES; at += 8) {
    const origins = v128.load(2 * at, LANE_ORIGINS);
    v128.store(list + 2 * at, i32x4.add(origins, v128.load16x4_s(indices + at)));
  }
  const facts = list + PLACEMENTS * 4;
  const empty = ~(own | opponent);
  const replies = legalMoves(opponent, own);
  // A move beside an empty corner tends to give it away.
  const safe = ~surroundings(empty & CORNERS) | CORNERS;
  const frontier = countBoth(surroundings(own) & empty, surroundings(opponent) & empty);
  store<i32>(facts, EMPTIES_ROWS + count(empty));
  store<i32>(facts, MOBILITY_ROWS + countBoth(moves, replies), 4);
  store<i32>(facts, SAFE_MOVE_ROWS + countBoth(moves & safe, replies & safe), 8);
  store<i32>(
    facts,
    SOLE_MOVE_ROWS + countBoth(moves & safe & ~replies, replies & safe & ~moves),
    12,
  );
  store<i32>(facts, FRONTIER_ROWS + frontier, 16);
  store<i32>(facts, holesRow(empty, moves, replies), 20);
  store<i32>(facts, quadrantRow(FIRST_QUADRANT, empty, moves, replies), 24);
  store<i32>(facts, quadrantRow(FIRST_QUADRANT << 4, empty, moves, replies), 28);
  store<i32>(facts, quadrantRow(FIRST_QUADRANT << 32, empty, moves, replies), 32);
  store<i32>(facts, quadrantRow(FIRST_QUADRANT << 36, empty, moves, replies), 36);
}
