// Gradient descent, one sample at a time. Threads may fit one model at once without locks: two
// samples share few rows, and a lost update does no harm.
import { countEmpties } from '../board/bits';
import { legalMoves } from '../board/moves';
import { DISC } from '../board/score';
import { HIDDEN } from '../description';
import { setIndices } from '../evaluation/indices';
import { foldedRow } from '../evaluation/patterns';
import { listRows } from '../evaluation/rows';
import { OUTPUT_DISC_BITS, ROWS_PER_POSITION } from '../evaluation/shape';
import { CACHE, CACHE_LINE, LEAF_INDICES, ROW_LIST } from '../layout';
import { area } from '../thread';
import { BIAS, BIASES, DIRECT, headOf, OUTPUTS, rowOf, VECTOR_BYTES, visitsOf } from './model';
import { type Sample, sampleAt } from './sample';

const OUTPUT_DISCS = f32(1 << OUTPUT_DISC_BITS);
/** Errors beyond 8 discs pull no harder (Huber's loss): they are mostly noise in the label. */
const ERROR_LIMIT: f32 = 8.0 / OUTPUT_DISCS;
/** A head takes smaller steps than a row, as every sample of its stage moves it. */
const HEAD_RATE: f32 = 0.15;
/** A row's steps shrink with the root of its visits, counted in these, down to a floor. */
const SETTLING_VISITS: f32 = 300;
const MOST_VISITS: f32 = 100000;

// Scratch vectors. They borrow the endgame cache, which fitting does not use.
const SUM = CACHE;
const SQUARES = SUM + VECTOR_BYTES;
const GRADIENT = SQUARES + VECTOR_BYTES;
const UNITS = GRADIENT + VECTOR_BYTES;
const ROW_STEPS = UNITS + HIDDEN * 4;

/** @inline */
function dot(first: usize, second: usize): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < VECTOR_BYTES; at += 32) {
    const low = f32x4.mul(v128.load(first + at), v128.load(second + at));
    const high = f32x4.mul(v128.load(first + at, 16), v128.load(second + at, 16));
    sums = f32x4.add(sums, f32x4.add(low, high));
  }
  const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** @inline */
function plusScaled(target: usize, source: usize, scale: v128): v128 {
  return f32x4.add(v128.load(target), f32x4.mul(v128.load(source), scale));
}

/** @inline */
function addScaled(target: usize, source: usize, scale: f32): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < VECTOR_BYTES; at += 16) {
    v128.store(target + at, plusScaled(target + at, source + at, scales));
  }
}

/** @inline */
function addTo(target: usize, change: f32): void {
  store<f32>(target, load<f32>(target) + change);
}

/** @inline */
function listedRow(place: i32): i32 {
  return load<i32>(area + usize(place) * 4, ROW_LIST);
}

/** WebAssembly cannot prefetch. A tight loop of loads lets the cache misses overlap all the same. */
function touchRows(model: usize): void {
  let seen = 0;
  for (let place = 0; place < ROWS_PER_POSITION; place++) {
    const row = rowOf(model, listedRow(place));
    for (let at: usize = 0; at < VECTOR_BYTES; at += CACHE_LINE) seen |= load<i32>(row + at);
    seen |= load<i32>(visitsOf(model, listedRow(place)));
  }
  store<i32>(area, seen, ROW_STEPS);
}

/** Lists the sample's folded rows, and sums them. */
function sumRows(model: usize, sample: Sample): void {
  const own = sample.own;
  const opponent = sample.opponent;
  setIndices(area + LEAF_INDICES, own, opponent);
  listRows(area + ROW_LIST, area + LEAF_INDICES, own, opponent, legalMoves(own, opponent), 0);
  for (let place = 0; place < ROWS_PER_POSITION; place++) {
    store<i32>(area + usize(place) * 4, foldedRow(listedRow(place)), ROW_LIST);
  }
  touchRows(model);
  for (let at: usize = 0; at < VECTOR_BYTES; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let place = 0; place < ROWS_PER_POSITION; place++) {
      const row = rowOf(model, listedRow(place)) + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(area + at, a, SUM);
    v128.store(area + at, b, SUM + 16);
    v128.store(area + at, c, SUM + 32);
    v128.store(area + at, d, SUM + 48);
  }
}

/** The head's output for the sum. Leaves the layers' values in the scratch vectors. */
function runHead(head: usize): f32 {
  for (let at: usize = 0; at < VECTOR_BYTES; at += 16) {
    const sums = v128.load(area + at, SUM);
    v128.store(area + at, f32x4.mul(sums, sums), SQUARES);
  }
  let output = load<f32>(head + BIAS) + dot(head + DIRECT, area + SUM);
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    const sum =
      load<f32>(head + BIASES + unit * 4) + dot(head + unit * VECTOR_BYTES, area + SQUARES);
    const value = (sum + abs(sum)) * 0.5;
    store<f32>(area + UNITS + unit * 4, value);
    output += value * load<f32>(head + OUTPUTS + unit * 4);
  }
  return output;
}

/** Moves the head by `step` along its gradient, and leaves the output's gradient by the sum. */
function trainHead(head: usize, step: f32): void {
  const gradient = area + GRADIENT;
  for (let at: usize = 0; at < VECTOR_BYTES; at += 16) v128.store(gradient + at, f32x4.splat(0));
  for (let unit: usize = 0; unit < HIDDEN; unit++) {
    const value = load<f32>(area + UNITS + unit * 4);
    if (value === 0) continue;
    const pull = load<f32>(head + OUTPUTS + unit * 4);
    addScaled(gradient, head + unit * VECTOR_BYTES, pull);
    addScaled(head + unit * VECTOR_BYTES, area + SQUARES, step * pull);
    addTo(head + BIASES + unit * 4, step * pull);
    addTo(head + OUTPUTS + unit * 4, step * value);
  }
  for (let at: usize = 0; at < VECTOR_BYTES; at += 16) {
    const sums = v128.load(area + at, SUM);
    const throughHidden = f32x4.mul(v128.load(gradient + at), f32x4.add(sums, sums));
    v128.store(gradient + at, f32x4.add(throughHidden, v128.load(head + DIRECT + at)));
  }
  addScaled(head + DIRECT, area + SUM, step);
  addTo(head + BIAS, step);
}

/** @inline */
function stepAlong(target: usize, gradient: v128, scale: v128): void {
  v128.store(target, f32x4.add(v128.load(target), f32x4.mul(gradient, scale)));
}

function trainRows(model: usize, step: f32): void {
  for (let place: usize = 0; place < usize(ROWS_PER_POSITION); place++) {
    const counter = visitsOf(model, listedRow(i32(place)));
    const visits = load<f32>(counter);
    if (visits < MOST_VISITS) store<f32>(counter, visits + 1);
    store<f32>(area + place * 4, step / sqrt<f32>(1 + visits * (1 / SETTLING_VISITS)), ROW_STEPS);
  }
  for (let at: usize = 0; at < VECTOR_BYTES; at += 64) {
    const a = v128.load(area + at, GRADIENT);
    const b = v128.load(area + at, GRADIENT + 16);
    const c = v128.load(area + at, GRADIENT + 32);
    const d = v128.load(area + at, GRADIENT + 48);
    for (let place = 0; place < ROWS_PER_POSITION; place++) {
      const row = rowOf(model, listedRow(place)) + at;
      const scale = v128.load32_splat(area + usize(place) * 4, ROW_STEPS);
      stepAlong(row, a, scale);
      stepAlong(row + 16, b, scale);
      stepAlong(row + 32, c, scale);
      stepAlong(row + 48, d, scale);
    }
  }
}

/** @inline */
function headFor(model: usize, sample: Sample): usize {
  return headOf(model, countEmpties(sample.own, sample.opponent));
}

/** The label less the model's output, in units of the output. */
function errorOn(model: usize, sample: Sample): f32 {
  sumRows(model, sample);
  return f32(sample.score) / (f32(DISC) * OUTPUT_DISCS) - runHead(headFor(model, sample));
}

/** The model's mean error in discs, without training on the samples. */
export function meanError(model: usize, samples: usize, length: i32): f64 {
  let total: f64 = 0;
  for (let place = 0; place < length; place++)
    total += abs(errorOn(model, sampleAt(samples, place)));
  return (total * OUTPUT_DISCS) / length;
}

function commonDivisor(first: u64, second: u64): u64 {
  return second === 0 ? first : commonDivisor(second, first % second);
}

/** A step that meets every sample before any twice. The golden section spreads them most evenly. */
function strideFor(length: u64): u64 {
  let stride = u64(f64(length) * 0.6180339887);
  while (commonDivisor(length, stride) !== 1) stride++;
  return stride;
}

/** Trains on `steps` samples of an endless round through all of them, from step `first` on. */
export function fit(
  model: usize,
  samples: usize,
  count: i32,
  steps: i32,
  rate: f32,
  first: u64,
): void {
  const length = u64(count);
  const stride = strideFor(length);
  let place = ((first % length) * stride) % length;
  for (let done = 0; done < steps; done++) {
    const sample = sampleAt(samples, i32(place));
    const step = rate * max(-ERROR_LIMIT, min(ERROR_LIMIT, errorOn(model, sample)));
    trainHead(headFor(model, sample), step * HEAD_RATE);
    trainRows(model, step);
    place = (place + stride) % length;
  }
}
