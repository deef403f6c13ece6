// Arithmetic on vectors of floats in memory, whose bytes are a multiple of 32.

/** @inline */
export function dot(first: usize, second: usize, bytes: usize): f32 {
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 32) {
    const low = f32x4.mul(v128.load(first + at), v128.load(second + at));
    const high = f32x4.mul(v128.load(first + at, 16), v128.load(second + at, 16));
    sums = f32x4.add(sums, f32x4.add(low, high));
  }
  const halves = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** @inline */
export function addScaled(target: usize, source: usize, scale: f32, bytes: usize): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < bytes; at += 16) {
    const change = f32x4.mul(v128.load(source + at), scales);
    v128.store(target + at, f32x4.add(v128.load(target + at), change));
  }
}

/**
 * `rate`, or less where a step along this gradient would overshoot. Squares make the gradients of
 * a few lopsided positions huge, and those would blow the model up.
 * @inline
 */
export function safeRate(rate: f32, gradient: usize, bytes: usize, reach: f32): f32 {
  return rate / max<f32>(1, rate * reach * dot(gradient, gradient, bytes));
}

/** @inline */
export function addTo(target: usize, change: f32): void {
  store<f32>(target, load<f32>(target) + change);
}
