// The last four empties, where most nodes are. There is no move generation: each square is tried.
//
// Every routine in this folder asks one question: is the score, in discs, above `alpha`? It returns
// a lower bound if so and an upper bound if not. For the opponent, the question is about `~alpha`.
import {
  bit,
  count,
  firstSquare,
  lastSquare,
  outside,
  preferring,
  quadrantOf,
  SQUARES,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { countLastFlips } from '../board/last-flips';
import { finalScore } from '../board/score';
import { countNode } from '../thread';

/** Below every score: no move has been found yet. */
export const NO_MOVE = -65;

/** The last move is counted, never made. @inline */
function solveOne(own: u64, alpha: i32, square: i32): i32 {
  countNode();
  const ifOurs = 2 * count(own) - (SQUARES - 2);
  const flips = countLastFlips(own, square);
  if (flips !== 0) return ifOurs + 2 * flips;
  const ifEmpty = ifOurs > 0 ? ifOurs : ifOurs - 2;
  // A move by the opponent can only lower the score.
  if (ifEmpty <= alpha) return ifEmpty;
  const lost = countLastFlips(outside(own), square);
  return lost !== 0 ? ifOurs - 2 - 2 * lost : ifEmpty;
}

/** @inline */
function tryTwo(own: u64, opponent: u64, alpha: i32, first: i32, second: i32): i32 {
  let best = NO_MOVE;
  let flips = flipsAt(own, opponent, first);
  if (flips !== 0) {
    best = -solveOne(opponent ^ flips, ~alpha, second);
    if (best > alpha) return best;
  }
  flips = flipsAt(own, opponent, second);
  return flips === 0 ? best : max(best, -solveOne(opponent ^ flips, ~alpha, first));
}

/** @inline */
function solveTwo(own: u64, opponent: u64, alpha: i32, empty: u64): i32 {
  countNode();
  const score = tryTwo(own, opponent, alpha, firstSquare(empty), lastSquare(empty));
  return score !== NO_MOVE ? score : passWithTwo(own, opponent, alpha, empty);
}

function passWithTwo(own: u64, opponent: u64, alpha: i32, empty: u64): i32 {
  const score = tryTwo(opponent, own, ~alpha, firstSquare(empty), lastSquare(empty));
  return score !== NO_MOVE ? -score : finalScore(own, opponent);
}

/** `odd` holds the quadrants with an odd number of empties, whose squares go first. */
function solveThree(own: u64, opponent: u64, alpha: i32, odd: u64, passed: bool): i32 {
  countNode();
  const empty = outside(own | opponent);
  let best = NO_MOVE;
  let left = empty;
  let square = firstSquare(empty & odd);
  do {
    const placed = bit(square);
    const flips = flipsAt(own, opponent, square);
    if (flips !== 0) {
      const score = -solveTwo(opponent ^ flips, own | flips | placed, ~alpha, empty ^ placed);
      if (score > alpha) return score;
      best = max(best, score);
    }
    left ^= placed;
    square = firstSquare(left);
  } while (left !== 0);
  if (best !== NO_MOVE) return best;
  return passed ? finalScore(own, opponent) : -solveThree(opponent, own, ~alpha, odd, true);
}

export function solveFour(own: u64, opponent: u64, alpha: i32, odd: u64, passed: bool): i32 {
  countNode();
  let best = NO_MOVE;
  let left = outside(own | opponent);
  do {
    const square = firstSquare(preferring(left, odd));
    const flips = flipsAt(own, opponent, square);
    if (flips !== 0) {
      const mover = own | flips | bit(square);
      const score = -solveThree(opponent ^ flips, mover, ~alpha, odd ^ quadrantOf(square), false);
      if (score > alpha) return score;
      best = max(best, score);
    }
    left ^= bit(square);
  } while (left !== 0);
  if (best !== NO_MOVE) return best;
  return passed ? finalScore(own, opponent) : -solveFour(opponent, own, ~alpha, odd, true);
}
