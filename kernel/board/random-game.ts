import { TRANSCRIPT } from '../layout';
import { randomBelow, seedRandom } from '../random';
import { bit, count, countEmpties, firstSquare, START_OPPONENT, START_OWN } from './bits';
import { flipsAt } from './flips';
import { legalMoves } from './moves';

const LETTER_A = 97;
const DIGIT_1 = 49;

/**
 * Plays uniformly random moves on 8×8 until `empties` squares are left, and writes them at
 * `TRANSCRIPT` as text. Returns its length, or -1 if the game is over with that many or more left.
 * With `empties` 0, any finished game will do.
 */
export function randomGame(seed: u64, empties: i32): i32 {
  seedRandom(seed);
  let own = START_OWN;
  let opponent = START_OPPONENT;
  let moves = legalMoves(own, opponent);
  let length = 0;
  for (; moves !== 0 && countEmpties(own, opponent) > empties; length += 2) {
    for (let skipped = randomBelow(count(moves)); skipped > 0; skipped--) moves &= moves - 1;
    const square = firstSquare(moves);
    store<u8>(TRANSCRIPT + length, LETTER_A + (square & 7));
    store<u8>(TRANSCRIPT + length + 1, DIGIT_1 + (square >> 3));
    const flips = flipsAt(own, opponent, square);
    const mover = own | flips | bit(square);
    const other = opponent ^ flips;
    moves = legalMoves(other, mover);
    const passes = moves === 0;
    own = passes ? mover : other;
    opponent = passes ? other : mover;
    if (passes) moves = legalMoves(own, opponent);
  }
  return moves === 0 && empties > 0 ? -1 : length;
}
