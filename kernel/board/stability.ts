// Stable discs can never be turned again. The set found here may miss some, but holds no other.
import { STABLE_EDGES } from '../layout';
import { FILE_A, firstSquare, INTERIOR, outside, RIM, ROW } from './bits';
import { scalarFlips } from './flips';
import { fallingAt, fileAt, GATHER_FILE, risingAt, rowAt, SPREAD_FILE } from './lines';

/** The discs of either colour on one edge that no sequence of moves can turn. @inline */
function stableOnEdge(own: u64, opponent: u64): u64 {
  return load<u8>(usize((own << 8) | opponent), STABLE_EDGES);
}

/** What stays put when `own` takes `square`. Another line may make that legal, so it always is. */
function stableAfter(own: u64, opponent: u64, square: i32): u64 {
  const flips = scalarFlips(own, opponent, square);
  return stableOnEdge(own | flips | (u64(1) << u64(square)), opponent ^ flips) & ~flips;
}

/** Works from the full edge to the empty one, so that every edge after a move is known. */
export function prepareStableEdges(): void {
  for (let filled = 255; filled >= 0; filled--) {
    if ((u64(filled) & ~ROW) !== 0) continue;
    let own = u64(filled);
    do {
      const opponent = u64(filled) ^ own;
      let stable = u64(filled);
      for (let empty = filled ^ i32(ROW); empty !== 0; empty &= empty - 1) {
        stable &= stableAfter(own, opponent, ctz(empty)) & stableAfter(opponent, own, ctz(empty));
      }
      store<u8>(usize((own << 8) | opponent), u8(stable), STABLE_EDGES);
      own = (own - 1) & u64(filled);
    } while (own !== u64(filled));
  }
}

/** @inline */
function stableOnRow(own: u64, opponent: u64, row: u64): u64 {
  return stableOnEdge((own >> (8 * row)) & 255, (opponent >> (8 * row)) & 255) << (8 * row);
}

/** @inline */
function stableOnFile(own: u64, opponent: u64, file: u64): u64 {
  const stable = stableOnEdge(
    (((own >> file) & FILE_A) * GATHER_FILE) >> 56,
    (((opponent >> file) & FILE_A) * GATHER_FILE) >> 56,
  );
  return (((stable & 0x7e) * SPREAD_FILE) & FILE_A) << file;
}

/** Discs of `own` that are stable on the edges. @inline */
export function stableOnEdges(own: u64, opponent: u64): u64 {
  const rows = stableOnRow(own, opponent, RIM) | stableOnRow(own, opponent, 7 - RIM);
  return own & (rows | stableOnFile(own, opponent, RIM) | stableOnFile(own, opponent, 7 - RIM));
}

/** An inner disc is safe along a line that is full, or on which it touches a stable friend. @inline */
function sheltered(stable: u64, rows: u64, columns: u64, rising: u64, falling: u64): u64 {
  return (
    (rows | (stable << 1) | (stable >> 1)) &
    (columns | (stable << 8) | (stable >> 8)) &
    (rising | (stable << 7) | (stable >> 7)) &
    (falling | (stable << 9) | (stable >> 9))
  );
}

/** Discs of `own` that are stable. */
export function stableDiscs(own: u64, opponent: u64): u64 {
  // The squares whose row, file and diagonals are full.
  let rows = ~u64(0);
  let columns = rows;
  let rising = rows;
  let falling = rows;
  for (let left = outside(own | opponent); left !== 0; left &= left - 1) {
    const gap = firstSquare(left);
    rows &= ~rowAt(gap);
    columns &= ~fileAt(gap);
    rising &= ~risingAt(gap);
    falling &= ~fallingAt(gap);
  }

  // Further steps find little, and a loop would end at a branch that no processor foresees.
  const inner = own & INTERIOR;
  let stable = stableOnEdges(own, opponent) | (inner & rows & columns & rising & falling);
  stable |= inner & sheltered(stable, rows, columns, rising, falling);
  stable |= inner & sheltered(stable, rows, columns, rising, falling);
  return stable | (inner & sheltered(stable, rows, columns, rising, falling));
}
