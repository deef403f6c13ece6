// Estimates how large a proof will be. Any move that cuts will do, and the trees of two that both
// cut can differ many times over, so the best move is not always the one to try.
//
// A cost stands for the logarithm of a tree's size, in score units: it grows with the defender's
// replies and falls with the prover's lead. The prover takes its cheapest move, and must answer
// every reply, so the sizes of those add up.
import { bit, CORNERS, count, firstSquare } from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { evaluate, evaluateMove } from '../evaluation/evaluate';
import { advanceIndices, swapIndices } from '../evaluation/indices';
import { ENDGAME_REPLY_COST, INNER_SIZED_WINDOW, SIZE_BLEND } from '../tuning';
import { type Frame, indicesOf, listMoves, type Move, moveAt, nextFrame } from './frame';

/** Beyond every cost. */
export const HUGE_COST = 1 << 16;

/** Fewer replies make a smaller tree. @inline */
function chargeFor(replies: u64): i32 {
  return ENDGAME_REPLY_COST * (count(replies) + count(replies & CORNERS));
}

/** @inline */
export function replyCharge(node: Frame, move: Move): i32 {
  return chargeFor(
    legalMoves(node.opponent ^ move.flips, node.own | move.flips | bit(move.square)),
  );
}

/** The cost of two trees together: a parabola stands in for the logarithm of a sum. @inline */
function addCosts(a: i32, b: i32): i32 {
  const overlap = max(0, SIZE_BLEND - abs(a - b));
  return max(a, b) + (overlap * overlap) / (4 * SIZE_BLEND);
}

/** The cost of the prover's `move`, seen `plies` past it. Counting stops at `limit`. */
export function proofCost(node: Frame, move: Move, plies: i32, limit: i32): i32 {
  const prover = node.own | move.flips | bit(move.square);
  const defender = node.opponent ^ move.flips;
  const child = nextFrame(node);
  const next = nextFrame(child);
  advanceIndices(indicesOf(child), indicesOf(node), move.square, move.flips);
  const replies = legalMoves(defender, prover);
  if (replies === 0) {
    swapIndices(indicesOf(next), indicesOf(child));
    return leastCost(prover, defender, next, plies - 1);
  }
  let total = -HUGE_COST;
  for (let left = replies; left !== 0 && total < limit; left &= left - 1) {
    const square = firstSquare(left);
    const flips = flipsAt(defender, prover, square);
    advanceIndices(indicesOf(next), indicesOf(child), square, flips);
    const cost = leastCost(prover ^ flips, defender | flips | bit(square), next, plies - 1);
    total = addCosts(total, cost);
  }
  return total;
}

/** The cost of a position in which the prover is to move. */
function leastCost(own: u64, opponent: u64, node: Frame, plies: i32): i32 {
  const moves = plies === 0 ? 0 : legalMoves(own, opponent);
  if (moves === 0) {
    return chargeFor(legalMoves(opponent, own)) - evaluate(own, opponent, indicesOf(node));
  }
  node.own = own;
  node.opponent = opponent;
  listMoves(node, moves);
  let guess = HUGE_COST;
  for (let place = 0; place < node.moveCount; place++) {
    const move = moveAt(node, place);
    const lead = evaluateMove(own, opponent, indicesOf(node), move.square, move.flips);
    move.cost = replyCharge(node, move) - lead;
    guess = min(guess, move.cost);
  }
  if (plies === 1) return guess;

  let least = HUGE_COST;
  for (let place = 0; place < node.moveCount; place++) {
    const move = moveAt(node, place);
    if (move.cost > guess + INNER_SIZED_WINDOW) continue;
    least = min(least, proofCost(node, move, plies - 1, least));
  }
  return least;
}
