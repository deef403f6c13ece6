// From eight empties to between eleven and fifteen: the moves that leave the fewest replies go first.
import { count, countEmpties, outside } from '../board/bits';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { CACHE_LOOKAHEAD_EMPTIES, UNSORTED_EMPTIES } from '../tuning';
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

/** The score of `move`, which is one of `moves`, for the side that plays it. @inline */
function solveAfter(move: Candidate, empties: i32, alpha: i32, moves: u64): i32 {
  return empties > UNSORTED_EMPTIES + 1
    ? -solveSorted(move.other, move.mover, ~alpha, move.replies)
    : -solveUnsorted(move.other, outside(move.mover | move.other), ~alpha, move.replies, moves);
}

function solveSorted(own: u64, opponent: u64, alpha: i32, moves: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveSorted(opponent, own, ~alpha, replies);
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
    if (empties >= CACHE_LOOKAHEAD_EMPTIES) {
      const slot = cacheEntry(move.other, move.mover, empties - 1);
      const known = recallBound(slot, move.other, move.mover, ~alpha);
      if (known <= ~alpha) return -known;
    }
    unlisted &= unlisted - 1;
  } while (unlisted !== 0);

  // 3. Try the cheapest. The next is picked only when needed, which it seldom is at a cut.
  let key = costCandidates(list, length, outside(own | opponent));
  let best = NO_MOVE;
  for (let left = length; ; key = leastKey(list)) {
    best = max(best, solveAfter(takeCandidate(list, key), empties, alpha, moves));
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
    ? solveSorted(own, opponent, alpha, moves)
    : solveUnsorted(own, empty, alpha, moves, 0);
}
