// The evaluation, in integers: sum the rows, then run the head for this number of empties.
import { countEmpties } from '../board/bits';
import { DISC_BITS, MAX_SCORE } from '../board/score';
import { HIDDEN, WIDTH_BITS } from '../description';
import { ACTIVATIONS, HEADS, ROW_LIST, UNFOLDED_ROWS, WEIGHTS } from '../layout';
import { area } from '../thread';
import { forgetEvaluations } from './memo';
import { foldedRow } from './patterns';
import { listRows } from './rows';
import {
  DIRECT_WEIGHTS,
  HEAD_BITS,
  HEAD_BYTES,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  OUTPUT_BIAS,
  OUTPUT_DISC_BITS,
  OUTPUT_WEIGHTS,
  ROW_BITS,
  ROWS,
  ROWS_PER_POSITION,
  STAGES,
  WIDTH,
} from './shape';

const OUTPUT_SHIFT = ROW_BITS + HEAD_BITS - OUTPUT_DISC_BITS - DISC_BITS;

/** Added to the low byte of each pair, so that it is never negative. */
const LOW_BIAS: i16 = 128;
/** Shifting both factors by this makes the 15 bits that a product loses leave `ROW_BITS`. */
const SQUARING_SHIFT = (15 - ROW_BITS) / 2;
const LARGEST_SQUARED = 32767 >> SQUARING_SHIFT;

/**
 * Gives each row its own copy of its folded row, which saves a look-up in every evaluation. Of each
 * sixteen values, the first eight go to the low bytes of 16-bit lanes and the rest to the high ones.
 */
export function unfoldWeights(): void {
  forgetEvaluations();
  for (let row = 0; row < ROWS; row++) {
    const source = WEIGHTS + usize(foldedRow(row)) * WIDTH;
    const target = UNFOLDED_ROWS + usize(row) * WIDTH;
    for (let at: usize = 0; at < WIDTH; at += 16) {
      const values = v128.load(source + at);
      const pairs = i8x16.shuffle(
        values,
        values,
        0,
        8,
        1,
        9,
        2,
        10,
        3,
        11,
        4,
        12,
        5,
        13,
        6,
        14,
        7,
        15,
      );
      v128.store(target + at, v128.xor(pairs, i16x8.splat(LOW_BIAS)));
    }
  }
}

/** Adds the products of eight values and eight weights to four running sums. @inline */
function addProducts(sums: v128, values: v128, weights: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(values, v128.load(weights)));
}

/** @inline */
function addHighBytes(sums: v128, pairs: v128): v128 {
  return i16x8.add(sums, i16x8.shr_s(pairs, 8));
}

/** Squares that would not fit 16 bits stay at the largest that does. @inline */
function squared(values: v128): v128 {
  const sizes = i16x8.min_s(i16x8.abs(values), i16x8.splat(i16(LARGEST_SQUARED)));
  const scaled = i16x8.shl(sizes, SQUARING_SHIFT);
  return i16x8.q15mulr_sat_s(scaled, scaled);
}

/**
 * Takes sixteen sums, from `at` bytes on, into the head: straight to `output`, and squared to the
 * hidden layer's inputs. The low bytes' sums are what the high bytes leave of the whole lanes'.
 * @inline
 */
function feedHead(output: v128, head: usize, at: usize, whole: v128, high: v128): v128 {
  const biases = i16x8.splat(LOW_BIAS * i16(ROWS_PER_POSITION));
  const low = i16x8.sub(i16x8.sub(whole, biases), i16x8.shl(high, 8));
  v128.store(area + at, squared(low), ACTIVATIONS);
  v128.store(area + at, squared(high), ACTIVATIONS + 16);
  const direct = head + DIRECT_WEIGHTS + at;
  return addProducts(addProducts(output, low, direct), high, direct + 16);
}

/** Eight hidden sums, scaled back and rectified. @inline */
function activate(low: v128, high: v128): v128 {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, HEAD_BITS), i32x4.shr_s(high, HEAD_BITS));
  return i16x8.max_s(sums, i16x8.splat(0));
}

/** The share of sixteen hidden units, from `first` on, added to `output`. @inline */
function addHiddenUnits(output: v128, head: usize, first: usize): v128 {
  const activations = area + ACTIVATIONS;
  const units = head + first * 4;
  let a = v128.load(units, HIDDEN_BIASES);
  let b = v128.load(units, HIDDEN_BIASES + 16);
  let c = v128.load(units, HIDDEN_BIASES + 32);
  let d = v128.load(units, HIDDEN_BIASES + 48);
  for (let pair: usize = 0; pair < WIDTH / 2; pair++) {
    const inputs = v128.load32_splat(activations + pair * 4);
    const weights = units + HIDDEN_WEIGHTS + pair * HIDDEN * 4;
    a = addProducts(a, inputs, weights);
    b = addProducts(b, inputs, weights + 16);
    c = addProducts(c, inputs, weights + 32);
    d = addProducts(d, inputs, weights + 48);
  }
  const outputs = head + OUTPUT_WEIGHTS + first * 2;
  return addProducts(addProducts(output, activate(a, b), outputs), activate(c, d), outputs + 16);
}

/** Sums up to 64 values of the listed rows, from `first` on, and feeds them to the head. @inline */
function addColumns(output: v128, head: usize, list: usize, first: usize): v128 {
  // Whole lanes and their high bytes are summed apart, which is cheaper than widening every byte.
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let aHigh = a;
  let bHigh = a;
  let cHigh = a;
  let dHigh = a;
  for (let at = list; at < list + ROWS_PER_POSITION * 4; at += 4) {
    const row = load<usize>(at) + first;
    const values = v128.load(row, UNFOLDED_ROWS);
    a = i16x8.add(a, values);
    aHigh = addHighBytes(aHigh, values);
    if (WIDTH > 16) {
      const second = v128.load(row, UNFOLDED_ROWS + 16);
      b = i16x8.add(b, second);
      bHigh = addHighBytes(bHigh, second);
    }
    if (WIDTH > 32) {
      const third = v128.load(row, UNFOLDED_ROWS + 32);
      const fourth = v128.load(row, UNFOLDED_ROWS + 48);
      c = i16x8.add(c, third);
      d = i16x8.add(d, fourth);
      cHigh = addHighBytes(cHigh, third);
      dHigh = addHighBytes(dHigh, fourth);
    }
  }
  let fed = feedHead(output, head, 2 * first, a, aHigh);
  if (WIDTH > 16) fed = feedHead(fed, head, 2 * first + 32, b, bHigh);
  if (WIDTH > 32) {
    fed = feedHead(fed, head, 2 * first + 64, c, cHigh);
    fed = feedHead(fed, head, 2 * first + 96, d, dHigh);
  }
  return fed;
}

/** The network's estimate for a position in which `moves`, the legal ones, are not none. */
export function estimate(own: u64, opponent: u64, indices: usize, moves: u64): i32 {
  const list = area + ROW_LIST;
  listRows(list, indices, own, opponent, moves, WIDTH_BITS);
  const head = HEADS + usize(min(countEmpties(own, opponent), STAGES - 1)) * HEAD_BYTES;
  let output = addColumns(v128.load32_zero(head, OUTPUT_BIAS), head, list, 0);
  for (let first: usize = 64; first < WIDTH; first += 64) {
    output = addColumns(output, head, list, first);
  }
  output = addHiddenUnits(output, head, 0);
  for (let first: usize = 16; first < HIDDEN; first += 16) {
    output = addHiddenUnits(output, head, first);
  }

  const total =
    i32x4.extract_lane(output, 0) +
    i32x4.extract_lane(output, 1) +
    i32x4.extract_lane(output, 2) +
    i32x4.extract_lane(output, 3);
  // Only a finished game reaches the ends of the range.
  return max(1 - MAX_SCORE, min(MAX_SCORE - 1, total >> OUTPUT_SHIFT));
}
