// The evaluation, in integers: sum the rows, then run the head for this number of empties.
import { count } from '../board/bits';
import { DISC_BITS, MAX_SCORE } from '../board/score';
import { ACTIVATIONS, HEADS, ROW_LIST, UNFOLDED_ROWS, WEIGHTS } from '../layout';
import { area } from '../thread';
import { forgetEvaluations } from './memo';
import { foldedRow } from './patterns';
import { listRows } from './rows';
import {
  DIRECT_WEIGHTS,
  HEAD_BITS,
  HEAD_BYTES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  OUTPUT_BIAS,
  OUTPUT_DISC_BITS,
  OUTPUT_WEIGHTS,
  ROW_BITS,
  ROWS,
  ROWS_PER_POSITION,
  WIDTH,
  WIDTH_BITS,
} from './shape';

const OUTPUT_SHIFT = ROW_BITS + HEAD_BITS - OUTPUT_DISC_BITS - DISC_BITS;

/** Gives each row its own copy of its folded row, which saves a look-up in every evaluation. */
export function unfoldWeights(): void {
  forgetEvaluations();
  for (let row = 0; row < ROWS; row++) {
    const source = WEIGHTS + usize(foldedRow(row)) * WIDTH;
    const target = UNFOLDED_ROWS + usize(row) * WIDTH;
    for (let at: usize = 0; at < WIDTH; at += 16) v128.store(target + at, v128.load(source + at));
  }
}

/** Adds the products of eight values and eight weights to four running sums. @inline */
function addProducts(sums: v128, values: v128, weights: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(values, v128.load(weights)));
}

/** @inline */
function addFour(sum: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(sum, i16x8.add(i16x8.add(a, b), i16x8.add(c, d)));
}

// The quarters of a row, given its offset in the table. Offsets in a load must be constants.
/** @inline */
function partA(row: usize): v128 {
  return v128.load8x8_s(row, UNFOLDED_ROWS);
}

/** @inline */
function partB(row: usize): v128 {
  return v128.load8x8_s(row, UNFOLDED_ROWS + 8);
}

/** @inline */
function partC(row: usize): v128 {
  return v128.load8x8_s(row, UNFOLDED_ROWS + 16);
}

/** @inline */
function partD(row: usize): v128 {
  return v128.load8x8_s(row, UNFOLDED_ROWS + 24);
}

/** @inline */
function rectify(values: v128): v128 {
  return i16x8.max_s(values, i16x8.splat(0));
}

/** Eight hidden sums, scaled back and rectified. @inline */
function activate(low: v128, high: v128): v128 {
  return rectify(i16x8.narrow_i32x4_s(i32x4.shr_s(low, HEAD_BITS), i32x4.shr_s(high, HEAD_BITS)));
}

/** The hidden layer's share of the output, added to `output`. @inline */
function addHiddenLayer(output: v128, head: usize, activations: usize): v128 {
  let a = v128.load(head, HIDDEN_BIASES);
  let b = v128.load(head, HIDDEN_BIASES + 16);
  let c = v128.load(head, HIDDEN_BIASES + 32);
  let d = v128.load(head, HIDDEN_BIASES + 48);
  for (let pair: usize = 0; pair < WIDTH / 2; pair++) {
    const inputs = v128.load32_splat(activations + pair * 4);
    const weights = head + HIDDEN_WEIGHTS + pair * HIDDEN * 4;
    a = addProducts(a, inputs, weights);
    b = addProducts(b, inputs, weights + 16);
    c = addProducts(c, inputs, weights + 32);
    d = addProducts(d, inputs, weights + 48);
  }
  const firstHalf = addProducts(output, activate(a, b), head + OUTPUT_WEIGHTS);
  return addProducts(firstHalf, activate(c, d), head + OUTPUT_WEIGHTS + 16);
}

/** The network's estimate for a position in which `moves`, the legal ones, are not none. */
export function estimate(own: u64, opponent: u64, indices: usize, moves: u64): i32 {
  const list = area + ROW_LIST;
  listRows(list, indices, own, opponent, moves, WIDTH_BITS);
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  // Four rows a turn: V8 checks the stack in every turn of a loop, and does not unroll this one.
  for (let at = list; at < list + ROWS_PER_POSITION * 4; at += 16) {
    const first = load<usize>(at);
    const second = load<usize>(at, 4);
    const third = load<usize>(at, 8);
    const fourth = load<usize>(at, 12);
    a = addFour(a, partA(first), partA(second), partA(third), partA(fourth));
    b = addFour(b, partB(first), partB(second), partB(third), partB(fourth));
    c = addFour(c, partC(first), partC(second), partC(third), partC(fourth));
    d = addFour(d, partD(first), partD(second), partD(third), partD(fourth));
  }

  const activations = area + ACTIVATIONS;
  v128.store(activations, rectify(a));
  v128.store(activations, rectify(b), 16);
  v128.store(activations, rectify(c), 32);
  v128.store(activations, rectify(d), 48);
  const head = HEADS + usize(min(count(~(own | opponent)), 60)) * HEAD_BYTES;
  let output = v128.load32_zero(head, OUTPUT_BIAS);
  output = addProducts(output, a, head + DIRECT_WEIGHTS);
  output = addProducts(output, b, head + DIRECT_WEIGHTS + 16);
  output = addProducts(output, c, head + DIRECT_WEIGHTS + 32);
  output = addProducts(output, d, head + DIRECT_WEIGHTS + 48);
  output = addHiddenLayer(output, head, activations);

  const total =
    i32x4.extract_lane(output, 0) +
    i32x4.extract_lane(output, 1) +
    i32x4.extract_lane(output, 2) +
    i32x4.extract_lane(output, 3);
  // Only a finished game reaches the ends of the range.
  return max(1 - MAX_SCORE, min(MAX_SCORE - 1, total >> OUTPUT_SHIFT));
}
