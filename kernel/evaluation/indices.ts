// Keeps the indices of all placements up to date, eight to a vector. Each ply has its own copy, so
// taking a move back costs nothing.
import { firstSquare } from '../board/bits';
import { SQUARE_POWERS } from '../layout';
import { LANE_BLOCK_BYTES, LANE_BYTES } from './shape';

/** @inline */
function powersOf(square: i32): usize {
  return SQUARE_POWERS + usize(square) * LANE_BYTES;
}

/** Reads the indices off the board. */
export function setIndices(target: usize, own: u64, opponent: u64): void {
  for (let at: usize = 0; at < LANE_BYTES; at += 48) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    for (let left = own | opponent; left !== 0; left &= left - 1) {
      const powers = powersOf(firstSquare(left)) + at;
      const digit = i16x8.splat(i16(2 * i32((own >> ctz(left)) & 1) - 1));
      a = i16x8.add(a, i16x8.mul(digit, v128.load(powers)));
      b = i16x8.add(b, i16x8.mul(digit, v128.load(powers, 16)));
      c = i16x8.add(c, i16x8.mul(digit, v128.load(powers, 32)));
    }
    v128.store(target + at, a);
    v128.store(target + at, b, 16);
    v128.store(target + at, c, 32);
  }
}

/** The indices as the other side sees them. */
export function swapIndices(target: usize, source: usize): void {
  for (let at: usize = 0; at < LANE_BYTES; at += 16) {
    v128.store(target + at, i16x8.neg(v128.load(source + at)));
  }
}

/** A new disc goes from 0 to 1 and a turned one from -1 to 1. Then the sides change. @inline */
function storeAfterMove(target: usize, source: usize, placed: usize, turned: v128): void {
  const change = i16x8.add(v128.load(placed), i16x8.add(turned, turned));
  v128.store(target, i16x8.neg(i16x8.add(v128.load(source), change)));
}

/** `advanceIndices` for the block of lanes that starts `at` bytes in. @inline */
function advanceBlock(target: usize, source: usize, square: i32, flips: u64, at: usize): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let left = flips;
  do {
    const powers = powersOf(firstSquare(left)) + at;
    a = i16x8.add(a, v128.load(powers));
    b = i16x8.add(b, v128.load(powers, 16));
    c = i16x8.add(c, v128.load(powers, 32));
    d = i16x8.add(d, v128.load(powers, 48));
    e = i16x8.add(e, v128.load(powers, 64));
    f = i16x8.add(f, v128.load(powers, 80));
    left &= left - 1;
  } while (left !== 0);
  const placed = powersOf(square) + at;
  storeAfterMove(target, source, placed, a);
  storeAfterMove(target + 16, source + 16, placed + 16, b);
  storeAfterMove(target + 32, source + 32, placed + 32, c);
  storeAfterMove(target + 48, source + 48, placed + 48, d);
  storeAfterMove(target + 64, source + 64, placed + 64, e);
  storeAfterMove(target + 80, source + 80, placed + 80, f);
}

/** The indices after a move, as the side that is then to move sees them. */
export function advanceIndices(target: usize, source: usize, square: i32, flips: u64): void {
  advanceBlock(target, source, square, flips, 0);
  for (let at = LANE_BLOCK_BYTES; at < LANE_BYTES; at += LANE_BLOCK_BYTES) {
    advanceBlock(target + at, source + at, square, flips, at);
  }
}
