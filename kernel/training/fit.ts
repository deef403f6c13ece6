// Gradient descent, one sample at a time. Threads may fit one model at once without locks: two
// samples share few rows, and a lost update does no harm.
import { countEmpties } from '../board/bits';
import { DISC } from '../board/score';
import { OUTPUT_DISC_BITS } from '../evaluation/shape';
import { runHead, trainHead } from './head';
import { headOf } from './model';
import { sumParts, trainParts } from './parts';
import { type Sample, sampleAt } from './sample';

const OUTPUT_DISCS = f32(1 << OUTPUT_DISC_BITS);
/** Errors beyond 8 discs pull no harder (Huber's loss): they are mostly noise in the label. */
const ERROR_LIMIT: f32 = 8.0 / OUTPUT_DISCS;
/** A head takes smaller steps than a row, as every sample of its stage moves it. */
const HEAD_RATE: f32 = 0.15;

/** @inline */
function headFor(model: usize, sample: Sample): usize {
  return headOf(model, countEmpties(sample.own, sample.opponent));
}

/** The label less the model's output, in units of the output. */
function errorOn(model: usize, head: usize, sample: Sample): f32 {
  sumParts(model, sample);
  return f32(sample.score) / (f32(DISC) * OUTPUT_DISCS) - runHead(head);
}

/** The model's mean error in discs, without training on the samples. */
export function meanError(model: usize, samples: usize, length: i32): f64 {
  let total: f64 = 0;
  for (let place = 0; place < length; place++) {
    const sample = sampleAt(samples, place);
    total += abs(errorOn(model, headFor(model, sample), sample));
  }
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

/**
 * Trains on `steps` samples of an endless round through all of them, from step `first` on. With
 * `hasOneHead`, the first head serves every stage.
 */
export function fit(
  model: usize,
  samples: usize,
  count: i32,
  steps: i32,
  rate: f32,
  first: u64,
  hasOneHead: bool,
): void {
  const length = u64(count);
  const stride = strideFor(length);
  let place = ((first % length) * stride) % length;
  for (let done = 0; done < steps; done++) {
    const sample = sampleAt(samples, i32(place));
    const head = hasOneHead ? headOf(model, 0) : headFor(model, sample);
    const error = max(-ERROR_LIMIT, min(ERROR_LIMIT, errorOn(model, head, sample)));
    trainHead(head, rate * HEAD_RATE, error);
    trainParts(model, rate, error);
    place = (place + stride) % length;
  }
}
