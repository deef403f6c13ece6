// A bitboard has one bit per square: a1 is bit 0, h1 bit 7 and h8 bit 63. A smaller board lies
// in the middle of those, so it has the same symmetries and start. The rim stays bare.
import { BOARD_SIZE } from '../description';

export const SQUARES = BOARD_SIZE * BOARD_SIZE;
/** The unused squares at each end of a row or a file. */
export const RIM: u64 = u64(8 - BOARD_SIZE) / 2;

export const FILE_A: u64 = 0x0101010101010101;
export const FILE_H: u64 = 0x8080808080808080;
/** Files b to g: where a disc can be turned along a row or a diagonal. */
export const INNER_FILES: u64 = 0x7e7e7e7e7e7e7e7e;
/** The board's squares in one row, as a byte, and in all. */
export const ROW: u64 = (u64(255) >> (2 * RIM)) << RIM;
export const BOARD: u64 = ROW * ((FILE_A >> (16 * RIM)) << (8 * RIM));
export const INTERIOR: u64 = (BOARD << 9) & (BOARD >> 9) & 0x007e7e7e7e7e7e00;
const ROW_ENDS: u64 = ROW & ~((ROW << 1) & (ROW >> 1));
export const CORNERS: u64 = (ROW_ENDS << (8 * RIM)) | (ROW_ENDS << (56 - 8 * RIM));

export const START_OWN: u64 = 0x0000000810000000;
export const START_OPPONENT: u64 = 0x0000001008000000;

/** Stands in for a square where there is no move to name. */
export const NO_SQUARE = 64;

/** @inline */
export function bit(square: i32): u64 {
  return u64(1) << u64(square);
}

/** @inline */
export function count(squares: u64): i32 {
  return i32(popcnt(squares));
}

/** The board's squares that are not among `squares`. @inline */
export function outside(squares: u64): u64 {
  return BOARD_SIZE === 8 ? ~squares : BOARD & ~squares;
}

/** @inline */
export function countEmpties(own: u64, opponent: u64): i32 {
  return count(outside(own | opponent));
}

/** @inline */
export function firstSquare(squares: u64): i32 {
  return i32(ctz(squares));
}

/** @inline */
export function lastSquare(squares: u64): i32 {
  return 63 - i32(clz(squares));
}

/** Those of `squares` that are `wanted`, or all of them if none is. @inline */
export function preferring(squares: u64, wanted: u64): u64 {
  const both = squares & wanted;
  return select<u64>(both, squares, both !== 0);
}

/** The squares themselves and all that touch them. @inline */
export function surroundings(squares: u64): u64 {
  const wide = squares | ((squares << 1) & ~FILE_A) | ((squares >> 1) & ~FILE_H);
  return wide | (wide << 8) | (wide >> 8);
}

/** The squares that touch one of `squares`. @inline */
export function touching(squares: u64): u64 {
  const beside = ((squares << 1) & ~FILE_A) | ((squares >> 1) & ~FILE_H);
  return beside | ((beside | squares) << 8) | ((beside | squares) >> 8);
}

/** Empty squares with no empty neighbour. @inline */
export function holesOf(empty: u64): u64 {
  return empty & ~touching(empty);
}

/** Those of `squares` that touch at most `most` others (2 or 4), among bits outside `squares`. @inline */
export function touchingAtMost(squares: u64, most: i32): u64 {
  // Adds up each 3×3 block, one binary digit to a bitboard: first along the rows, then across them.
  const left = (squares << 1) & ~FILE_A;
  const right = (squares >> 1) & ~FILE_H;
  const ones = left ^ right ^ squares;
  const twos = (left & right) | ((left ^ right) & squares);
  const carry = ((ones << 8) & (ones >> 8)) | (((ones << 8) | (ones >> 8)) & ones);
  const both = (twos << 8) & (twos >> 8);
  const either = (twos << 8) | (twos >> 8);
  return most === 2
    ? ~(both | (twos & carry) | (either & (twos | carry)))
    : ~((both & (twos | carry)) | (either & twos & carry));
}

/** The squares beside an empty corner. A move to one tends to give the corner away. @inline */
export function besideCorners(empty: u64): u64 {
  return surroundings(empty & CORNERS) & ~CORNERS;
}
