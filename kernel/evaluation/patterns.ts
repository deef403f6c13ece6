// A pattern's index reads its squares as a number in base 3, with the digits 1 for the side to
// move, 0 for empty and -1 for the opponent. Changing sides is then a negation, so one table of
// weights serves both colours.
import { bit, firstSquare } from '../board/bits';
import { FOLDING, LANE_ORIGINS, SQUARE_POWERS } from '../layout';
import { FACT_ROWS, LANE_BYTES } from './shape';

/** One placement of each pattern. The board's symmetries give the rest. */
const PATTERNS: StaticArray<u64> = [
  0x0000000000070707, // the corner, 3 by 3
  0x0000000000001f1f, // the corner, 5 by 2
  0x00000000000042ff, // the edge, with b2 and g2
  0x0000000000003cbd, // the corners, with c1-f1 and c2-f2
  0x000000000000ff00, // row 2
  0x0000000000ff0000, // row 3
  0x00000000ff000000, // row 4
  0x8040201008040201, // the diagonals of 8, 7, 6 and 5
  0x0080402010080402,
  0x0000804020100804,
  0x0000008040201008,
];

function turnSquare(square: i32, symmetry: i32): i32 {
  const mirrored = square ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
  return symmetry & 4 ? (mirrored >> 3) | ((mirrored & 7) << 3) : mirrored;
}

function turn(squares: u64, symmetry: i32): u64 {
  let turned: u64 = 0;
  for (let left = squares; left !== 0; left &= left - 1) {
    turned |= bit(turnSquare(firstSquare(left), symmetry));
  }
  return turned;
}

/** The first symmetry, from `first` on, that puts `pattern` on `image`; 8 if there is none. */
function findSymmetry(pattern: u64, image: u64, first: i32): i32 {
  let symmetry = first;
  while (symmetry < 8 && turn(pattern, symmetry) !== image) symmetry++;
  return symmetry;
}

/** 3 to the power of the number of squares. */
function fillings(squares: u64): i32 {
  return squares === 0 ? 1 : 3 * fillings(squares & (squares - 1));
}

/** What a disc on `square` adds to the pattern's index. */
function powerOf(pattern: u64, square: i32): i32 {
  return fillings(pattern & (bit(square) - 1));
}

/** @inline */
export function foldedRow(row: i32): i32 {
  return load<i32>(usize(row) << 2, FOLDING);
}

function setFoldedRow(row: i32, folded: i32): void {
  store<i32>(usize(row) << 2, folded, FOLDING);
}

/** Gives each filling of a pattern, and its mirror image, one folded row. Returns the next free. */
function fold(pattern: u64, firstRow: i32, firstFolded: i32): i32 {
  // The mirror that reverses the pattern; a diagonal also has one that leaves it as it is.
  const start = firstSquare(pattern);
  const last = 63 - i32(clz(pattern));
  let mirror = findSymmetry(pattern, pattern, 1);
  const straight = (last - start) / 9 + 1 === i32(popcnt(pattern));
  if (straight && turnSquare(start, mirror) === start) {
    mirror = findSymmetry(pattern, pattern, mirror + 1);
  }

  // First each row holds the index of its image, built up one digit at a time.
  setFoldedRow(firstRow, 0);
  let size = 1;
  for (let left = pattern; left !== 0; left &= left - 1) {
    const power = powerOf(pattern, turnSquare(firstSquare(left), mirror & 7));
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

/** Returns the number of folded rows. */
export function preparePatterns(): i32 {
  let lane: usize = 0;
  let row = 0;
  let folded = 0;
  for (let number = 0; number < PATTERNS.length; number++) {
    const pattern = unchecked(PATTERNS[number]);
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      if (findSymmetry(pattern, turn(pattern, symmetry), 0) < symmetry) continue;
      for (let left = pattern; left !== 0; left &= left - 1) {
        const square = firstSquare(left);
        const powers = SQUARE_POWERS + usize(turnSquare(square, symmetry)) * LANE_BYTES;
        store<i16>(powers + 2 * lane, powerOf(pattern, square));
      }
      // Index 0, all empty, is the middle row of the pattern.
      store<i32>(4 * lane++, row + fillings(pattern) / 2, LANE_ORIGINS);
    }
    folded = fold(pattern, row, folded);
    row += fillings(pattern);
  }
  for (let fact = 0; fact < FACT_ROWS; fact++) setFoldedRow(row++, folded++);
  return folded;
}
