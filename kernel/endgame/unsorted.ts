// Five to eight empties: sorting would cost more than it saves, so the squares alone order the moves.
import {
  bit,
  count,
  firstSquare,
  outside,
  preferring,
  touching,
  touchingAtMost,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { finalScore, mayBeCapped, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { NO_BOUND, privateEntry, recallBound, remember } from './cache';
import { NO_MOVE, solveFour } from './last-empties';

/** The caller has the legal `moves` at hand, and `contested`, the opponent's moves of a ply ago. */
export function solveUnsorted(own: u64, empty: u64, alpha: i32, moves: u64, contested: u64): i32 {
  countNode();
  const opponent = outside(own | empty);
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveUnsorted(opponent, empty, ~alpha, replies, 0);
  }
  const empties = count(empty);
  const entry = privateEntry(own, opponent, empties);
  const bound = recallBound(entry, own, opponent, alpha);
  if (bound !== NO_BOUND) return bound;
  if (mayBeCapped(opponent, alpha, empties)) {
    const ceiling = stabilityCeiling(own, opponent);
    if (ceiling <= alpha) return ceiling;
  }

  // A move among our own discs turns few. One whose empty neighbours the opponent could take
  // already gives no new move away.
  const enclosed = touchingAtMost(outside(own), 2);
  const quiet = ~touching(empty & ~contested);
  const halfEnclosed = touchingAtMost(outside(own), 4);
  let best = NO_MOVE;
  let left = moves;
  do {
    const square = firstSquare(
      preferring(preferring(preferring(left, enclosed), quiet), halfEnclosed),
    );
    const flips = flipsAt(own, opponent, square);
    const next = opponent ^ flips;
    const rest = empty ^ bit(square);
    const score =
      empties === 5
        ? -solveFour(next, rest, ~alpha, false)
        : -solveUnsorted(next, rest, ~alpha, legalMoves(next, own | flips | bit(square)), moves);
    best = max(best, score);
    if (score > alpha) break;
    left ^= bit(square);
  } while (left !== 0);
  return remember(entry, own, opponent, alpha, best);
}
