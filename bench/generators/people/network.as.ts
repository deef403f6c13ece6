// AssemblyScript: src/people/network.ts with SIMD, and its gradient, for fitting. Every argument of
// type `usize` is an address, and sizes are in bytes. The host lays out the memory.

const WIDTH: usize = 64 * 4;
const HIDDEN: usize = 32 * 4;
const TERMS: usize = 3;

let weights: usize = 0;
let hiddenRows: usize = 0;
let hiddenBias: usize = 0;
let outputRows: usize = 0;
/** The gradient lies this far after the weights, and Adam's two averages as far again each. */
let stride: usize = 0;

export function placeNetwork(start: usize, facts: usize): void {
  weights = start;
  hiddenRows = start + facts * WIDTH;
  hiddenBias = hiddenRows + (WIDTH / 4) * HIDDEN;
  outputRows = hiddenBias + HIDDEN;
  stride = outputRows + TERMS * HIDDEN - start;
}

/** @inline */
function addScaled(to: usize, from: usize, scale: f32, size: usize): void {
  const factor = f32x4.splat(scale);
  for (const end = to + size; to < end; to += 64, from += 64) {
    v128.store(to, f32x4.add(v128.load(to), f32x4.mul(factor, v128.load(from))));
    v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(factor, v128.load(from, 16))), 16);
    v128.store(to, f32x4.add(v128.load(to, 32), f32x4.mul(factor, v128.load(from, 32))), 32);
    v128.store(to, f32x4.add(v128.load(to, 48), f32x4.mul(factor, v128.load(from, 48))), 48);
  }
}

/** @inline */
function dot(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < HIDDEN; i += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + i), v128.load(b + i)));
  }
  const low = f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
  return low + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}

/** `facts` is a count and that many facts, in 16 bits each. Both layers and the curve go to `units`. */
export function forward(facts: usize, units: usize): void {
  const hidden = units + WIDTH;
  memory.fill(units, 0, WIDTH);
  for (let i = <usize>load<u16>(facts); i > 0; i--) {
    addScaled(units, weights + <usize>load<u16>(facts + 2 * i) * WIDTH, 1, WIDTH);
  }
  memory.copy(hidden, hiddenBias, HIDDEN);
  for (let i: usize = 0; i < WIDTH / 4; i++) {
    const unit = load<f32>(units + 4 * i);
    if (unit > 0) addScaled(hidden, hiddenRows + i * HIDDEN, unit, HIDDEN);
  }
  for (let at = hidden; at < hidden + HIDDEN; at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
  for (let term: usize = 0; term < TERMS; term++) {
    store<f32>(hidden + HIDDEN + 4 * term, dot(hidden, outputRows + term * HIDDEN));
  }
}

/** Adds to the gradient, once the host has replaced the curve in `units` by the loss's slopes. */
export function backward(facts: usize, units: usize, scratch: usize): void {
  const hidden = units + WIDTH;
  memory.fill(scratch, 0, HIDDEN);
  for (let term: usize = 0; term < TERMS; term++) {
    const slope = load<f32>(hidden + HIDDEN + 4 * term);
    addScaled(outputRows + term * HIDDEN + stride, hidden, slope, HIDDEN);
    addScaled(scratch, outputRows + term * HIDDEN, slope, HIDDEN);
  }
  for (let i: usize = 0; i < HIDDEN; i += 16) {
    const isActive = f32x4.gt(v128.load(hidden + i), f32x4.splat(0));
    v128.store(scratch + i, v128.and(v128.load(scratch + i), isActive));
  }
  addScaled(hiddenBias + stride, scratch, 1, HIDDEN);
  for (let i: usize = 0; i < WIDTH / 4; i++) {
    const unit = load<f32>(units + 4 * i);
    const row = hiddenRows + i * HIDDEN;
    if (unit > 0) addScaled(row + stride, scratch, unit, HIDDEN);
    store<f32>(units + 4 * i, unit > 0 ? dot(row, scratch) : 0);
  }
  for (let i = <usize>load<u16>(facts); i > 0; i--) {
    addScaled(weights + <usize>load<u16>(facts + 2 * i) * WIDTH + stride, units, 1, WIDTH);
  }
}

/** @inline */
function blend(address: usize, value: v128, share: f32): v128 {
  const old = v128.load(address);
  const blended = f32x4.add(old, f32x4.mul(f32x4.splat(share), f32x4.sub(value, old)));
  v128.store(address, blended);
  return blended;
}

/** One step of AdamW for the weights from `first` on. It clears the whole gradient. */
export function step(first: usize, rate: f32, decay: f32): void {
  // Keeps the averages of unused rows from shrinking into denormal numbers, which are slow.
  const floor = f32x4.splat(1e-12);
  for (let at = first; at < weights + stride; at += 16) {
    const slope = f32x4.add(v128.load(at + stride), floor);
    const mean = blend(at + 2 * stride, slope, 0.1);
    const square = blend(at + 3 * stride, f32x4.mul(slope, slope), 0.002);
    const move = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(0.002)));
    const kept = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay));
    v128.store(at, f32x4.sub(kept, f32x4.mul(f32x4.splat(rate), move)));
  }
  memory.fill(weights + stride, 0, stride);
}
