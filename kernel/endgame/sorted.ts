// From seven empties to about thirteen: the moves that leave the fewest replies go first.
import {
  bit,
  CORNERS,
  count,
  countEmpties,
  firstSquare,
  oddQuadrants,
  outside,
  quadrantOf,
  surroundings,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { ENDGAME_LISTS, LISTED_EMPTIES } from '../layout';
import { area, countNode } from '../thread';
import {
  CORNER_WEIGHT,
  FRONTIER_WEIGHT,
  ODD_REGION_WEIGHT,
  REPLY_WEIGHT,
  UNSORTED_EMPTIES,
} from '../tuning';
import { cacheEntry, remember } from './cache';
import { NO_MOVE } from './last-empties';
import { solveUnsorted } from './unsorted';

/** @unmanaged */
class Candidate {
  flips: u64 = 0;
  /** Found while sorting and handed down, so that no position's moves are generated twice. */
  replies: u64 = 0;
  square: i32 = 0;
  /** Lower goes first. The low byte is the place in the list, so the least cost also says where. */
  cost: i32 = 0;
}

const CANDIDATE_BYTES = offsetof<Candidate>();
const TRIED = i32.MAX_VALUE;

/** @inline */
function candidateAt(list: usize, place: i32): Candidate {
  return changetype<Candidate>(list + usize(place) * CANDIDATE_BYTES);
}

/** How unpromising a move looks, from the position that it leaves. @inline */
export function moveCost(mover: u64, other: u64, placed: u64, replies: u64, odd: u64): i32 {
  return (
    REPLY_WEIGHT * (count(replies) + count(replies & CORNERS)) +
    FRONTIER_WEIGHT * count(surroundings(mover) & outside(mover | other)) -
    ODD_REGION_WEIGHT * count(placed & odd) -
    CORNER_WEIGHT * count(placed & CORNERS)
  );
}

/** The score of a move, for the side that plays it. @inline */
function solveAfter(mover: u64, other: u64, alpha: i32, odd: u64, replies: u64): i32 {
  return countEmpties(mover, other) > UNSORTED_EMPTIES
    ? -solveSorted(other, mover, ~alpha, odd, replies)
    : -solveUnsorted(other, mover, ~alpha, odd, replies);
}

function solveSorted(own: u64, opponent: u64, alpha: i32, odd: u64, moves: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveSorted(opponent, own, ~alpha, odd, replies);
  }

  // 1. The cache or the stable discs may hold the answer.
  const entry = cacheEntry(own, opponent);
  let favourite: u64 = 0;
  if (((entry.own ^ own) | (entry.opponent ^ opponent)) === 0) {
    if (entry.lower > alpha) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
    favourite = entry.move;
  }
  const empties = countEmpties(own, opponent);
  const ceiling = stabilityCeiling(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  // 2. List the moves, each with its cost.
  const list = area + ENDGAME_LISTS + usize(empties) * LISTED_EMPTIES * CANDIDATE_BYTES;
  let length = 0;
  let least = TRIED;
  for (let left = moves; left !== 0; left &= left - 1) {
    const square = firstSquare(left);
    const placed = left & -left;
    const flips = flipsAt(own, opponent, square);
    const mover = own | flips | placed;
    const replies = legalMoves(opponent ^ flips, mover);
    const bonus = count(placed & favourite) << 10;
    const cost = ((moveCost(mover, opponent ^ flips, placed, replies, odd) - bonus) << 8) | length;
    const candidate = candidateAt(list, length++);
    candidate.flips = flips;
    candidate.replies = replies;
    candidate.square = square;
    candidate.cost = cost;
    least = min(least, cost);
  }

  // 3. Try the cheapest. The next is picked only when needed, which it seldom is at a cut.
  let best = NO_MOVE;
  do {
    const candidate = candidateAt(list, least & 255);
    const placed = bit(candidate.square);
    const flips = candidate.flips;
    const nextOdd = odd ^ quadrantOf(candidate.square);
    const mover = own | flips | placed;
    const score = solveAfter(mover, opponent ^ flips, alpha, nextOdd, candidate.replies);
    if (score > alpha) return remember(entry, own, opponent, alpha, score, placed);
    best = max(best, score);
    candidate.cost = TRIED;
    least = TRIED;
    for (let place = 0; place < length; place++) least = min(least, candidateAt(list, place).cost);
  } while (least !== TRIED);
  return remember(entry, own, opponent, alpha, best, favourite);
}

/** The way into this folder, from 5 empties to under `LISTED_EMPTIES`. */
export function solveEndgame(own: u64, opponent: u64, alpha: i32): i32 {
  const empty = outside(own | opponent);
  const moves = legalMoves(own, opponent);
  return count(empty) > UNSORTED_EMPTIES
    ? solveSorted(own, opponent, alpha, oddQuadrants(empty), moves)
    : solveUnsorted(own, opponent, alpha, oddQuadrants(empty), moves);
}
