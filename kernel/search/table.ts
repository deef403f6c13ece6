// The transposition table that all threads share, without locks.
//
// An entry is three words: a record, and the whole board combined with that record by XOR. If two
// threads write at once, the words no longer fit together, and the entry matches no position.
import { bit, NO_SQUARE } from '../board/bits';
import { hashOf } from '../board/hash';
import { INFINITE } from '../board/score';
import { CACHE_LINE, TABLE_AGE, TABLE_BUCKETS, TABLE_FIRST_AGE, TABLE_START } from '../layout';

/** A bucket is one cache line, with an entry in each half. */
const SECOND_ENTRY: usize = 32;
const UNUSED_WORD: usize = 24;
const PAGE_BYTES: usize = 4096;
const LAST_AGE = 0xffff;

// A record, from its low bits up: lower bound 16, upper bound 16, square 7, effort 9, age 16.

/** @inline */
export function lowerBound(record: u64): i32 {
  return i32(i16(record));
}

/** @inline */
export function upperBound(record: u64): i32 {
  return i32(record) >> 16;
}

/** @inline */
function storedSquare(record: u64): i32 {
  return i32(record >> 32) & 127;
}

/** The record's move if it is one of `moves`: torn words can fit together by chance. @inline */
export function legalSquare(record: u64, moves: u64): i32 {
  const square = storedSquare(record);
  return square < NO_SQUARE && (moves & bit(square)) !== 0 ? square : NO_SQUARE;
}

/** Depth, then selectivity, as one number: more is better. @inline */
function effortOf(record: u64): i32 {
  return i32(record >> 39) & 511;
}

/** Whether the record comes from a search at least as deep and as careful. @inline */
export function isThorough(record: u64, depth: i32, selectivity: i32): bool {
  return effortOf(record) >> 3 >= depth && (effortOf(record) & 7) >= selectivity;
}

/** What a look-up gives for an unknown position: no move, and too little effort for any cut. */
const UNKNOWN = u64(NO_SQUARE) << 32;

/** @inline */
function isLive(record: u64): bool {
  return i32(record >> 48) >= load<i32>(TABLE_FIRST_AGE);
}

/** Multiplying maps the hash onto any number of buckets, with no division. @inline */
function bucketOf(own: u64, opponent: u64): usize {
  const bucket = ((hashOf(own, opponent) >> 32) * load<u64>(TABLE_BUCKETS)) >> 32;
  return load<usize>(TABLE_START) + usize(bucket) * CACHE_LINE;
}

/** @inline */
function holds(entry: usize, record: u64, own: u64, opponent: u64): bool {
  const difference =
    (load<u64>(entry, 8) ^ record ^ own) | (load<u64>(entry, 16) ^ record ^ opponent);
  return difference === 0 && isLive(record);
}

/** @inline */
export function lookUp(own: u64, opponent: u64): u64 {
  const bucket = bucketOf(own, opponent);
  const first = load<u64>(bucket);
  if (holds(bucket, first, own, opponent)) return first;
  const second = load<u64>(bucket + SECOND_ENTRY);
  return holds(bucket + SECOND_ENTRY, second, own, opponent) ? second : UNKNOWN;
}

/** The newest entries are worth most, and then those of most effort. @inline */
function worth(record: u64): u64 {
  return isLive(record) ? record >> 39 : 0;
}

/** Stores bounds on a position's score, and the move that proved the lower one, if any did. */
function record(own: u64, opponent: u64, effort: i32, lower: i32, upper: i32, square: i32): void {
  const bucket = bucketOf(own, opponent);
  const first = load<u64>(bucket);
  const second = load<u64>(bucket + SECOND_ENTRY);
  const inFirst = holds(bucket, first, own, opponent);
  const inSecond = holds(bucket + SECOND_ENTRY, second, own, opponent);
  const useFirst = inFirst || (!inSecond && worth(first) <= worth(second));
  const old = inFirst ? first : inSecond ? second : UNKNOWN;
  if (effortOf(old) > effort) return;

  // Bounds from an equal effort add up, unless pruning has made them disagree.
  const merges = effortOf(old) === effort && lowerBound(old) <= upper && upperBound(old) >= lower;
  const keepsMove = square === NO_SQUARE || (merges && lowerBound(old) > lower);
  const fresh =
    u64(u16(merges ? max(lower, lowerBound(old)) : lower)) |
    (u64(u16(merges ? min(upper, upperBound(old)) : upper)) << 16) |
    (u64(keepsMove ? storedSquare(old) : square) << 32) |
    (u64(effort) << 39) |
    (u64(load<i32>(TABLE_AGE)) << 48);
  const entry = useFirst ? bucket : bucket + SECOND_ENTRY;
  store<u64>(entry, fresh);
  store<u64>(entry, own ^ fresh, 8);
  store<u64>(entry, opponent ^ fresh, 16);
}

/** Stores a node's result, as the bound that its window makes it. @inline */
export function recordResult(
  own: u64,
  opponent: u64,
  depth: i32,
  selectivity: i32,
  alpha: i32,
  beta: i32,
  score: i32,
  square: i32,
): void {
  const lower = score > alpha ? score : -INFINITE;
  const upper = score < beta ? score : INFINITE;
  record(
    own,
    opponent,
    (depth << 3) | selectivity,
    lower,
    upper,
    score > alpha ? square : NO_SQUARE,
  );
}

/** Takes zeroed memory for the table. */
export function placeTable(start: usize, bytes: usize): void {
  store<usize>(TABLE_START, start);
  store<u64>(TABLE_BUCKETS, bytes / CACHE_LINE);
  store<i32>(TABLE_AGE, 1);
  store<i32>(TABLE_FIRST_AGE, 1);
}

/**
 * Makes the system provide every `step`th page of the table from `first` on, changing nothing.
 * A look-up would only map a page of zeros, and the first write to that interrupts all threads.
 */
export function claimPages(first: i32, step: i32): void {
  const pages = usize(load<u64>(TABLE_BUCKETS)) / (PAGE_BYTES / CACHE_LINE);
  for (let page = usize(first); page < pages; page += step) {
    atomic.add<i32>(load<usize>(TABLE_START) + page * PAGE_BYTES, 0, UNUSED_WORD);
  }
}

/** Starts a new age. To clear the table it is enough to call all earlier ages dead. */
export function ageTable(keep: bool): void {
  if (load<i32>(TABLE_AGE) === LAST_AGE) {
    const bytes = usize(load<u64>(TABLE_BUCKETS)) * CACHE_LINE;
    memory.fill(load<usize>(TABLE_START), 0, bytes);
    placeTable(load<usize>(TABLE_START), bytes);
  }
  const age = load<i32>(TABLE_AGE) + 1;
  store<i32>(TABLE_AGE, age);
  if (!keep) store<i32>(TABLE_FIRST_AGE, age);
}
