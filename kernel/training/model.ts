// The network in floating point, as it is trained, and its rounding to the integer form.

import { HIDDEN } from '../description';
import {
  DIRECT_INPUTS,
  DIRECT_WEIGHTS,
  FOLDED_PARTS,
  HEAD_BITS,
  HEAD_BYTES,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  OUTPUT_BIAS,
  OUTPUT_DISC_BITS,
  OUTPUT_WEIGHTS,
  PART_WIDTH,
  ROW_BITS,
  STAGES,
  WIDTH,
} from '../evaluation/shape';
import { HEADS, WEIGHTS } from '../layout';
import { randomSpread, seedRandom } from '../random';

export const PART_BYTES: usize = PART_WIDTH * 4;
/** The weights of one hidden unit. */
export const UNIT_BYTES: usize = WIDTH * 4;

// A head, as offsets in bytes: a vector for each hidden unit, and one for the direct path.
export const DIRECT = HIDDEN * UNIT_BYTES;
export const BIASES = DIRECT + DIRECT_INPUTS * 4;
export const OUTPUTS = BIASES + HIDDEN * 4;
export const BIAS = OUTPUTS + HIDDEN * 4;
const MODEL_HEAD_BYTES = BIAS + 64;

// A model: the folded parts, the heads, and how often each part has been trained.
const MODEL_HEADS = FOLDED_PARTS * PART_BYTES;
const VISITS = MODEL_HEADS + STAGES * MODEL_HEAD_BYTES;
export const MODEL_BYTES = (VISITS + FOLDED_PARTS * 4 + 64) & ~63;

/** The largest value that a row can hold once it is rounded to 8 bits. */
const ROW_LIMIT: f32 = 127.0 / f32(1 << ROW_BITS);
/** Added to a hidden unit's bias, so that the shift that follows rounds to the nearest. */
const HALF_STEP = 1 << (HEAD_BITS - 1);

/** @inline */
export function partOf(model: usize, part: i32): usize {
  return model + usize(part) * PART_BYTES;
}

/** @inline */
export function visitsOf(model: usize, part: i32): usize {
  return model + VISITS + usize(part) * 4;
}

/** @inline */
export function headOf(model: usize, stage: i32): usize {
  return model + MODEL_HEADS + usize(stage) * MODEL_HEAD_BYTES;
}

/** Gives every stage a copy of the first one's head. */
export function spreadFirstHead(model: usize): void {
  for (let stage = 1; stage < STAGES; stage++) {
    memory.copy(headOf(model, stage), headOf(model, 0), MODEL_HEAD_BYTES);
  }
}

/** Rows start at zero, so unseen ones say nothing. The heads start alike, so they agree on rows. */
export function initializeModel(model: usize, seed: u64): void {
  memory.fill(model, 0, MODEL_BYTES);
  seedRandom(seed);
  const first = headOf(model, 0);
  for (let at: usize = 0; at < BIAS; at += 4) {
    const isOfSquare = at < DIRECT || (at >= DIRECT + PART_BYTES && at < BIASES);
    const size: f32 = isOfSquare ? 0.32 : at < OUTPUTS ? 0.1 : 0.5;
    store<f32>(first + at, randomSpread(size));
  }
  spreadFirstHead(model);
}

/** The value at `source` in fixed point. @inline */
function fixed(source: usize, bits: i32): i32 {
  return i32(nearest(load<f32>(source) * f32(1 << bits)));
}

function storeWeight(target: usize, source: usize): void {
  store<i16>(target, max(-32767, min(32767, fixed(source, HEAD_BITS))));
}

/** Where a rounded head keeps a hidden unit's weight for an input. @inline */
function hiddenWeight(input: usize, unit: usize): usize {
  return HIDDEN_WEIGHTS + (((input >> 1) * HIDDEN + unit) * 2 + (input & 1)) * 2;
}

function roundHead(target: usize, head: usize): void {
  for (let input: usize = 0; input < DIRECT_INPUTS; input++) {
    storeWeight(target + DIRECT_WEIGHTS + input * 2, head + DIRECT + input * 4);
  }
  for (let input: usize = 0; input < WIDTH; input++) {
    for (let unit: usize = 0; unit < HIDDEN; unit++) {
      storeWeight(target + hiddenWeight(input, unit), head + unit * UNIT_BYTES + input * 4);
    }
  }
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    storeWeight(target + OUTPUT_WEIGHTS + unit * 2, head + OUTPUTS + unit * 4);
    const bias = fixed(head + BIASES + unit * 4, ROW_BITS + HEAD_BITS) + HALF_STEP;
    store<i32>(target + HIDDEN_BIASES + unit * 4, bias);
  }
  store<i32>(target + OUTPUT_BIAS, fixed(head + BIAS, ROW_BITS + HEAD_BITS));
}

/** Writes the model to the kernel's weights, in the form that a weights file holds. */
export function roundModel(model: usize): void {
  for (let at: usize = 0; at < PART_WIDTH * FOLDED_PARTS; at++) {
    const value = model + at * 4;
    // Clamped in the model too, so that training goes on from what the search will use.
    if (abs(load<f32>(value)) > ROW_LIMIT) store<f32>(value, copysign(ROW_LIMIT, load<f32>(value)));
    store<i8>(WEIGHTS + at, fixed(value, ROW_BITS));
  }
  for (let stage = 0; stage < STAGES; stage++) {
    roundHead(HEADS + usize(stage) * HEAD_BYTES, headOf(model, stage));
  }
}

function scaleWeights(start: usize, length: usize, gain: f32): void {
  for (let at = start; at < start + 2 * length; at += 2) {
    store<i16>(at, i32(max<f32>(-32767, min<f32>(32767, nearest(f32(load<i16>(at)) * gain)))));
  }
}

/** Multiplies the output of a rounded head by `gain`, and then adds `offset` discs. */
export function correctHead(stage: i32, gain: f32, offset: f32): void {
  const head = HEADS + usize(stage) * HEAD_BYTES;
  scaleWeights(head + DIRECT_WEIGHTS, DIRECT_INPUTS, gain);
  scaleWeights(head + OUTPUT_WEIGHTS, HIDDEN, gain);
  const disc = f32(1 << (ROW_BITS + HEAD_BITS - OUTPUT_DISC_BITS));
  store<i32>(
    head,
    i32(nearest(f32(load<i32>(head, OUTPUT_BIAS)) * gain + offset * disc)),
    OUTPUT_BIAS,
  );
}

/** @inline */
function storeFloat(target: usize, value: i32, bits: i32): void {
  store<f32>(target, f32(value) / f32(1 << bits));
}

function loadWeight(target: usize, source: usize): void {
  storeFloat(target, load<i16>(source), HEAD_BITS);
}

function adoptHead(head: usize, source: usize): void {
  for (let input: usize = 0; input < DIRECT_INPUTS; input++) {
    loadWeight(head + DIRECT + input * 4, source + DIRECT_WEIGHTS + input * 2);
  }
  for (let input: usize = 0; input < WIDTH; input++) {
    for (let unit: usize = 0; unit < HIDDEN; unit++) {
      loadWeight(head + unit * UNIT_BYTES + input * 4, source + hiddenWeight(input, unit));
    }
  }
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    loadWeight(head + OUTPUTS + unit * 4, source + OUTPUT_WEIGHTS + unit * 2);
    const bias = load<i32>(source + HIDDEN_BIASES + unit * 4) - HALF_STEP;
    storeFloat(head + BIASES + unit * 4, bias, ROW_BITS + HEAD_BITS);
  }
  storeFloat(head + BIAS, load<i32>(source + OUTPUT_BIAS), ROW_BITS + HEAD_BITS);
}

/** The reverse of `roundModel`: makes the model that the kernel's weights describe. */
export function adoptWeights(model: usize): void {
  memory.fill(model, 0, MODEL_BYTES);
  for (let at: usize = 0; at < PART_WIDTH * FOLDED_PARTS; at++) {
    storeFloat(model + at * 4, load<i8>(WEIGHTS + at), ROW_BITS);
  }
  for (let stage = 0; stage < STAGES; stage++) {
    adoptHead(headOf(model, stage), HEADS + usize(stage) * HEAD_BYTES);
  }
}
