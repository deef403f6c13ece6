// A pattern's index reads its squares as a number in base 3, with the digits 1 for the side to
// move, 0 for empty and -1 for the opponent. Changing sides is then a negation, so one table of
// weights serves both colours.
import { BY_CORNER, PATTERNS } from '../description';
import { FOLDING, LANE_ORIGINS, SQUARE_POWERS } from '../layout';
import { BOARD_FACT_ROWS, LANE_BYTES, PART_BITS, ROWS } from './shape';

function powerOfThree(exponent: i32): i32 {
  return exponent === 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

/** @inline */
function described(at: i32): i32 {
  return i32(unchecked(PATTERNS[at]));
}

/** Where the weights keep a part, numbered as its row shifted by `PART_BITS`, plus 0 or 1. @inline */
export function foldedPart(part: i32): i32 {
  return load<i32>(usize(part) << 2, FOLDING);
}

/** @inline */
function firstPartOf(row: i32): i32 {
  return foldedPart(row << PART_BITS);
}

/** @inline */
function setParts(row: i32, first: i32, second: i32): void {
  store<i32>(usize(row) << (2 + PART_BITS), first, FOLDING);
  if (BY_CORNER) store<i32>(usize(row) << 3, second, FOLDING + 4);
}

/** Gives the fillings of a pattern their parts, which mirror images share. Returns the next free. */
function fold(digits: i32, swaps: bool, mirrorAt: i32, firstRow: i32, firstFolded: i32): i32 {
  // First each row holds the index of its image, built up one digit at a time.
  setParts(firstRow, 0, 0);
  let size = 1;
  for (let digit = 0; digit < digits; digit++) {
    const power = powerOfThree(described(mirrorAt + digit));
    for (let index = size; index < 3 * size; index++) {
      setParts(firstRow + index, firstPartOf(firstRow + index - size) + power, 0);
    }
    size *= 3;
  }
  let next = firstFolded;
  for (let index = 0; index < size; index++) {
    const image = firstPartOf(firstRow + index);
    if (swaps) {
      // The second corner sees the mirror image of what the first sees.
      setParts(firstRow + index, next++, firstFolded + image);
    } else {
      const first = image < index ? firstPartOf(firstRow + image) : next;
      setParts(firstRow + index, first, first + 1);
      if (image >= index) next += 1 << PART_BITS;
    }
  }
  return next;
}

export function preparePatterns(): void {
  let lane: usize = 0;
  let row = 0;
  let folded = 0;
  for (let at = 0; at < PATTERNS.length; ) {
    const digits = described(at++);
    const placements = described(at++);
    const swaps = described(at++) !== 0;
    folded = fold(digits, swaps, at, row, folded);
    at += digits;
    for (let placement = 0; placement < placements; placement++) {
      for (let digit = 0; digit < digits; digit++) {
        const powers = SQUARE_POWERS + usize(described(at++)) * LANE_BYTES;
        store<i16>(powers + 2 * lane, powerOfThree(digit));
      }
      // Index 0, all empty, is the middle row of the pattern.
      store<i32>(4 * lane++, row + powerOfThree(digits) / 2, LANE_ORIGINS);
    }
    row += powerOfThree(digits);
  }
  for (let fact = 0; fact < BOARD_FACT_ROWS; fact++, folded++) setParts(row++, folded, folded);
  for (; row < ROWS; folded += 1 << PART_BITS) setParts(row++, folded, folded + 1);
}
