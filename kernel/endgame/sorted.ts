// From eight empties to between eleven and fifteen: the moves that leave the fewest replies go first.
import { count, countEmpties, outside } from '../board/bits';
import { legalMoves } from '../board/moves';
import { finalScore, mayBeCapped, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { CACHE_LOOKAHEAD_EMPTIES, CLOSE_LOOK_EMPTIES, UNSORTED_EMPTIES } from '../tuning';
import { cacheEntry, NO_BOUND, recallBound, remember } from './cache';
import { NO_MOVE } from './last-empties';
import {
  type Candidate,
  costCandidates,
  costClosely,
  leastKey,
  listFor,
  placeCandidate,
  takeCandidate,
} from './list';
import { solveUnsorted } from './unsorted';

/** Whether sorting pays. A node that is not expected to cut tries all its moves anyway. @inline */
function isSorted(empties: i32, expectsCut: bool): bool {
  return empties + i32(expectsCut) > UNSORTED_EMPTIES + 1;
}

/** The score of `move`, which is one of `moves`, for the side that plays it. @inline */
function solveAfter(move: Candidate, empties: i32, alpha: i32, moves: u64, replyCuts: bool): i32 {
  return isSorted(empties - 1, replyCuts)
    ? -solveSorted(move.other, move.mover, ~alpha, move.replies, replyCuts)
    : -solveUnsorted(move.other, outside(move.mover | move.other), ~alpha, move.replies, moves);
}

function solveSorted(own: u64, opponent: u64, alpha: i32, moves: u64, expectsCut: bool): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveSorted(opponent, own, ~alpha, replies, !expectsCut);
  }

  // 1. The cache or the stable discs may hold the answer.
  const empties = countEmpties(own, opponent);
  const entry = cacheEntry(own, opponent, empties);
  const bound = recallBound(entry, own, opponent, alpha);
  if (bound !== NO_BOUND) return bound;
  if (mayBeCapped(opponent, alpha, empties)) {
    const ceiling = stabilityCeiling(own, opponent);
    if (ceiling <= alpha) return ceiling;
  }

  // 2. List the moves, and look them up. One may be known to cut, and asking fetches their entries.
  const emptiesOfCut = expectsCut ? empties : 0;
  const list = listFor(empties);
  let length = 0;
  let unlisted = moves;
  do {
    const move = placeCandidate(list, length++, own, opponent, unlisted);
    if (emptiesOfCut >= CACHE_LOOKAHEAD_EMPTIES) {
      const slot = cacheEntry(move.other, move.mover, empties - 1);
      const known = recallBound(slot, move.other, move.mover, ~alpha);
      if (known <= ~alpha) return -known;
    }
    unlisted &= unlisted - 1;
  } while (unlisted !== 0);

  // 3. Try the cheapest. The next is picked only when needed, which it seldom is at a cut.
  const empty = outside(own | opponent);
  let key =
    emptiesOfCut >= CLOSE_LOOK_EMPTIES
      ? costClosely(list, length, empty, alpha)
      : costCandidates(list, length, empty, alpha, false);
  let best = NO_MOVE;
  let replyCuts = !expectsCut;
  for (let left = length; ; key = leastKey(list)) {
    best = max(best, solveAfter(takeCandidate(list, key), empties, alpha, moves, replyCuts));
    if (best > alpha) break;
    if (--left === 0) break;
    replyCuts = true;
  }
  return remember(entry, own, opponent, alpha, best);
}

/** The way into this folder, from 5 empties to under `LISTED_EMPTIES`. */
export function solveEndgame(own: u64, opponent: u64, alpha: i32, expectsCut: bool): i32 {
  const empty = outside(own | opponent);
  const moves = legalMoves(own, opponent);
  return isSorted(count(empty), expectsCut)
    ? solveSorted(own, opponent, alpha, moves, expectsCut)
    : solveUnsorted(own, empty, alpha, moves, 0);
}
