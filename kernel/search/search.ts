// The one search: fail-soft alpha-beta with null windows after the first move. With a depth that
// reaches the end of the game it is the solver, and hands the last empties to ../endgame.
import { bit, countEmpties, NO_SQUARE } from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import {
  DISC,
  DISC_BITS,
  finalScore,
  INFINITE,
  MAX_SCORE,
  mayBeCapped,
  stabilityCeiling,
} from '../board/score';
import { solveEndgame } from '../endgame/sorted';
import { evaluate } from '../evaluation/evaluate';
import { advanceIndices, swapIndices } from '../evaluation/indices';
import { LINE_EMPTIES, THREAD_COUNT } from '../layout';
import { countNode } from '../thread';
import {
  ENDGAME_LOOKAHEAD_DEPTH,
  ENDGAME_SPLIT_DEPTH,
  LOPSIDED_EMPTIES,
  LOPSIDED_STEP,
  MIDGAME_LOOKAHEAD_DEPTH,
  MIDGAME_SPLIT_DEPTH,
  SORTED_EMPTIES,
  SPLIT_DOUBT,
} from '../tuning';
import {
  bestScore,
  bestSquare,
  type Frame,
  indicesOf,
  listMoves,
  moveAt,
  nextFrame,
  offerBest,
  packBest,
  takeMove,
} from './frame';
import { searchFrontier } from './frontier';
import { looksWon, orderMoves } from './ordering';
import { EXACT, NO_CUT, probCut } from './probcut';
import { searchSiblingsTogether } from './split';
import { isStopped, pollIfDue } from './stopping';
import { isThorough, legalSquare, lookUp, lowerBound, recordResult, upperBound } from './table';

/**
 * The score from ../endgame of a node that is being solved with a null window, or `NO_CUT` if it is
 * too large for that. A close position has a far larger tree than a lopsided one, so the evaluation's
 * order and the shared table pay for longer there.
 * @inline
 */
function solveIfSmall(own: u64, opponent: u64, alpha: i32, selectivity: i32, frame: Frame): i32 {
  const empties = countEmpties(own, opponent);
  if (empties <= 4) return NO_CUT;
  let expectsCut = true;
  if (empties > SORTED_EMPTIES) {
    if (selectivity !== EXACT || empties > LOPSIDED_EMPTIES) return NO_CUT;
    const lead = evaluate(own, opponent, indicesOf(frame)) - alpha;
    const closest = (empties - SORTED_EMPTIES) * LOPSIDED_STEP;
    // Order matters only to the side that leads.
    expectsCut = lead > closest + LOPSIDED_STEP;
    if (!expectsCut && lead >= -closest) return NO_CUT;
  }
  return solveEndgame(own, opponent, alpha >> DISC_BITS, expectsCut) * DISC;
}

/** Plays a move of `node` and searches on in `child`. The score is for the mover. */
function searchMove(
  node: Frame,
  child: Frame,
  square: i32,
  flips: u64,
  alpha: i32,
  beta: i32,
): i32 {
  const mover = node.own | flips | bit(square);
  const other = node.opponent ^ flips;
  advanceIndices(indicesOf(child), indicesOf(node), square, flips);
  return -search(other, mover, -beta, -alpha, node.depth - 1, node.selectivity, child);
}

/** Draws moves from the node's list until one cuts or none is left. Threads may do so at once. */
export function searchSiblings(node: Frame, child: Frame): void {
  while (bestScore(node) < node.beta) {
    const place = takeMove(node);
    if (place >= node.moveCount) return;
    const move = moveAt(node, place);
    const alpha = max(node.alpha, bestScore(node));
    let score = searchMove(node, child, move.square, move.flips, alpha, alpha + 1);
    if (score > alpha && score < node.beta && !isStopped()) {
      score = searchMove(node, child, move.square, move.flips, alpha, node.beta);
    }
    if (isStopped()) return;
    offerBest(node, score, move.square);
  }
}

/** Enhanced transposition cut-off: what the table knows of a child may already prove a cut. */
function lookAhead(node: Frame): void {
  for (let place = 0; place < node.moveCount; place++) {
    const move = moveAt(node, place);
    const known = lookUp(node.opponent ^ move.flips, node.own | move.flips | bit(move.square));
    if (isThorough(known, node.depth - 1, node.selectivity) && -upperBound(known) >= node.beta) {
      node.best = packBest(-upperBound(known), move.square);
      return;
    }
  }
}

/** Searches the next move with the node's whole window. Returns whether the others are needed. @inline */
function searchAlone(node: Frame, child: Frame): bool {
  const move = moveAt(node, node.taken++);
  offerBest(
    node,
    searchMove(node, child, move.square, move.flips, node.alpha, node.beta),
    move.square,
  );
  return bestScore(node) < node.beta && !isStopped();
}

/** Searches the moves of a node whose frame is filled in, and leaves the best in the frame. */
function searchMoves(node: Frame, moves: u64, favourite: i32, solving: bool): void {
  const child = nextFrame(node);
  const alpha = node.alpha;
  const beta = node.beta;

  // 1. The table's move cuts so often that it goes before the others are even listed.
  if (favourite !== NO_SQUARE) {
    const flips = flipsAt(node.own, node.opponent, favourite);
    node.best = packBest(searchMove(node, child, favourite, flips, alpha, beta), favourite);
    if (bestScore(node) >= beta || isStopped()) return;
  }

  // 2. List the others, look them up, sort them, and drop the hopeless.
  listMoves(node, favourite === NO_SQUARE ? moves : moves ^ bit(favourite));
  const lookaheadDepth = solving ? ENDGAME_LOOKAHEAD_DEPTH : MIDGAME_LOOKAHEAD_DEPTH;
  if (beta === alpha + 1 && node.depth >= lookaheadDepth) {
    lookAhead(node);
    if (bestScore(node) >= beta) return;
  }
  orderMoves(node);
  node.taken = 0;

  // 3. The eldest brother is always searched alone.
  if (favourite === NO_SQUARE && !searchAlone(node, child)) return;

  // 4. The young brothers may go to other threads. If a cut is still likely, one more goes first.
  const splits =
    node.depth >= (solving ? ENDGAME_SPLIT_DEPTH : MIDGAME_SPLIT_DEPTH) &&
    node.moveCount - node.taken > 1 &&
    load<i32>(THREAD_COUNT) > 1;
  if (splits && solving && looksWon(node, SPLIT_DOUBT) && !searchAlone(node, child)) return;
  if (splits && node.moveCount - node.taken > 1) searchSiblingsTogether(node);
  else searchSiblings(node, child);
}

/**
 * The score of a position, or a bound on it if it lies outside the window. `frame` holds the
 * position's pattern indices. `depth` is at most the number of empties, and a pass uses none of it.
 * Once `isStopped`, the result means nothing.
 */
export function search(
  own: u64,
  opponent: u64,
  alpha: i32,
  beta: i32,
  depth: i32,
  selectivity: i32,
  frame: Frame,
): i32 {
  // 1. Leaves, and the small endgames that have faster routines.
  if (depth === 0) return evaluate(own, opponent, indicesOf(frame));
  // Once the other side has a wipe-out, it need not look for better.
  if (beta <= -MAX_SCORE) return -MAX_SCORE;
  const empties = countEmpties(own, opponent);
  const nullWindow = beta === alpha + 1;
  if (!nullWindow && empties <= load<i32>(LINE_EMPTIES)) depth = empties;
  const solving = depth >= empties;
  if (solving && nullWindow) {
    const solved = solveIfSmall(own, opponent, alpha, selectivity, frame);
    if (solved !== NO_CUT) return solved;
  }

  // 2. A pass, or the end of the game.
  countNode();
  const moves = legalMoves(own, opponent);
  if (moves === 0) {
    if (legalMoves(opponent, own) === 0) return finalScore(own, opponent) * DISC;
    swapIndices(indicesOf(nextFrame(frame)), indicesOf(frame));
    return -search(opponent, own, -beta, -alpha, depth, selectivity, nextFrame(frame));
  }
  if (depth === 1) {
    const prunes = nullWindow && selectivity !== EXACT && !solving;
    const cut = prunes ? probCut(own, opponent, alpha, depth, selectivity, frame) : NO_CUT;
    return cut === NO_CUT ? searchFrontier(own, opponent, moves, beta, frame) : cut;
  }
  pollIfDue();
  if (isStopped()) return alpha;

  // 3. Off the main line, the table, the stable discs or a shallow search may settle the matter.
  const known = lookUp(own, opponent);
  if (nullWindow) {
    if (isThorough(known, depth, selectivity)) {
      if (lowerBound(known) >= beta) return lowerBound(known);
      if (upperBound(known) <= alpha) return upperBound(known);
    }
    if (solving && mayBeCapped(opponent, alpha >> DISC_BITS, empties)) {
      const ceiling = stabilityCeiling(own, opponent) * DISC;
      if (ceiling <= alpha) return ceiling;
    }
    if (selectivity !== EXACT && !(solving && depth < SORTED_EMPTIES)) {
      const cut = probCut(own, opponent, alpha, depth, selectivity, frame);
      if (cut !== NO_CUT) return cut;
    }
  }

  // 4. Search the moves, and record the result.
  frame.own = own;
  frame.opponent = opponent;
  frame.alpha = alpha;
  frame.beta = beta;
  frame.depth = depth;
  frame.selectivity = selectivity;
  frame.best = packBest(-INFINITE, NO_SQUARE);
  // An estimate's best move was chosen with no thought for the size of its proof.
  const isProof = solving && nullWindow && selectivity === EXACT;
  const favourite = isProof && !isThorough(known, depth, 0) ? NO_SQUARE : legalSquare(known, moves);
  searchMoves(frame, moves, favourite, solving);
  if (isStopped()) return alpha;
  const score = bestScore(frame);
  recordResult(own, opponent, depth, selectivity, alpha, beta, score, bestSquare(frame));
  return score;
}
