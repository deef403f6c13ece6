// A small table of proved bounds, with a part for each number of empties. WebAssembly cannot
// prefetch, so near the leaves a table that stays in the processor's cache beats a large one. Higher
// up, a hit is worth a slower look: there the parts are larger, and all threads pool theirs.
//
// An entry is two words: the opponent's discs, and the position's hash with a bound in place of the
// bits that its slot implies. Given the opponent's discs no two positions share a hash, so a whole
// entry never matches another position. One that two threads have torn would need equal hashes too.
import { hashOf } from '../board/hash';
import { CACHE, MEMO, POOL, THREAD_COUNT } from '../layout';
import { area, areaOf } from '../thread';
import { CACHE_BITS, POOL_BITS, POOLED_EMPTIES } from '../tuning';

/** A bound is its score plus 64, then a bit that is set if it is an upper one. */
export const BOUND_BITS = 9;

/** `cacheEntry` below `POOLED_EMPTIES`. @inline */
export function privateEntry(own: u64, opponent: u64, empties: i32): usize {
  const slot = usize(hashOf(own, opponent) >> (64 - CACHE_BITS)) + usize(empties << CACHE_BITS);
  return area + (slot << 4);
}

/** @inline */
function pooledEntry(own: u64, opponent: u64, empties: i32): usize {
  const hash = hashOf(own, opponent);
  const slot = usize(hash >> (64 - POOL_BITS)) + usize((empties - POOLED_EMPTIES) << POOL_BITS);
  const holder = (i32((hash << POOL_BITS) >> 48) * load<i32>(THREAD_COUNT)) >> 16;
  return areaOf(holder) + (POOL - CACHE) + (slot << 4);
}

/** The one place where a position can be. It may hold another. @inline */
export function cacheEntry(own: u64, opponent: u64, empties: i32): usize {
  return empties < POOLED_EMPTIES
    ? privateEntry(own, opponent, empties)
    : pooledEntry(own, opponent, empties);
}

/** What `recallBound` gives when the entry does not answer the question. */
export const NO_BOUND = 127;

/** A bound from the entry that says whether the score is above `alpha`, or `NO_BOUND`. @inline */
export function recallBound(entry: usize, own: u64, opponent: u64, alpha: i32): i32 {
  const bound = load<u64>(entry, CACHE) ^ (hashOf(own, opponent) << BOUND_BITS);
  if (((bound >> BOUND_BITS) | (load<u64>(entry, CACHE + 8) ^ opponent)) !== 0) return NO_BOUND;
  const score = (i32(bound) >> 1) - 64;
  return i32(score <= alpha) === (i32(bound) & 1) ? score : NO_BOUND;
}

/** Records the answer to "is the score above `alpha`?". @inline */
export function remember(entry: usize, own: u64, opponent: u64, alpha: i32, score: i32): i32 {
  const bound = ((score + 64) << 1) | i32(score <= alpha);
  store<u64>(entry, (hashOf(own, opponent) << BOUND_BITS) | u64(bound), CACHE);
  store<u64>(entry, opponent, CACHE + 8);
  return score;
}

/** Other threads' parts stay: their bounds still hold, and only one thread's search can repeat. */
export function clearCache(): void {
  memory.fill(area + CACHE, 0, MEMO - CACHE);
}
