// With one empty square, our discs say everything: all the rest are the opponent's. So each line
// through the square is one byte, and a table gives the number of discs that turn on it.
import { DIAGONALS, LINE_FLIP_COUNTS } from '../layout';
import { count, FILE_A } from './bits';
import { ray, scalarFlips } from './flips';

/** Multiplying by this gathers file a into the top byte, in the order of the rows. */
export const GATHER_FILE: u64 = 0x0102040810204080;

export function prepareLastFlips(): void {
  for (let square = 0; square < 64; square++) {
    store<u64>(usize(square) << 4, ray(square, 1, 1) | ray(square, -1, -1), DIAGONALS);
    store<u64>(usize(square) << 4, ray(square, -1, 1) | ray(square, 1, -1), DIAGONALS + 8);
  }
  for (let place = 0; place < 8; place++) {
    for (let own = 0; own < 256; own++) {
      const flips = scalarFlips(u64(own), u64(own ^ 255), place);
      store<u8>(usize(place * 256 + own), count(flips), LINE_FLIP_COUNTS);
    }
  }
}

/** @inline */
function lineFlipCount(place: i32, line: u64): i32 {
  return load<u8>(usize(place << 8) + usize(line), LINE_FLIP_COUNTS);
}

/** How many discs `own` turns on `square`, the only empty one. @inline */
export function countLastFlips(own: u64, square: i32): i32 {
  const x = square & 7;
  const diagonals = DIAGONALS + (usize(square) << 4);
  // A diagonal has one square per file, so multiplying by a file stacks it into the top byte.
  return (
    lineFlipCount(x, (own >> u64(square & 56)) & 255) +
    lineFlipCount(square >> 3, (((own >> u64(x)) & FILE_A) * GATHER_FILE) >> 56) +
    lineFlipCount(x, ((own & load<u64>(diagonals)) * FILE_A) >> 56) +
    lineFlipCount(x, ((own & load<u64>(diagonals, 8)) * FILE_A) >> 56)
  );
}
