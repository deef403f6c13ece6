// What any position is worth to the side to move, without a search.
import { bit } from '../board/bits';
import { hashOf } from '../board/hash';
import { legalMoves } from '../board/moves';
import { DISC, finalScore } from '../board/score';
import { LEAF_INDICES } from '../layout';
import { area, countNode } from '../thread';
import { advanceIndices, swapIndices } from './indices';
import { isRecalled, memorize, recall } from './memo';
import { estimate } from './network';

function evaluateAfresh(own: u64, opponent: u64, indices: usize): i32 {
  const moves = legalMoves(own, opponent);
  if (moves !== 0) return estimate(own, opponent, indices, moves);
  const replies = legalMoves(opponent, own);
  if (replies === 0) return finalScore(own, opponent) * DISC;
  swapIndices(area + LEAF_INDICES, indices);
  return -estimate(opponent, own, area + LEAF_INDICES, replies);
}

/** @inline */
export function evaluate(own: u64, opponent: u64, indices: usize): i32 {
  countNode();
  const hash = hashOf(own, opponent);
  const known = recall(hash);
  return isRecalled(known) ? i32(known) : memorize(hash, evaluateAfresh(own, opponent, indices));
}

/** What a move is worth to `own`, whose position `indices` describe. @inline */
export function evaluateMove(
  own: u64,
  opponent: u64,
  indices: usize,
  square: i32,
  flips: u64,
): i32 {
  countNode();
  const mover = own | flips | bit(square);
  const hash = hashOf(opponent ^ flips, mover);
  const known = recall(hash);
  if (isRecalled(known)) return -i32(known);
  advanceIndices(area + LEAF_INDICES, indices, square, flips);
  return -memorize(hash, evaluateAfresh(opponent ^ flips, mover, area + LEAF_INDICES));
}
