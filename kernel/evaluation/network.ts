// The evaluation, in integers: sum the rows, then run the head for this number of empties.
import { countEmpties } from '../board/bits';
import { DISC_BITS, MAX_SCORE } from '../board/score';
import { BY_CORNER, HIDDEN, WIDTH_BITS } from '../description';
import { HEAD_INPUTS, HEADS, PART_LIST, PART_SUMS } from '../layout';
import { area } from '../thread';
import { listParts } from './rows';
import {
  CORNER_PARTS,
  DIRECT_WEIGHTS,
  HEAD_BITS,
  HEAD_BYTES,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LISTED_PARTS,
  OUTPUT_BIAS,
  OUTPUT_DISC_BITS,
  OUTPUT_WEIGHTS,
  PART_WIDTH,
  ROW_BITS,
  STAGES,
  WIDTH,
} from './shape';
import { sumParts } from './table';

const OUTPUT_SHIFT = ROW_BITS + HEAD_BITS - OUTPUT_DISC_BITS - DISC_BITS;

/** The bytes of one sum. */
const SUM_BYTES: usize = 2 * PART_WIDTH;
/** Shifting the factors by these makes the 15 bits that a product loses leave `ROW_BITS`. */
const LESSER_SHIFT = (15 - ROW_BITS) / 2;
const GREATER_SHIFT = 15 - ROW_BITS - LESSER_SHIFT;
const LARGEST_SQUARED = 32767 >> GREATER_SHIFT;

/** Adds the products of eight values and eight weights to four running sums. @inline */
function addProducts(sums: v128, values: v128, weights: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(values, v128.load(weights)));
}

/** Squares that would not fit 16 bits stay at the largest that does. @inline */
function squared(values: v128): v128 {
  const sizes = i16x8.min_s(i16x8.abs(values), i16x8.splat(i16(LARGEST_SQUARED)));
  return i16x8.q15mulr_sat_s(i16x8.shl(sizes, LESSER_SHIFT), i16x8.shl(sizes, GREATER_SHIFT));
}

/** Takes eight values of the total, `at` bytes in, to `output` and squared to the hidden layer. @inline */
function feedBoard(output: v128, direct: usize, at: usize): v128 {
  const total = v128.load(area + at, PART_SUMS);
  v128.store(area + at, squared(total), HEAD_INPUTS);
  return addProducts(output, total, direct + at);
}

/** The same by corner, where the board's sum is added to each corner's, and the total is half theirs. @inline */
function feedCorners(output: v128, direct: usize, at: usize): v128 {
  const sums = area + at;
  const board = v128.load(sums, PART_SUMS);
  const a = i16x8.add(board, v128.load(sums, PART_SUMS + SUM_BYTES));
  const b = i16x8.add(board, v128.load(sums, PART_SUMS + 2 * SUM_BYTES));
  const c = i16x8.add(board, v128.load(sums, PART_SUMS + 3 * SUM_BYTES));
  const d = i16x8.add(board, v128.load(sums, PART_SUMS + 4 * SUM_BYTES));
  const total = i16x8.shr_s(i16x8.add(i16x8.add(a, b), i16x8.add(c, d)), 1);
  const ofTotal = squared(total);
  const ofCorners = i16x8.add_sat_s(
    i16x8.add_sat_s(squared(a), squared(b)),
    i16x8.add_sat_s(squared(c), squared(d)),
  );
  v128.store(sums, ofTotal, HEAD_INPUTS);
  v128.store(sums, ofCorners, HEAD_INPUTS + SUM_BYTES);
  const fed = addProducts(
    addProducts(output, total, direct + at),
    ofTotal,
    direct + at + SUM_BYTES,
  );
  return addProducts(fed, ofCorners, direct + at + 2 * SUM_BYTES);
}

/** Eight hidden sums, scaled back and rectified. @inline */
function activate(low: v128, high: v128): v128 {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, HEAD_BITS), i32x4.shr_s(high, HEAD_BITS));
  return i16x8.max_s(sums, i16x8.splat(0));
}

/** The share of sixteen hidden units, from `first` on, added to `output`. @inline */
function addHiddenUnits(output: v128, head: usize, first: usize): v128 {
  const squares = area + HEAD_INPUTS;
  const units = head + first * 4;
  let a = v128.load(units, HIDDEN_BIASES);
  let b = v128.load(units, HIDDEN_BIASES + 16);
  let c = v128.load(units, HIDDEN_BIASES + 32);
  let d = v128.load(units, HIDDEN_BIASES + 48);
  for (let pair: usize = 0; pair < WIDTH / 2; pair++) {
    const inputs = v128.load32_splat(squares + pair * 4);
    const weights = units + HIDDEN_WEIGHTS + pair * HIDDEN * 4;
    a = addProducts(a, inputs, weights);
    b = addProducts(b, inputs, weights + 16);
    c = addProducts(c, inputs, weights + 32);
    d = addProducts(d, inputs, weights + 48);
  }
  const outputs = head + OUTPUT_WEIGHTS + first * 2;
  return addProducts(addProducts(output, activate(a, b), outputs), activate(c, d), outputs + 16);
}

/** The network's estimate for a position in which `moves`, the legal ones, are not none. */
export function estimate(own: u64, opponent: u64, indices: usize, moves: u64): i32 {
  const list = area + PART_LIST;
  listParts(list, indices, own, opponent, moves, WIDTH_BITS);
  if (BY_CORNER) {
    for (let corner: usize = 0; corner < 4; corner++) {
      sumParts(area + PART_SUMS + (1 + corner) * SUM_BYTES, list + corner * 4, CORNER_PARTS / 4, 4);
    }
  }
  sumParts(area + PART_SUMS, list + CORNER_PARTS * 4, LISTED_PARTS - CORNER_PARTS, 1);

  const head = HEADS + usize(min(countEmpties(own, opponent), STAGES - 1)) * HEAD_BYTES;
  const direct = head + DIRECT_WEIGHTS;
  let output = v128.load32_zero(head, OUTPUT_BIAS);
  for (let at: usize = 0; at < SUM_BYTES; at += 16) {
    output = BY_CORNER ? feedCorners(output, direct, at) : feedBoard(output, direct, at);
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
