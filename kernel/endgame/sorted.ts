// From seven empties to between ten and fifteen: the moves that leave the fewest replies go first.
import { count, countEmpties, firstSquare, oddQuadrants, outside, quadrantOf } from '../board/bits';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { UNSORTED_EMPTIES } from '../tuning';
import { cacheEntry, NO_BOUND, recallBound, remember } from './cache';
import { NO_MOVE } from './last-empties';
import {
  type Candidate,
  costCandidates,
  leastKey,
  listFor,
  placeCandidate,
  takeCandidate,
} from './list';
import { solveUnsorted } from './unsorted';

/** The score of a move, for the side that plays it from a position with these `empty` squares. @inline */
function solveAfter(move: Candidate, empty: u64, alpha: i32, odd: u64): i32 {
  const rest = outside(move.mover | move.other);
  const nextOdd = odd ^ quadrantOf(firstSquare(empty ^ rest));
  return count(empty) > UNSORTED_EMPTIES + 1
    ? -solveSorted(move.other, move.mover, ~alpha, nextOdd, move.replies)
    : -solveUnsorted(move.other, rest, ~alpha, nextOdd, move.replies);
}

function solveSorted(own: u64, opponent: u64, alpha: i32, odd: u64, moves: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveSorted(opponent, own, ~alpha, odd, replies);
  }

  // 1. The cache or the stable discs may hold the answer.
  const empties = countEmpties(own, opponent);
  const entry = cacheEntry(own, opponent, empties);
  const bound = recallBound(entry, own, opponent, alpha);
  if (bound !== NO_BOUND) return bound;
  const ceiling = stabilityCeiling(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  // 2. List the moves, and look them up. One may be known to cut, and asking fetches their entries.
  const list = listFor(empties);
  let length = 0;
  let unlisted = moves;
  do {
    const move = placeCandidate(list, length++, own, opponent, unlisted);
    if (empties > UNSORTED_EMPTIES + 1) {
      const slot = cacheEntry(move.other, move.mover, empties - 1);
      const known = recallBound(slot, move.other, move.mover, ~alpha);
      if (known <= ~alpha) return -known;
    }
    unlisted &= unlisted - 1;
  } while (unlisted !== 0);

  // 3. Try the cheapest. The next is picked only when needed, which it seldom is at a cut.
  let key = costCandidates(list, length, outside(own | opponent), odd);
  let best = NO_MOVE;
  for (let left = length; ; key = leastKey(list)) {
    best = max(best, solveAfter(takeCandidate(list, key), outside(own | opponent), alpha, odd));
    if (best > alpha) break;
    if (--left === 0) break;
  }
  return remember(entry, own, opponent, alpha, best);
}

/** The way into this folder, from 5 empties to under `LISTED_EMPTIES`. */
export function solveEndgame(own: u64, opponent: u64, alpha: i32): i32 {
  const empty = outside(own | opponent);
  const moves = legalMoves(own, opponent);
  return count(empty) > UNSORTED_EMPTIES
    ? solveSorted(own, opponent, alpha, oddQuadrants(empty), moves)
    : solveUnsorted(own, empty, alpha, oddQuadrants(empty), moves);
}
