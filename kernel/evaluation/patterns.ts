// A pattern's index reads its squares as a number in base 3, with the digits 1 for the side to
// move, 0 for empty and -1 for the opponent. Changing sides is then a negation, so one table of
// weights serves both colours.
import { PATTERNS } from '../description';
import { FOLDING, LANE_ORIGINS, SQUARE_POWERS } from '../layout';
import { FACT_ROWS, LANE_BYTES } from './shape';

function powerOfThree(exponent: i32): i32 {
  return exponent === 0 ? 1 : 3 * powerOfThree(exponent - 1);
}

/** @inline */
function described(at: i32): i32 {
  return i32(unchecked(PATTERNS[at]));
}

/** @inline */
export function foldedRow(row: i32): i32 {
  return load<i32>(usize(row) << 2, FOLDING);
}

function setFoldedRow(row: i32, folded: i32): void {
  store<i32>(usize(row) << 2, folded, FOLDING);
}

/** Gives each filling of a pattern, and its mirror image, one folded row. Returns the next free. */
function fold(digits: i32, mirrorAt: i32, firstRow: i32, firstFolded: i32): i32 {
  // First each row holds the index of its image, built up one digit at a time.
  setFoldedRow(firstRow, 0);
  let size = 1;
  for (let digit = 0; digit < digits; digit++) {
    const power = powerOfThree(described(mirrorAt + digit));
    for (let index = size; index < 3 * size; index++) {
      setFoldedRow(firstRow + index, foldedRow(firstRow + index - size) + power);
    }
    size *= 3;
  }
  let next = firstFolded;
  for (let index = 0; index < size; index++) {
    const image = foldedRow(firstRow + index);
    setFoldedRow(firstRow + index, image < index ? foldedRow(firstRow + image) : next++);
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
    folded = fold(digits, at, row, folded);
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
  for (let fact = 0; fact < FACT_ROWS; fact++) setFoldedRow(row++, folded++);
}
