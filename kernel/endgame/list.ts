// The moves of a node in the sorted endgame, each with its cost and the position that it leaves.
import { besideCorners, firstSquare } from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { ENDGAME_LISTS, LIST_BYTES, LISTED_EMPTIES } from '../layout';
import { area } from '../thread';
import { closeCost, solvingCost } from './costs';

/** @unmanaged */
export class Candidate {
  mover: u64 = 0;
  other: u64 = 0;
  /** Found while sorting and handed down, so that no position's moves are generated twice. */
  replies: u64 = 0;
}

/**
 * A key is a cost with the move's place in its low bits, so the least key also says where. The keys
 * lie side by side after the candidates, where two vectors hold them all.
 */
const KEYS: usize = LISTED_EMPTIES * offsetof<Candidate>();
const TAKEN: i16 = 0x7fff;

/** @inline */
export function listFor(empties: i32): usize {
  return area + ENDGAME_LISTS + usize(empties) * LIST_BYTES;
}

/** @inline */
function candidateAt(list: usize, place: i32): Candidate {
  return changetype<Candidate>(list + usize(place) * offsetof<Candidate>());
}

/** Puts the move to the first of `squares` at this place in the list. @inline */
export function placeCandidate(
  list: usize,
  place: i32,
  own: u64,
  opponent: u64,
  squares: u64,
): Candidate {
  const flips = flipsAt(own, opponent, firstSquare(squares));
  const candidate = candidateAt(list, place);
  candidate.mover = own | flips | (squares & -squares);
  candidate.other = opponent ^ flips;
  return candidate;
}

/**
 * Gives the candidates, of which there is at least one, their replies and keys. Returns the least key.
 * Apart from the flips, each turn of this loop is short enough for the processor to overlap several.
 * @inline
 */
export function costCandidates(
  list: usize,
  length: i32,
  empty: u64,
  alpha: i32,
  closely: bool,
): i32 {
  v128.store(list, i16x8.splat(TAKEN), KEYS);
  v128.store(list, i16x8.splat(TAKEN), KEYS + 16);
  const risky = besideCorners(empty) & empty;
  let least = i32(TAKEN);
  let place = 0;
  do {
    const candidate = candidateAt(list, place);
    const mover = candidate.mover;
    const other = candidate.other;
    const replies = legalMoves(other, mover);
    candidate.replies = replies;
    const cost = closely
      ? closeCost(mover, other, replies, alpha, risky)
      : solvingCost(mover, other, replies, empty, risky);
    const key = (cost * LISTED_EMPTIES) | place;
    store<i16>(list + usize(place++) * 2, key, KEYS);
    least = min(least, key);
  } while (place < length);
  return least;
}

/** Not inlined: it would crowd the registers of the far more frequent small nodes. */
export function costClosely(list: usize, length: i32, empty: u64, alpha: i32): i32 {
  return costCandidates(list, length, empty, alpha, true);
}

/** Takes the move with this key off the list. @inline */
export function takeCandidate(list: usize, key: i32): Candidate {
  const place = key & (LISTED_EMPTIES - 1);
  store<i16>(list + usize(place) * 2, TAKEN, KEYS);
  return candidateAt(list, place);
}

/** The least key of the moves that are left. A loop would end at a branch that no processor foresees. @inline */
export function leastKey(list: usize): i32 {
  let keys = i16x8.min_s(v128.load(list, KEYS), v128.load(list, KEYS + 16));
  keys = i16x8.min_s(keys, i32x4.shuffle(keys, keys, 2, 3, 0, 1));
  keys = i16x8.min_s(keys, i32x4.shuffle(keys, keys, 1, 0, 3, 2));
  return i16x8.extract_lane_s(i16x8.min_s(keys, i32x4.shr_u(keys, 16)), 0);
}
