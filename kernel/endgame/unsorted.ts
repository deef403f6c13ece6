// Five and six empties: sorting would cost more than it saves, so the squares alone order the moves.
import {
  bit,
  CORNERS,
  count,
  firstSquare,
  holesOf,
  outside,
  preferring,
  quadrantOf,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { cacheEntry, NO_BOUND, recallBound, remember } from './cache';
import { NO_MOVE, solveFour } from './last-empties';

/** `moves` are the legal ones, which the caller has at hand. */
export function solveUnsorted(own: u64, empty: u64, alpha: i32, odd: u64, moves: u64): i32 {
  countNode();
  const opponent = outside(own | empty);
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveUnsorted(opponent, empty, ~alpha, odd, replies);
  }
  const empties = count(empty);
  const entry = cacheEntry(own, opponent, empties);
  const bound = recallBound(entry, own, opponent, alpha);
  if (bound !== NO_BOUND) return bound;
  const ceiling = stabilityCeiling(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  const promising = CORNERS | holesOf(empty);
  let best = NO_MOVE;
  let left = moves;
  do {
    const square = firstSquare(preferring(preferring(left, odd), promising));
    const flips = flipsAt(own, opponent, square);
    const next = opponent ^ flips;
    const rest = empty ^ bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    const score =
      empties === 5
        ? -solveFour(next, rest, ~alpha, nextOdd, false)
        : -solveUnsorted(next, rest, ~alpha, nextOdd, legalMoves(next, own | flips | bit(square)));
    best = max(best, score);
    if (score > alpha) break;
    left ^= bit(square);
  } while (left !== 0);
  return remember(entry, own, opponent, alpha, best);
}
