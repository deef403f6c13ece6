// Both lanes of a vector shift the same way, and a carry runs only towards higher bits. With the
// board in one lane and its top-to-bottom mirror in the other, one step serves two directions.
// V8 builds the mask of a shuffle anew at each use, but keeps that of a swizzle in a register.

/** The board beside its mirror. @inline */
export function withMirror(squares: u64): v128 {
  return i8x16.swizzle(i64x2.splat(squares), i8x16(0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0));
}

/** Turns the mirrored lane back, and joins the two. @inline */
export function joinMirror(pair: v128): u64 {
  const back = i8x16.swizzle(pair, i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
  return i64x2.extract_lane(v128.or(pair, back), 0);
}
