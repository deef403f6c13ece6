// Legal moves. In each direction, runs of opposing discs grow from ours by two single steps and
// two double steps, which covers the longest run of six. The square after a run is a move if empty.
import { INNER_FILES, outside } from './bits';
import { joinMirror, withMirror } from './mirror';

/** @inline */
function runEndsUp(own: u64, opponent: u64, step: u64): u64 {
  const pairs = opponent & (opponent << step);
  let runs = opponent & (own << step);
  runs |= opponent & (runs << step);
  runs |= pairs & (runs << (2 * step));
  runs |= pairs & (runs << (2 * step));
  return runs << step;
}

/** @inline */
function runEndsDown(own: u64, opponent: u64, step: u64): u64 {
  const pairs = opponent & (opponent >> step);
  let runs = opponent & (own >> step);
  runs |= opponent & (runs >> step);
  runs |= pairs & (runs >> (2 * step));
  runs |= pairs & (runs >> (2 * step));
  return runs >> step;
}

/** @inline */
function pairedRunEnds(own: v128, opponent: v128, step: i32): v128 {
  const pairs = v128.and(opponent, i64x2.shl(opponent, step));
  let runs = v128.and(opponent, i64x2.shl(own, step));
  runs = v128.or(runs, v128.and(opponent, i64x2.shl(runs, step)));
  runs = v128.or(runs, v128.and(pairs, i64x2.shl(runs, 2 * step)));
  runs = v128.or(runs, v128.and(pairs, i64x2.shl(runs, 2 * step)));
  return i64x2.shl(runs, step);
}

/** Adding a run's first disc to the run carries into the square just past it. @inline */
function rowRunEnds(own: u64, inner: u64): u64 {
  return (inner + (inner & (own << 1))) | runEndsDown(own, inner, 1);
}

/** @inline */
export function scalarMoves(own: u64, opponent: u64): u64 {
  const inner = opponent & INNER_FILES;
  const column = runEndsUp(own, opponent, 8) | runEndsDown(own, opponent, 8);
  const falling = runEndsUp(own, inner, 9) | runEndsDown(own, inner, 9);
  const rising = runEndsUp(own, inner, 7) | runEndsDown(own, inner, 7);
  return (rowRunEnds(own, inner) | column | falling | rising) & outside(own | opponent);
}

/** @inline */
export function vectorMoves(own: u64, opponent: u64): u64 {
  const ownPair = withMirror(own);
  const opponentPair = withMirror(opponent);
  const innerPair = v128.and(opponentPair, i64x2.splat(INNER_FILES));
  const ends = v128.or(
    pairedRunEnds(ownPair, opponentPair, 8),
    v128.or(pairedRunEnds(ownPair, innerPair, 9), pairedRunEnds(ownPair, innerPair, 7)),
  );
  return (joinMirror(ends) | rowRunEnds(own, opponent & INNER_FILES)) & outside(own | opponent);
}

/** The squares where `own` may play. @inline */
export function legalMoves(own: u64, opponent: u64): u64 {
  return isDefined(SCALAR_MOVES) ? scalarMoves(own, opponent) : vectorMoves(own, opponent);
}
