// Which rows of the table a position selects: one for each placement of a pattern, and one for
// each fact about the board or a quadrant. Every fact reads the same on a turned or mirrored board.
import { besideCorners, CORNERS, count, holesOf, outside, surroundings } from '../board/bits';
import { legalMoves } from '../board/moves';
import { BY_CORNER, PATTERN_ROWS, PLACEMENTS, SECOND_CORNERS } from '../description';
import { LANE_ORIGINS } from '../layout';
import { BOARD_FACTS, LANE_BLOCK_BYTES, LANE_BYTES, LISTED_PARTS, PLACED_ROWS } from './shape';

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

/** Holes, by who can play there. @inline */
function holesRow(empty: u64, moves: u64, replies: u64): i32 {
  const holes = holesOf(empty);
  return (
    HOLE_ROWS +
    countUpTo(holes & moves & replies, 3) * 16 +
    countUpTo(holes & moves & ~replies, 3) * 4 +
    countUpTo(holes & replies & ~moves, 3)
  );
}

/** The four quadrants of a bitboard in four lanes, each as the low halves of four bytes. @inline */
function byQuadrant(squares: u64): v128 {
  return v128.and(i64x2(squares, squares >> 4), i8x16.splat(15));
}

/** @inline */
function countByQuadrant(squares: u64): v128 {
  const bitCounts = i8x16(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  const perRow = i8x16.swizzle(bitCounts, byQuadrant(squares));
  return i32x4.shr_u(i32x4.mul(perRow, i8x16.splat(1)), 24);
}

/** -1 in the lane of each quadrant whose corner is one of `squares`. @inline */
function hasCorner(squares: u64): v128 {
  return i32x4.gt_s(byQuadrant(squares & CORNERS), i32x4.splat(0));
}

/** Each quadrant's empties (past seven, their parity), and each side's moves and corner. @inline */
function quadrantRows(empty: u64, moves: u64, replies: u64): v128 {
  const empties = countByQuadrant(empty);
  const four = i32x4.splat(4);
  const size = i32x4.min_s(empties, v128.or(v128.and(empties, i32x4.splat(1)), i32x4.splat(8)));
  const ours = i32x4.add(timesFive(size), i32x4.min_s(countByQuadrant(moves), four));
  const both = i32x4.add(timesFive(ours), i32x4.min_s(countByQuadrant(replies), four));
  const withCorner = i32x4.sub(i32x4.shl(both, 1), hasCorner(moves));
  const withCorners = i32x4.sub(i32x4.shl(withCorner, 1), hasCorner(replies));
  return i32x4.add(withCorners, i32x4.splat(QUADRANT_ROWS));
}

/** @inline */
function timesFive(lanes: v128): v128 {
  return i32x4.add(lanes, i32x4.shl(lanes, 2));
}

/** @inline */
function listPlacements(list: usize, indices: usize, at: usize, shift: i32): void {
  const low = i32x4.add(v128.load(LANE_ORIGINS + 2 * at), v128.load16x4_s(indices + at));
  const high = i32x4.add(v128.load(LANE_ORIGINS + 2 * at + 16), v128.load16x4_s(indices + at, 8));
  v128.store(list + 2 * at, i32x4.shl(low, shift));
  v128.store(list + 2 * at, i32x4.shl(high, shift), 16);
}

/** After the placed rows' first parts, lists their second ones, `step` further on. @inline */
function listSecondParts(list: usize, step: i32): void {
  for (let at: usize = 0; at < usize(PLACED_ROWS) * 4; at += 16) {
    const order = v128.load(changetype<usize>(SECOND_CORNERS) + at);
    const firsts = i8x16.swizzle(v128.load(list + at), order);
    v128.store(list + at, i32x4.add(firsts, i32x4.splat(step)), PLACED_ROWS * 4);
  }
}

/**
 * Lists a position's parts. A row's first is its number shifted left by `shift`, and any second
 * lies halfway to the next row. `moves` are the legal ones.
 * @inline
 */
export function listParts(
  list: usize,
  indices: usize,
  own: u64,
  opponent: u64,
  moves: u64,
  shift: i32,
): void {
  listPlacements(list, indices, 0, shift);
  listPlacements(list, indices, 16, shift);
  listPlacements(list, indices, 32, shift);
  listPlacements(list, indices, 48, shift);
  listPlacements(list, indices, 64, shift);
  listPlacements(list, indices, 80, shift);
  for (let at = LANE_BLOCK_BYTES; at < LANE_BYTES; at += 16)
    listPlacements(list, indices, at, shift);
  const facts = list + (LISTED_PARTS - BOARD_FACTS) * 4;
  const empty = outside(own | opponent);
  const replies = legalMoves(opponent, own);
  const safe = ~besideCorners(empty);
  const sole = countBoth(moves & safe & ~replies, replies & safe & ~moves);
  const frontier = countBoth(surroundings(own) & empty, surroundings(opponent) & empty);
  store<i32>(facts, (EMPTIES_ROWS + count(empty)) << shift);
  store<i32>(facts, (MOBILITY_ROWS + countBoth(moves, replies)) << shift, 4);
  store<i32>(facts, (SAFE_MOVE_ROWS + countBoth(moves & safe, replies & safe)) << shift, 8);
  store<i32>(facts, (SOLE_MOVE_ROWS + sole) << shift, 12);
  store<i32>(facts, (FRONTIER_ROWS + frontier) << shift, 16);
  store<i32>(facts, holesRow(empty, moves, replies) << shift, 20);
  v128.store(list, i32x4.shl(quadrantRows(empty, moves, replies), shift), PLACEMENTS * 4);
  if (BY_CORNER) listSecondParts(list, (1 << shift) >> 1);
}
