// A head of the model: from the sums to the output, and the gradient back again.
import { BY_CORNER, HIDDEN } from '../description';
import { DIRECT_INPUTS, SUMS } from '../evaluation/shape';
import { area } from '../thread';
import { BIAS, BIASES, DIRECT, OUTPUTS, PART_BYTES, UNIT_BYTES } from './model';
import { SQUARES, SUMMED, TO_GRADIENT, TOTAL, UNITS } from './scratch';
import { addScaled, addTo, dot, safeRate } from './vectors';

const DIRECT_BYTES: usize = DIRECT_INPUTS * 4;
/** About how many times over a step in the head moves the output: directly, and through its units. */
const HEAD_REACH: f32 = 4;

/** Makes four columns of the head's inputs. A corner's sum is left with the board's added. @inline */
function makeInputs(columns: usize): void {
  const board = v128.load(columns, SUMMED);
  let total = board;
  if (BY_CORNER) {
    total = f32x4.splat(0);
    let squares = total;
    for (let sum = columns + PART_BYTES; sum < columns + SUMS * PART_BYTES; sum += PART_BYTES) {
      const corner = f32x4.add(board, v128.load(sum, SUMMED));
      v128.store(sum, corner, SUMMED);
      total = f32x4.add(total, corner);
      squares = f32x4.add(squares, f32x4.mul(corner, corner));
    }
    total = f32x4.mul(total, f32x4.splat(0.5));
    v128.store(columns, squares, SQUARES + PART_BYTES);
  }
  v128.store(columns, total, TOTAL);
  v128.store(columns, f32x4.mul(total, total), SQUARES);
}

/** The head's output for the sums. Leaves the layers' values in the scratch vectors. */
export function runHead(head: usize): f32 {
  for (let at: usize = 0; at < PART_BYTES; at += 16) makeInputs(area + at);
  let output = load<f32>(head + BIAS) + dot(head + DIRECT, area + TOTAL, DIRECT_BYTES);
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    const bias = load<f32>(head + BIASES + unit * 4);
    const sum = bias + dot(head + unit * UNIT_BYTES, area + SQUARES, UNIT_BYTES);
    const value = (sum + abs(sum)) * 0.5;
    store<f32>(area + UNITS + unit * 4, value);
    output += value * load<f32>(head + OUTPUTS + unit * 4);
  }
  return output;
}

/** The gradient by `value`, given that by its square. @inline */
function throughSquare(value: v128, bySquare: v128): v128 {
  return f32x4.mul(f32x4.add(value, value), bySquare);
}

/** The reverse of `makeInputs`: from the gradients by the inputs to those by the sums. @inline */
function passBack(columns: usize): void {
  const gradients = columns + TO_GRADIENT;
  const bySquare = throughSquare(v128.load(columns, TOTAL), v128.load(gradients, SQUARES));
  let byBoard = f32x4.add(v128.load(gradients, TOTAL), bySquare);
  if (BY_CORNER) {
    const half = f32x4.splat(0.5);
    const throughTotal = f32x4.mul(byBoard, half);
    const bySquares = v128.load(gradients, SQUARES + PART_BYTES);
    byBoard = f32x4.splat(0);
    for (let sum = columns + PART_BYTES; sum < columns + SUMS * PART_BYTES; sum += PART_BYTES) {
      const byCorner = f32x4.add(throughTotal, throughSquare(v128.load(sum, SUMMED), bySquares));
      v128.store(sum, byCorner, SUMMED + TO_GRADIENT);
      // Halved, as a step of the board's sum moves all four corners.
      byBoard = f32x4.add(byBoard, f32x4.mul(byCorner, half));
    }
  }
  v128.store(gradients, byBoard, SUMMED);
}

/** Moves the head along its gradient, and leaves the output's gradients by the sums. */
export function trainHead(head: usize, rate: f32, error: f32): void {
  const step = error * safeRate(rate, area + TOTAL, PART_BYTES + UNIT_BYTES, HEAD_REACH);
  const byInputs = area + TOTAL + TO_GRADIENT;
  for (let at: usize = 0; at < PART_BYTES + UNIT_BYTES; at += 16) {
    v128.store(byInputs + at, at < DIRECT_BYTES ? v128.load(head + at, DIRECT) : f32x4.splat(0));
  }
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    const value = load<f32>(area + UNITS + unit * 4);
    if (value === 0) continue;
    const pull = load<f32>(head + OUTPUTS + unit * 4);
    addScaled(byInputs + PART_BYTES, head + unit * UNIT_BYTES, pull, UNIT_BYTES);
    addScaled(head + unit * UNIT_BYTES, area + SQUARES, step * pull, UNIT_BYTES);
    addTo(head + BIASES + unit * 4, step * pull);
    addTo(head + OUTPUTS + unit * 4, step * value);
  }
  for (let at: usize = 0; at < PART_BYTES; at += 16) passBack(area + at);
  addScaled(head + DIRECT, area + TOTAL, step, DIRECT_BYTES);
  addTo(head + BIAS, step);
}
