// The discs that a move turns. Along each ray, find the first square that is not the opponent's;
// if it is ours, all before it turn. No branch is needed.
import { PAIRED_RAYS, RAYS } from '../layout';
import { bit } from './bits';
import { joinMirror, withMirror } from './mirror';

const TOP_BIT: u64 = 0x8000000000000000;

/** The squares from `square`, itself left out, to the edge. */
export function ray(square: i32, stepX: i32, stepY: i32): u64 {
  let squares: u64 = 0;
  let x = (square & 7) + stepX;
  let y = (square >> 3) + stepY;
  for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += stepX, y += stepY) squares |= bit(y * 8 + x);
  return squares;
}

/** Each square has four pairs of opposite rays: three that cross the rows, then the row's own. */
export function prepareRays(): void {
  for (let square = 0; square < 64; square++) {
    for (let line = 0; line < 4; line++) {
      const at = usize(square * 64 + line * 16);
      const stepX = line < 3 ? line - 1 : 1;
      const stepY = line < 3 ? 1 : 0;
      store<u64>(at, ray(square, stepX, stepY), RAYS);
      store<u64>(at, ray(square, -stepX, -stepY), RAYS + 8);
      store<u64>(at, ray(square, stepX, stepY), PAIRED_RAYS);
      store<u64>(at, line < 3 ? ray(square ^ 56, stepX, 1) : ray(square, -1, 0), PAIRED_RAYS + 8);
    }
  }
}

/** Towards higher bits, `x & -x` finds the nearest square. @inline */
function flipsUp(own: u64, opponent: u64, ray: u64): u64 {
  const stops = ray & ~opponent;
  const anchor = stops & -stops & own;
  return (anchor - u64(anchor !== 0)) & ray;
}

/** Towards lower bits, counting leading zeros finds it. Negating sets all bits above. @inline */
function flipsDown(own: u64, opponent: u64, ray: u64): u64 {
  const anchor = (TOP_BIT >> clz(ray & ~opponent)) & own;
  return -(anchor << 1) & ray;
}

/** @inline */
function lineFlips(own: u64, opponent: u64, rays: usize): u64 {
  return flipsUp(own, opponent, load<u64>(rays)) | flipsDown(own, opponent, load<u64>(rays, 8));
}

/**
 * Subtracting one clears the nearest stop and sets all below it. Stops further on stay set too,
 * so the caller keeps the opponent's discs alone.
 * @inline
 */
function pairedFlips(own: v128, opponent: v128, rays: v128): v128 {
  const borrowed = i64x2.add(v128.andnot(rays, opponent), i64x2(-1, -1));
  const anchor = v128.andnot(v128.and(rays, own), borrowed);
  return v128.andnot(v128.and(borrowed, rays), i64x2.eq(anchor, i64x2(0, 0)));
}

/** @inline */
export function scalarFlips(own: u64, opponent: u64, square: i32): u64 {
  const rays = RAYS + (usize(square) << 6);
  return (
    lineFlips(own, opponent, rays) |
    lineFlips(own, opponent, rays + 16) |
    lineFlips(own, opponent, rays + 32) |
    lineFlips(own, opponent, rays + 48)
  );
}

/** @inline */
export function vectorFlips(own: u64, opponent: u64, square: i32): u64 {
  const rays = PAIRED_RAYS + (usize(square) << 6);
  const ownPair = withMirror(own);
  const opponentPair = withMirror(opponent);
  const across = v128.or(
    pairedFlips(ownPair, opponentPair, v128.load(rays)),
    v128.or(
      pairedFlips(ownPair, opponentPair, v128.load(rays, 16)),
      pairedFlips(ownPair, opponentPair, v128.load(rays, 32)),
    ),
  );
  return (joinMirror(across) & opponent) | lineFlips(own, opponent, rays + 48);
}

/** The discs that `own` turns by playing on the empty `square`: none if that is illegal. @inline */
export function flipsAt(own: u64, opponent: u64, square: i32): u64 {
  return isDefined(SCALAR_FLIPS)
    ? scalarFlips(own, opponent, square)
    : vectorFlips(own, opponent, square);
}
