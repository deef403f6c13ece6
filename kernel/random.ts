// SplitMix64: small, and every seed gives a good stream.
let state: u64 = 0;

export function seedRandom(seed: u64): void {
  state = seed;
}

function nextBits(): u64 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

/** From 0 up to, but not including, `limit`. */
export function randomBelow(limit: i32): i32 {
  return i32(((nextBits() >> 32) * u64(limit)) >> 32);
}

/** Between `-size` and `size`. */
export function randomSpread(size: f32): f32 {
  return (size * f32(randomBelow(2001) - 1000)) / 1000;
}
