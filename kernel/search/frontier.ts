// One ply from the leaves, where a list and a table would cost more than they save.
import { bit, CORNERS, firstSquare, preferring, surroundings } from '../board/bits';
import { flipsAt } from '../board/flips';
import { INFINITE } from '../board/score';
import { advanceIndices } from '../evaluation/indices';
import { evaluate } from '../evaluation/network';
import { type Frame, indicesOf, nextFrame, packBest } from './frame';

/** The best evaluation after one of `moves`, or the first that reaches `beta`. */
export function searchFrontier(own: u64, opponent: u64, moves: u64, beta: i32, frame: Frame): i32 {
  const indices = indicesOf(nextFrame(frame));
  const safe = ~surroundings(CORNERS & ~(own | opponent));
  let best = -INFINITE;
  let left = moves;
  do {
    const square = firstSquare(
      preferring(preferring(left, frame.killer | CORNERS), safe | CORNERS),
    );
    const flips = flipsAt(own, opponent, square);
    advanceIndices(indices, indicesOf(frame), square, flips);
    const score = -evaluate(opponent ^ flips, own | flips | bit(square), indices);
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
