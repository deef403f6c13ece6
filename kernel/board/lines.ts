// The four lines through each square, each without the square itself.
import { LINES } from '../layout';
import { FILE_A } from './bits';
import { ray } from './flips';

/** Multiplying by this gathers file a into the top byte, in the order of the rows. */
export const GATHER_FILE: u64 = 0x0102040810204080;
/** Multiplying a byte's inner six bits by this spreads them back over file a, among other bits. */
export const SPREAD_FILE: u64 = 0x0002040810204081;

/** @inline */
export function rowAt(square: i32): u64 {
  return load<u64>(usize(square) << 6, LINES);
}

/** @inline */
export function fileAt(square: i32): u64 {
  return load<u64>(usize(square) << 6, LINES + 8);
}

/** @inline */
export function risingAt(square: i32): u64 {
  return load<u64>(usize(square) << 6, LINES + 16);
}

/** @inline */
export function fallingAt(square: i32): u64 {
  return load<u64>(usize(square) << 6, LINES + 24);
}

/** Any line but a file has one square per file, so a product stacks its discs into one byte. @inline */
export function byteAcross(discs: u64, line: u64): usize {
  return usize(((discs & line) * FILE_A) >> 56);
}

/** The discs on the square's file, as one byte. @inline */
export function byteDown(discs: u64, square: i32): usize {
  return usize(((discs & fileAt(square)) * load<u64>(usize(square) << 6, LINES + 32)) >> 56);
}

export function prepareLines(): void {
  for (let square = 0; square < 64; square++) {
    const at = usize(square) << 6;
    store<u64>(at, ray(square, 1, 0) | ray(square, -1, 0), LINES);
    store<u64>(at, ray(square, 0, 1) | ray(square, 0, -1), LINES + 8);
    store<u64>(at, ray(square, -1, 1) | ray(square, 1, -1), LINES + 16);
    store<u64>(at, ray(square, 1, 1) | ray(square, -1, -1), LINES + 24);
    store<u64>(at, GATHER_FILE >> u64(square & 7), LINES + 32);
  }
}
