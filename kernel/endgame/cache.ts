// A small private table of proved bounds. WebAssembly cannot prefetch, so near the leaves a table
// that stays in the processor's cache beats the large shared one.
import { hashOf } from '../board/hash';
import { CACHE, CACHE_BYTES } from '../layout';
import { area } from '../thread';
import { CACHE_BITS } from '../tuning';

/** @unmanaged */
export class CacheEntry {
  own: u64 = 0;
  opponent: u64 = 0;
  lower: i32 = 0;
  upper: i32 = 0;
  /** The move that proved `lower`, as a bitboard: empty if there is none. */
  move: u64 = 0;
}

/** The one place where a position can be. It may hold another. @inline */
export function cacheEntry(own: u64, opponent: u64): CacheEntry {
  const slot = usize(hashOf(own, opponent) >> (64 - CACHE_BITS));
  return changetype<CacheEntry>(area + CACHE + slot * offsetof<CacheEntry>());
}

/** Records the answer to "is the score above `alpha`?", which `move` decided if it is yes. @inline */
export function remember(
  entry: CacheEntry,
  own: u64,
  opponent: u64,
  alpha: i32,
  score: i32,
  move: u64,
): i32 {
  const above = score > alpha;
  entry.own = own;
  entry.opponent = opponent;
  entry.lower = select(score, -64, above);
  entry.upper = select(64, score, above);
  entry.move = move;
  return score;
}

export function clearCache(): void {
  memory.fill(area + CACHE, 0, CACHE_BYTES);
}
