// The table of rows, in the form that the search sums fastest. Of each sixteen values, the first
// eight are the low bytes of 16-bit lanes, and the rest the high ones.
import { UNFOLDED_ROWS, WEIGHTS } from '../layout';
import { forgetEvaluations } from './memo';
import { foldedPart } from './patterns';
import { PART_BITS, PART_WIDTH, ROWS } from './shape';

/** Added to the low byte of each pair, so that it is never negative. */
const LOW_BIAS: i16 = 128;

/** Gives each row its own copy of its folded parts, which saves a look-up in every evaluation. */
export function unfoldWeights(): void {
  forgetEvaluations();
  const pairing = i8x16(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
  for (let part = 0; part < ROWS << PART_BITS; part++) {
    const source = WEIGHTS + usize(foldedPart(part)) * PART_WIDTH;
    const target = UNFOLDED_ROWS + usize(part) * PART_WIDTH;
    for (let at: usize = 0; at < PART_WIDTH; at += 16) {
      const pairs = i8x16.swizzle(v128.load(source + at), pairing);
      v128.store(target + at, v128.xor(pairs, i16x8.splat(LOW_BIAS)));
    }
  }
}

/** @inline */
function addHighBytes(sums: v128, pairs: v128): v128 {
  return i16x8.add(sums, i16x8.shr_s(pairs, 8));
}

/** The low bytes' sums are what the high bytes leave of the whole lanes'. @inline */
function storeSixteen(sums: usize, whole: v128, high: v128): void {
  v128.store(sums, i16x8.sub(whole, i16x8.shl(high, 8)));
  v128.store(sums, high, 16);
}

/** `sumParts` for up to 64 values, from `first` on. @inline */
function sumColumns(sums: usize, list: usize, parts: usize, stride: usize, first: usize): void {
  // Whole lanes and their high bytes are summed apart, which is cheaper than widening every byte.
  let a = i16x8.splat(-LOW_BIAS * i16(parts));
  let b = a;
  let c = a;
  let d = a;
  let aHigh = i16x8.splat(0);
  let bHigh = aHigh;
  let cHigh = aHigh;
  let dHigh = aHigh;
  let at = list;
  do {
    const part = load<usize>(at) + first;
    const values = v128.load(part, UNFOLDED_ROWS);
    a = i16x8.add(a, values);
    aHigh = addHighBytes(aHigh, values);
    if (PART_WIDTH > 16) {
      const second = v128.load(part, UNFOLDED_ROWS + 16);
      b = i16x8.add(b, second);
      bHigh = addHighBytes(bHigh, second);
    }
    if (PART_WIDTH > 32) {
      const third = v128.load(part, UNFOLDED_ROWS + 32);
      const fourth = v128.load(part, UNFOLDED_ROWS + 48);
      c = i16x8.add(c, third);
      d = i16x8.add(d, fourth);
      cHigh = addHighBytes(cHigh, third);
      dHigh = addHighBytes(dHigh, fourth);
    }
    at += stride * 4;
  } while (at !== list + parts * stride * 4);
  storeSixteen(sums + 2 * first, a, aHigh);
  if (PART_WIDTH > 16) storeSixteen(sums + 2 * first + 32, b, bHigh);
  if (PART_WIDTH > 32) {
    storeSixteen(sums + 2 * first + 64, c, cHigh);
    storeSixteen(sums + 2 * first + 96, d, dHigh);
  }
}

/** Writes the 16-bit sums of so many parts, whose offsets stand `stride` apart in `list`. @inline */
export function sumParts(sums: usize, list: usize, parts: usize, stride: usize): void {
  sumColumns(sums, list, parts, stride, 0);
  for (let first: usize = 64; first < PART_WIDTH; first += 64) {
    sumColumns(sums, list, parts, stride, first);
  }
}
