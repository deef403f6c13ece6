// One ply from the leaves, where a list and a table would cost more than they save.
import { besideCorners, bit, CORNERS, firstSquare, outside, preferring } from '../board/bits';
import { flipsAt } from '../board/flips';
import { INFINITE } from '../board/score';
import { evaluateMove } from '../evaluation/evaluate';
import { type Frame, indicesOf, packBest } from './frame';

/** The best evaluation after one of `moves`, or the first that reaches `beta`. */
export function searchFrontier(own: u64, opponent: u64, moves: u64, beta: i32, frame: Frame): i32 {
  const safe = ~besideCorners(outside(own | opponent));
  let best = -INFINITE;
  let left = moves;
  do {
    const square = firstSquare(preferring(preferring(left, frame.killer | CORNERS), safe));
    const score = evaluateMove(
      own,
      opponent,
      indicesOf(frame),
      square,
      flipsAt(own, opponent, square),
    );
    if (score > best) {
      best = score;
      frame.best = packBest(score, square);
      if (score >= beta) {
        frame.killer = bit(square);
        break;
      }
    }
    left ^= bit(square);
  } while (left !== 0);
  return best;
}
