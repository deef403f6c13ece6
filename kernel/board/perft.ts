import { bit, count, firstSquare } from './bits';
import { flipsAt } from './flips';
import { legalMoves } from './moves';

/** Leaves `depth` plies down. A pass is a ply, and a finished game is one leaf at every depth. */
export function perft(own: u64, opponent: u64, depth: i32): u64 {
  if (depth === 0) return 1;
  let moves = legalMoves(own, opponent);
  if (depth === 1) return max(count(moves), 1);
  if (moves === 0) return perft(opponent, own, depth - 1);
  let leaves: u64 = 0;
  for (; moves !== 0; moves &= moves - 1) {
    const square = firstSquare(moves);
    const flips = flipsAt(own, opponent, square);
    const mover = own | flips | bit(square);
    leaves +=
      depth === 2
        ? max(count(legalMoves(opponent ^ flips, mover)), 1)
        : perft(opponent ^ flips, mover, depth - 1);
  }
  return leaves;
}
