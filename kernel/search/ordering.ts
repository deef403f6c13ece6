// Puts the likeliest of a node's moves first.
import { besideCorners, bit, CORNERS, count, countEmpties, outside } from '../board/bits';
import { legalMoves } from '../board/moves';
import { INFINITE, MAX_SCORE } from '../board/score';
import { moveCost } from '../endgame/costs';
import { evaluate, evaluateMove } from '../evaluation/evaluate';
import { advanceIndices } from '../evaluation/indices';
import {
  ENDGAME_ORDER_START,
  ENDGAME_ORDER_STEP,
  EVALUATED_ORDER_DEPTH,
  MIDGAME_ORDER_START,
  MIDGAME_ORDER_STEP,
  MOST_SIZING_PLIES,
  ORDER_WINDOW,
  REPLY_WEIGHT,
  SIZED_EMPTIES,
  SIZED_WINDOW,
  SIZED_WINDOW_STEP,
  SIZING_DOUBT,
  SIZING_STEP,
} from '../tuning';
import { type Frame, indicesOf, type Move, moveAt, nextFrame, offerBest } from './frame';
import { EXACT, evaluationMargin } from './probcut';
import { HUGE_COST, proofCost, replyCharge } from './proof-size';
import { search } from './search';

/** How deep a search sorts the moves of this node: 0 is the evaluation alone. */
function orderingDepth(node: Frame, solving: bool): i32 {
  const onMainLine = node.beta > node.alpha + 1;
  const depth = onMainLine ? node.depth + 2 : node.depth;
  const plies = solving
    ? (depth - ENDGAME_ORDER_START) / ENDGAME_ORDER_STEP
    : (depth - MIDGAME_ORDER_START) / MIDGAME_ORDER_STEP;
  return max(0, min(plies, 6));
}

/** Near the leaves an evaluation costs as much as the search: replies and corners must do. @inline */
function quickCost(node: Frame, move: Move): i32 {
  const placed = bit(move.square);
  const mover = node.own | move.flips | placed;
  const other = node.opponent ^ move.flips;
  const risky = besideCorners(outside(mover | other));
  const cost = moveCost(mover, other, placed, legalMoves(other, mover) & ~risky);
  return cost + 3 * REPLY_WEIGHT * (count(placed & risky) - count(placed & CORNERS));
}

/** What the opponent gets after the move. */
function searchedCost(node: Frame, move: Move, depth: i32): i32 {
  if (depth === 0) {
    return -evaluateMove(node.own, node.opponent, indicesOf(node), move.square, move.flips);
  }
  const child = nextFrame(node);
  advanceIndices(indicesOf(child), indicesOf(node), move.square, move.flips);
  const mover = node.own | move.flips | bit(move.square);
  const hopeless = min(ORDER_WINDOW - node.alpha, MAX_SCORE);
  return search(node.opponent ^ move.flips, mover, -INFINITE, hopeless, depth, 0, child);
}

/** Moves sorted by their evaluations need no visit if ProbCut would turn them back at once. */
function dropHopeless(node: Frame, empties: i32): void {
  const alpha = node.alpha;
  const limit = evaluationMargin(empties - 1, node.depth - 1, alpha, node.selectivity) - alpha;
  let kept = node.moveCount;
  while (kept > 1 && moveAt(node, kept - 1).cost >= limit) kept--;
  // All that is known of them is that they do not beat alpha.
  if (kept < node.moveCount) offerBest(node, alpha, moveAt(node, kept).square);
  node.moveCount = kept;
}

/** An insertion sort, which moves each 16-byte entry as one vector. */
function sortByCost(node: Frame): void {
  for (let next = 1; next < node.moveCount; next++) {
    const cost = moveAt(node, next).cost;
    const entry = v128.load(changetype<usize>(moveAt(node, next)));
    let place = next;
    for (; place > 0 && moveAt(node, place - 1).cost > cost; place--) {
      const at = changetype<usize>(moveAt(node, place - 1));
      v128.store(at, v128.load(at), 16);
    }
    v128.store(changetype<usize>(moveAt(node, place)), entry);
  }
}

/** Whether the evaluation promises a cut, or lacks less than `doubt`, in a null window. @inline */
export function looksWon(node: Frame, doubt: i32): bool {
  if (node.beta > node.alpha + 1) return false;
  return evaluate(node.own, node.opponent, indicesOf(node)) > node.alpha - doubt;
}

/** Whether this is a large node of a proof that is likely to need only one of its moves. @inline */
function isWorthSizing(node: Frame, empties: i32): bool {
  if (node.selectivity !== EXACT || empties < SIZED_EMPTIES) return false;
  return looksWon(node, SIZING_DOUBT * (empties - SIZED_EMPTIES));
}

/** Sorts the moves at the head of a sorted list again, by a closer look at their trees. */
function sortBySize(node: Frame, empties: i32): void {
  const limit = moveAt(node, 0).cost + SIZED_WINDOW + SIZED_WINDOW_STEP * (empties - SIZED_EMPTIES);
  if (moveAt(node, 1).cost > limit) return;
  const plies = min(1 + (empties - SIZED_EMPTIES) / SIZING_STEP, MOST_SIZING_PLIES);
  for (let place = 0; place < node.moveCount; place++) {
    const move = moveAt(node, place);
    move.cost = move.cost > limit ? HUGE_COST : proofCost(node, move, plies, HUGE_COST);
  }
  sortByCost(node);
}

export function orderMoves(node: Frame): void {
  if (node.moveCount < 2) return;
  const empties = countEmpties(node.own, node.opponent);
  const solving = node.depth >= empties;
  const isEvaluated = node.depth >= EVALUATED_ORDER_DEPTH;
  const isSized = solving && isWorthSizing(node, empties);
  const depth = isSized ? 0 : orderingDepth(node, solving);
  for (let place = 0; place < node.moveCount; place++) {
    const move = moveAt(node, place);
    const cost = isEvaluated ? searchedCost(node, move, depth) : quickCost(node, move);
    move.cost = isEvaluated && solving ? cost + replyCharge(node, move) : cost;
  }
  sortByCost(node);
  if (isSized) sortBySize(node, empties);
  if (isEvaluated && depth === 0 && !solving && node.selectivity !== EXACT) {
    dropHopeless(node, empties);
  }
}
