// Five and six empties: sorting would cost more than it saves, so parity alone orders the moves.
import { bit, CORNERS, countEmpties, firstSquare, preferring, quadrantOf } from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { finalScore, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';
import { NO_MOVE, solveFour } from './last-empties';

/** `moves` are the legal ones, which the caller has at hand. */
export function solveUnsorted(own: u64, opponent: u64, alpha: i32, odd: u64, moves: u64): i32 {
  countNode();
  if (moves === 0) {
    const replies = legalMoves(opponent, own);
    if (replies === 0) return finalScore(own, opponent);
    return -solveUnsorted(opponent, own, ~alpha, odd, replies);
  }
  const empties = countEmpties(own, opponent);
  const ceiling = stabilityCeiling(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  let best = NO_MOVE;
  let left = moves;
  do {
    const square = firstSquare(preferring(preferring(left, odd), CORNERS));
    const flips = flipsAt(own, opponent, square);
    const next = opponent ^ flips;
    const mover = own | flips | bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    const score =
      empties === 5
        ? -solveFour(next, mover, ~alpha, nextOdd, false)
        : -solveUnsorted(next, mover, ~alpha, nextOdd, legalMoves(next, mover));
    if (score > alpha) return score;
    best = max(best, score);
    left ^= bit(square);
  } while (left !== 0);
  return best;
}
