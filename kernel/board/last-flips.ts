// On a nearly full board our discs say everything: but for the few gaps, all the rest are the
// opponent's. So each line through a square is one byte, and a table says what turns on it.
import { FLIPS_ACROSS, FLIPS_DOWN, LAST_FLIP_COUNTS, SIGHTS } from '../layout';
import { BOARD, count, FILE_A } from './bits';
import { ray, scalarFlips } from './flips';
import { byteAcross, byteDown, fallingAt, fileAt, risingAt, rowAt, SPREAD_FILE } from './lines';

/** `countLastFlips` keeps the opponent's count in this many low bits, and ours above. */
export const LAST_FLIP_BITS = 5;

/** Where the tables of flips keep a move at `place` on a line whose byte is `own`. @inline */
function entryOf(place: i32, own: usize): usize {
  return usize(place << 11) + (own << 3);
}

/** The table repeats a byte's flips in every row, so that the line can pick its own. @inline */
function flipsAcross(own: u64, square: i32, line: u64): u64 {
  return load<u64>(entryOf(square & 7, byteAcross(own, line)), FLIPS_ACROSS) & line;
}

/** The same for the square's file. @inline */
function flipsDown(own: u64, square: i32): u64 {
  return load<u64>(entryOf(square >> 3, byteDown(own, square)), FLIPS_DOWN) & fileAt(square);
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

function countFlips(place: i32, own: usize): i32 {
  return count(load<u8>(entryOf(place, own), FLIPS_ACROSS));
}

function prepareCounts(square: i32, line: usize, place: i32, whole: usize): void {
  const counts = LAST_FLIP_COUNTS + (usize(square) << 10) + (line << 8);
  for (let own: usize = 0; own < 256; own++) {
    const ours = countFlips(place, own);
    store<u8>(counts + own, (ours << LAST_FLIP_BITS) | countFlips(place, whole & ~own));
  }
}

export function prepareLastFlips(): void {
  for (let place = 0; place < 8; place++) {
    for (let own: usize = 0; own < 256; own++) {
      const flips = scalarFlips(u64(own), u64(own ^ 255), place);
      store<u64>(entryOf(place, own), flips * FILE_A, FLIPS_ACROSS);
      store<u64>(entryOf(place, own), ((flips * SPREAD_FILE) & FILE_A) * 255, FLIPS_DOWN);
    }
  }
  for (let square = 0; square < 64; square++) {
    prepareSights(square);
    prepareCounts(square, 0, square & 7, byteAcross(BOARD, rowAt(square)));
    prepareCounts(square, 1, square >> 3, byteDown(BOARD, square));
    prepareCounts(square, 2, square & 7, byteAcross(BOARD, risingAt(square)));
    prepareCounts(square, 3, square & 7, byteAcross(BOARD, fallingAt(square)));
  }
}

/** How many discs each side would turn on `square`, the only empty one. @inline */
export function countLastFlips(own: u64, square: i32): i32 {
  const counts = usize(square) << 10;
  return (
    i32(load<u8>(counts + byteAcross(own, rowAt(square)), LAST_FLIP_COUNTS)) +
    i32(load<u8>(counts + byteDown(own, square), LAST_FLIP_COUNTS + 256)) +
    i32(load<u8>(counts + byteAcross(own, risingAt(square)), LAST_FLIP_COUNTS + 512)) +
    i32(load<u8>(counts + byteAcross(own, fallingAt(square)), LAST_FLIP_COUNTS + 768))
  );
}

/** The discs that turn on `square`, given those of `own` that are `inSight` past every gap. @inline */
export function lateFlips(own: u64, square: i32): u64 {
  return (
    flipsAcross(own, square, rowAt(square)) |
    flipsAcross(own, square, risingAt(square)) |
    flipsAcross(own, square, fallingAt(square)) |
    flipsDown(own, square)
  );
}
