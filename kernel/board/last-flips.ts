// On a nearly full board our discs say everything: but for the few gaps, all the rest are the
// opponent's. So each line through a square is one byte, and a table says what turns on it.
import { DIAGONALS, LAST_FLIP_COUNTS, LINE_FLIPS, SIGHTS } from '../layout';
import { BOARD, count, FILE_A } from './bits';
import { ray, scalarFlips } from './flips';

/** Multiplying by this gathers file a into the top byte, in the order of the rows. */
export const GATHER_FILE: u64 = 0x0102040810204080;
/** Multiplying a byte's inner six bits by this spreads them back over file a, among other bits. */
export const SPREAD_FILE: u64 = 0x0002040810204081;
/** `countLastFlips` keeps the opponent's count in this many low bits, and ours above. */
export const LAST_FLIP_BITS = 5;

/** @inline */
function rowOf(discs: u64, square: i32): usize {
  return usize((discs >> u64(square & 56)) & 255);
}

/** @inline */
function fileOf(discs: u64, square: i32): usize {
  return usize((((discs >> u64(square & 7)) & FILE_A) * GATHER_FILE) >> 56);
}

/** One of the square's two diagonals, without the square. @inline */
function diagonalAt(square: i32, which: usize): u64 {
  return load<u64>((usize(square) << 4) + 8 * which, DIAGONALS);
}

/** A diagonal has one square per file, so multiplying by a file stacks it into the top byte. @inline */
function diagonalOf(discs: u64, square: i32, which: usize): usize {
  return usize(((discs & diagonalAt(square, which)) * FILE_A) >> 56);
}

/** @inline */
function lineFlips(place: i32, line: usize): u64 {
  return u64(load<u8>(usize(place << 8) + line, LINE_FLIPS));
}

/** All squares but those that lie behind the empty `gap`, as seen from `square`. @inline */
export function inSight(square: i32, gap: i32): u64 {
  return load<u64>(usize((square << 6) + gap) << 3, SIGHTS);
}

function prepareSights(square: i32): void {
  const sights = SIGHTS + (usize(square) << 9);
  memory.fill(sights, 255, 64 * 8);
  for (let direction = 0; direction < 9; direction++) {
    if (direction === 4) continue;
    const stepX = (direction % 3) - 1;
    const stepY = direction / 3 - 1;
    for (let gaps = ray(square, stepX, stepY); gaps !== 0; gaps &= gaps - 1) {
      store<u64>(sights + 8 * usize(ctz(gaps)), ~ray(i32(ctz(gaps)), stepX, stepY));
    }
  }
}

function prepareCounts(square: i32, line: usize, place: i32, whole: usize): void {
  const counts = LAST_FLIP_COUNTS + (usize(square) << 10) + (line << 8);
  for (let own: usize = 0; own < 256; own++) {
    const ours = count(lineFlips(place, own));
    store<u8>(counts + own, (ours << LAST_FLIP_BITS) | count(lineFlips(place, whole & ~own)));
  }
}

export function prepareLastFlips(): void {
  for (let place = 0; place < 8; place++) {
    for (let own = 0; own < 256; own++) {
      const flips = scalarFlips(u64(own), u64(own ^ 255), place);
      store<u8>(usize(place * 256 + own), u8(flips), LINE_FLIPS);
    }
  }
  for (let square = 0; square < 64; square++) {
    store<u64>(usize(square) << 4, ray(square, 1, 1) | ray(square, -1, -1), DIAGONALS);
    store<u64>(usize(square) << 4, ray(square, -1, 1) | ray(square, 1, -1), DIAGONALS + 8);
    prepareSights(square);
    prepareCounts(square, 0, square & 7, rowOf(BOARD, square));
    prepareCounts(square, 1, square >> 3, fileOf(BOARD, square));
    prepareCounts(square, 2, square & 7, diagonalOf(BOARD, square, 0));
    prepareCounts(square, 3, square & 7, diagonalOf(BOARD, square, 1));
  }
}

/** How many discs each side would turn on `square`, the only empty one. @inline */
export function countLastFlips(own: u64, square: i32): i32 {
  const counts = usize(square) << 10;
  return (
    i32(load<u8>(counts + rowOf(own, square), LAST_FLIP_COUNTS)) +
    i32(load<u8>(counts + fileOf(own, square), LAST_FLIP_COUNTS + 256)) +
    i32(load<u8>(counts + diagonalOf(own, square, 0), LAST_FLIP_COUNTS + 512)) +
    i32(load<u8>(counts + diagonalOf(own, square, 1), LAST_FLIP_COUNTS + 768))
  );
}

/** @inline */
function diagonalFlips(own: u64, square: i32, which: usize): u64 {
  const flips = lineFlips(square & 7, diagonalOf(own, square, which));
  return (flips * FILE_A) & diagonalAt(square, which);
}

/** The discs that turn on `square`, given those of `own` that are `inSight` past every gap. @inline */
export function lateFlips(own: u64, square: i32): u64 {
  const file = (lineFlips(square >> 3, fileOf(own, square)) * SPREAD_FILE) & FILE_A;
  return (
    (file << u64(square & 7)) |
    (lineFlips(square & 7, rowOf(own, square)) << u64(square & 56)) |
    diagonalFlips(own, square, 0) |
    diagonalFlips(own, square, 1)
  );
}
