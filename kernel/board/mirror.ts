// Both lanes of a vector shift the same way, and a carry runs only towards higher bits. With the
// board in one lane and its top-to-bottom mirror in the other, one step serves two directions.

/** The board beside its mirror. @inline */
export function withMirror(squares: u64): v128 {
  const board = i64x2.splat(squares);
  return i8x16.shuffle(board, board, 0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0);
}

/** Turns the mirrored lane back, and joins the two. @inline */
export function joinMirror(pair: v128): u64 {
  const back = i8x16.shuffle(pair, pair, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  return i64x2.extract_lane(v128.or(pair, back), 0);
}
