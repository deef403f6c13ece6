// Five to seven empties: sorting would cost more than it saves, so the squares alone order the moves.
import {
  besideCorners,
  bit,
  count,
  firstSquare,
  holesOf,
  outside,
  preferring,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { cacheEntry, NO_BOUND, recallBound, remember } from './cache';
import { NO_MOVE, solveFour } from './last-empties';

/**
 * The caller has the legal `moves` at hand. `contested` are the opponent's moves of a ply ago: a
 * square that only we can take will keep, so the others go first.
 */
export function solveUnsorted(own: u64, empty: u64, alpha: i32, moves: u64, contested: u64): i32 {
  countNode();
  const opponent = outside(own | empty);
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveUnsorted(opponent, empty, ~alpha, replies, 0);
  }
  const empties = count(empty);
  const entry = cacheEntry(own, opponent, empties);
  const bound = recallBound(entry, own, opponent, alpha);
  if (bound !== NO_BOUND) return bound;
  const ceiling = stabilityCeiling(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  const holes = holesOf(empty);
  const safe = ~besideCorners(empty);
  let best = NO_MOVE;
  let left = moves;
  do {
    const square = firstSquare(preferring(preferring(preferring(left, holes), safe), contested));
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
