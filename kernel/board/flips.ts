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
 * Negating keeps the nearest stop and clears all below it. Stops further on are cleared too, so
 * the caller keeps the opponent's discs alone.
 * @inline
 */
function pairedFlips(own: v128, notOpponent: v128, rays: v128): v128 {
  const stops = v128.and(rays, notOpponent);
  const beyond = i64x2.sub(i64x2(0, 0), stops);
  const anchor = v128.and(v128.and(stops, own), beyond);
  return v128.andnot(rays, v128.or(beyond, i64x2.eq(anchor, i64x2(0, 0))));
}

/** The flips off the square's own row, upwards and in the mirror, with some other discs. @inline */
function flipsAcross(own: u64, opponent: u64, square: i32): v128 {
  const rays = usize(square) << 6;
  const ownPair = withMirror(own);
  const notOpponent = withMirror(~opponent);
  return v128.or(
    pairedFlips(ownPair, notOpponent, v128.load(rays, PAIRED_RAYS)),
    v128.or(
      pairedFlips(ownPair, notOpponent, v128.load(rays, PAIRED_RAYS + 16)),
      pairedFlips(ownPair, notOpponent, v128.load(rays, PAIRED_RAYS + 32)),
    ),
  );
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
  const across = joinMirror(flipsAcross(own, opponent, square)) & opponent;
  return across | lineFlips(own, opponent, PAIRED_RAYS + 48 + (usize(square) << 6));
}

/** The discs that `own` turns by playing on the empty `square`: none if that is illegal. @inline */
export function flipsAt(own: u64, opponent: u64, square: i32): u64 {
  return isDefined(SCALAR_FLIPS)
    ? scalarFlips(own, opponent, square)
    : vectorFlips(own, opponent, square);
}
