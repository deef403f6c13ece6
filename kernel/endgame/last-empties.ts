// The last four empties, where most nodes are. There is no move generation: each square is tried.
//
// Every routine in this folder asks one question: is the score, in discs, above `alpha`? It returns
// a lower bound if so and an upper bound if not. For the opponent, the question is about `~alpha`.
// The last ones take the empty squares in place of the opponent's discs. Those do not depend on any
// flips, so the processor can pick the next square while it is still turning discs.
import {
  bit,
  count,
  firstSquare,
  holesOf,
  lastSquare,
  outside,
  preferring,
  SQUARES,
  surroundings,
} from '../board/bits';
import { flipsAt } from '../board/flips';
import { countLastFlips, inSight, LAST_FLIP_BITS, lateFlips } from '../board/last-flips';
import { finalScore, mayBeCapped, stabilityCeiling } from '../board/score';
import { countNode } from '../thread';

/** Below every score: no move has been found yet. */
export const NO_MOVE = -65;

/** The last move is counted, never made. @inline */
function solveOne(own: u64, square: i32): i32 {
  countNode();
  const ifOurs = 2 * count(own) - (SQUARES - 2);
  const counts = countLastFlips(own, square);
  const ours = counts >> LAST_FLIP_BITS;
  // Where we cannot move, the count is the opponent's alone. If neither can, the winner gets the square.
  const ifNotOurs = ifOurs - 2 * (counts + (i32(counts !== 0) | i32(ifOurs <= 0)));
  return select(ifOurs + 2 * ours, ifNotOurs, ours);
}

/** The opponent's discs after `own` has turned `flips`. `empty` is as it was before. @inline */
function afterFlips(own: u64, empty: u64, flips: u64): u64 {
  return outside(own | empty) ^ flips;
}

/** @inline */
function tryTwo(own: u64, empty: u64, alpha: i32, first: i32, second: i32): i32 {
  let best = NO_MOVE;
  let flips = lateFlips(own & inSight(first, second), first);
  if (flips !== 0) {
    best = -solveOne(afterFlips(own, empty, flips), second);
    if (best > alpha) return best;
  }
  flips = lateFlips(own & inSight(second, first), second);
  return flips === 0 ? best : max(best, -solveOne(afterFlips(own, empty, flips), first));
}

/** @inline */
function solveTwo(own: u64, empty: u64, alpha: i32, first: i32, second: i32): i32 {
  countNode();
  const score = tryTwo(own, empty, alpha, first, second);
  return score !== NO_MOVE ? score : passWithTwo(own, empty, alpha, first, second);
}

function passWithTwo(own: u64, empty: u64, alpha: i32, first: i32, second: i32): i32 {
  const opponent = outside(own | empty);
  const score = tryTwo(opponent, empty, ~alpha, first, second);
  return score !== NO_MOVE ? -score : finalScore(own, opponent);
}

/** @inline */
function solveThree(own: u64, empty: u64, alpha: i32, passed: bool): i32 {
  countNode();
  const opponent = outside(own | empty);
  if (mayBeCapped(opponent, alpha, 3)) {
    const ceiling = stabilityCeiling(own, opponent);
    if (ceiling <= alpha) return ceiling;
  }

  let best = NO_MOVE;
  let square = firstSquare(empty);
  let next = firstSquare(empty ^ bit(square));
  let last = lastSquare(empty ^ bit(square));
  for (let tries = 0; tries < 3; tries++) {
    const flips = lateFlips(own & inSight(square, next) & inSight(square, last), square);
    if (flips !== 0) {
      const score = -solveTwo(
        afterFlips(own, empty, flips),
        empty ^ bit(square),
        ~alpha,
        next,
        last,
      );
      if (score > alpha) return score;
      best = max(best, score);
    }
    const tried = square;
    square = next;
    next = last;
    last = tried;
  }
  if (best !== NO_MOVE) return best;
  return passed ? finalScore(own, opponent) : -passWithThree(opponent, empty, ~alpha);
}

/** Not inlined, so that `solveThree` can be. */
function passWithThree(own: u64, empty: u64, alpha: i32): i32 {
  return solveThree(own, empty, alpha, true);
}

export function solveFour(own: u64, empty: u64, alpha: i32, passed: bool): i32 {
  countNode();
  const opponent = outside(own | empty);
  if (mayBeCapped(opponent, alpha, 4)) {
    const ceiling = stabilityCeiling(own, opponent);
    if (ceiling <= alpha) return ceiling;
  }

  // A move must touch the opponent. A hole goes first, since the opponent has no answer beside it.
  const holes = holesOf(empty);
  let best = NO_MOVE;
  let left = preferring(empty, surroundings(opponent));
  do {
    const square = firstSquare(preferring(left, holes));
    const flips = flipsAt(own, opponent, square);
    if (flips !== 0) {
      const rest = empty ^ bit(square);
      const score = -solveThree(opponent ^ flips, rest, ~alpha, false);
      if (score > alpha) return score;
      best = max(best, score);
    }
    left ^= bit(square);
  } while (left !== 0);
  if (best !== NO_MOVE) return best;
  return passed ? finalScore(own, opponent) : -solveFour(opponent, empty, ~alpha, true);
}
