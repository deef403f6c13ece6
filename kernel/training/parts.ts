// The model's table: sums the parts that a sample selects, and moves them along a gradient.
import { legalMoves } from '../board/moves';
import { BY_CORNER } from '../description';
import { setIndices } from '../evaluation/indices';
import { foldedPart } from '../evaluation/patterns';
import { listParts } from '../evaluation/rows';
import { CORNER_PARTS, LISTED_PARTS, PART_BITS, SUMS } from '../evaluation/shape';
import { CACHE_LINE, LEAF_INDICES, PART_LIST } from '../layout';
import { area } from '../thread';
import { PART_BYTES, partOf, visitsOf } from './model';
import type { Sample } from './sample';
import { PART_SHARES, PART_STEPS, SUMMED, TO_GRADIENT } from './scratch';
import { safeRate } from './vectors';

/** A part's steps shrink with the root of its visits, counted in these, down to a floor. */
const SETTLING_VISITS: f32 = 300;
const MOST_VISITS: f32 = 100000;
/** The pull towards zero. It fades with the visits, since only rare parts learn noise. */
const DECAY: f32 = 0.03;
/** About how many whole steps the parts of one sum take between them. */
const PARTS_REACH: f32 = 4;

/** @inline */
function listedPart(place: i32): i32 {
  return load<i32>(area + usize(place) * 4, PART_LIST);
}

/** WebAssembly cannot prefetch. A tight loop of loads lets the cache misses overlap all the same. */
function touchParts(model: usize): void {
  let seen = 0;
  for (let place = 0; place < LISTED_PARTS; place++) {
    const part = partOf(model, listedPart(place));
    for (let at: usize = 0; at < PART_BYTES; at += CACHE_LINE) seen |= load<i32>(part + at);
    seen |= load<i32>(visitsOf(model, listedPart(place)));
  }
  store<i32>(area, seen, PART_STEPS);
}

/** Sums the listed parts from `start` to `end`, `stride` apart. */
function sumListed(model: usize, sum: usize, start: i32, end: i32, stride: i32): void {
  for (let at: usize = 0; at < PART_BYTES; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let place = start; place < end; place += stride) {
      const part = partOf(model, listedPart(place)) + at;
      a = f32x4.add(a, v128.load(part));
      b = f32x4.add(b, v128.load(part, 16));
      c = f32x4.add(c, v128.load(part, 32));
      d = f32x4.add(d, v128.load(part, 48));
    }
    v128.store(sum + at, a);
    v128.store(sum + at, b, 16);
    v128.store(sum + at, c, 32);
    v128.store(sum + at, d, 48);
  }
}

/** @inline */
function sumOfCorner(corner: i32): usize {
  return area + SUMMED + usize(1 + corner) * PART_BYTES;
}

/** Lists the sample's folded parts, and sums them. */
export function sumParts(model: usize, sample: Sample): void {
  const own = sample.own;
  const opponent = sample.opponent;
  const indices = area + LEAF_INDICES;
  setIndices(indices, own, opponent);
  listParts(area + PART_LIST, indices, own, opponent, legalMoves(own, opponent), PART_BITS);
  for (let place = 0; place < LISTED_PARTS; place++) {
    store<i32>(area + usize(place) * 4, foldedPart(listedPart(place)), PART_LIST);
  }
  touchParts(model);
  sumListed(model, area + SUMMED, CORNER_PARTS, LISTED_PARTS, 1);
  for (let corner = 0; BY_CORNER && corner < 4; corner++) {
    sumListed(model, sumOfCorner(corner), corner, CORNER_PARTS, 4);
  }
}

/** @inline */
function stepAlong(target: usize, gradient: v128, step: v128, share: v128): void {
  v128.store(target, f32x4.add(f32x4.mul(v128.load(target), share), f32x4.mul(gradient, step)));
}

/** Trains the parts that `sumListed` took to `sum`. */
function trainListed(model: usize, sum: usize, start: i32, end: i32, stride: i32): void {
  for (let at: usize = 0; at < PART_BYTES; at += 64) {
    const a = v128.load(sum + at, TO_GRADIENT);
    const b = v128.load(sum + at, TO_GRADIENT + 16);
    const c = v128.load(sum + at, TO_GRADIENT + 32);
    const d = v128.load(sum + at, TO_GRADIENT + 48);
    for (let place = start; place < end; place += stride) {
      const part = partOf(model, listedPart(place)) + at;
      const step = v128.load32_splat(area + usize(place) * 4, PART_STEPS);
      const share = v128.load32_splat(area + usize(place) * 4, PART_SHARES);
      stepAlong(part, a, step, share);
      stepAlong(part + 16, b, step, share);
      stepAlong(part + 32, c, step, share);
      stepAlong(part + 48, d, step, share);
    }
  }
}

/** Moves the listed parts along the gradients of their sums. */
export function trainParts(model: usize, rate: f32, error: f32): void {
  const step = error * safeRate(rate, area + SUMMED + TO_GRADIENT, SUMS * PART_BYTES, PARTS_REACH);
  for (let place: usize = 0; place < usize(LISTED_PARTS); place++) {
    const counter = visitsOf(model, listedPart(i32(place)));
    const visits = load<f32>(counter);
    if (visits < MOST_VISITS) store<f32>(counter, visits + 1);
    const youth = SETTLING_VISITS / (SETTLING_VISITS + visits);
    store<f32>(area + place * 4, step * sqrt<f32>(youth), PART_STEPS);
    store<f32>(area + place * 4, 1 - rate * DECAY * youth, PART_SHARES);
  }
  trainListed(model, area + SUMMED, CORNER_PARTS, LISTED_PARTS, 1);
  for (let corner = 0; BY_CORNER && corner < 4; corner++) {
    trainListed(model, sumOfCorner(corner), corner, CORNER_PARTS, 4);
  }
}
