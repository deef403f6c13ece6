// Plays a game against itself and labels its positions.
import { bit, countEmpties, firstSquare, START_OPPONENT, START_OWN } from '../board/bits';
import { flipsAt } from '../board/flips';
import { legalMoves } from '../board/moves';
import { DISC, INFINITE, MAX_SCORE } from '../board/score';
import { randomBelow, seedRandom } from '../random';
import { bestSquare, firstFrame } from '../search/frame';
import { EXACT } from '../search/probcut';
import { beginSearch, searchPosition } from '../search/root';
import { sampleAt } from './sample';

/** The share, in percent, that a label takes from the next position's: the λ of TD(λ). */
const HINDSIGHT = 75;
/** The same after a stray move, where only the next position's surprise is passed back. */
const STRAY_HINDSIGHT = 50;
/** Games open with up to this many random moves. */
const RANDOM_PLIES = 10;
/** The chance of a stray move in percent, and the chance for a side that is being reined in. */
const STRAY_CHANCE = 5;
const LEADER_STRAY_CHANCE = 30;
const CLEAR_LEAD = 10 * DISC;
/** Most stray moves are plausible: the best after this much noise on each move's evaluation. */
const STRAY_NOISE = 14 * DISC;
const SELECTIVITY = 1;

function noisyMove(own: u64, opponent: u64, moves: u64, noise: i32): i32 {
  let best = i32.MIN_VALUE;
  let choice = 0;
  for (let left = moves; left !== 0; left &= left - 1) {
    const square = firstSquare(left);
    const flips = flipsAt(own, opponent, square);
    const after = searchPosition(opponent ^ flips, own | flips | bit(square), 0, 1, 0, EXACT, 0);
    const score = randomBelow(noise) - after;
    if (score > best) {
      best = score;
      choice = square;
    }
  }
  return choice;
}

/**
 * Blends each search score with what followed, from the end backwards. The bitboards mark, by
 * place, the samples after which the best move was played, and those after which a side passed.
 */
function applyHindsight(
  samples: usize,
  length: i32,
  followed: u64,
  passed: u64,
  exactEmpties: i32,
): void {
  // The next sample's score before hindsight.
  let expected = 0;
  for (let place = length - 1; place >= 0; place--) {
    const sample = sampleAt(samples, place);
    const score = i32(sample.score);
    if (place < length - 1 && countEmpties(sample.own, sample.opponent) > exactEmpties) {
      const sign = (passed & bit(place)) === 0 ? -1 : 1;
      const outcome = sign * i32(sampleAt(samples, place + 1).score);
      // A stray move's result is not this position's, but a surprise after it likely holds here too.
      const change =
        (followed & bit(place)) !== 0
          ? HINDSIGHT * (outcome - score)
          : STRAY_HINDSIGHT * (outcome - sign * expected);
      sample.score = i16(max(-MAX_SCORE, min(MAX_SCORE, score + change / 100)));
    }
    expected = score;
  }
}

/** Writes the game's samples, at most 60, and returns how many. The last ones are exact. */
export function playGame(samples: usize, seed: u64, depth: i32, exactEmpties: i32): i32 {
  seedRandom(seed);
  beginSearch(true);
  const randomPlies = 1 + randomBelow(RANDOM_PLIES);
  // Real games are mostly close. Making the leader err keeps three games in four so.
  const leaderStrayChance = randomBelow(4) === 0 ? STRAY_CHANCE : LEADER_STRAY_CHANCE;
  let own = START_OWN;
  let opponent = START_OPPONENT;
  let length = 0;
  let followed: u64 = 0;
  let passed: u64 = 0;
  for (let moves = legalMoves(own, opponent); moves !== 0; length++) {
    const empties = countEmpties(own, opponent);
    const exact = empties <= exactEmpties;
    const plies = exact ? empties : depth;
    const score = searchPosition(
      own,
      opponent,
      -INFINITE,
      INFINITE,
      plies,
      exact ? EXACT : SELECTIVITY,
      0,
    );
    const best = bestSquare(firstFrame());
    const sample = sampleAt(samples, length);
    sample.own = own;
    sample.opponent = opponent;
    sample.score = i16(score);

    let square = best;
    const strays = randomBelow(100) < (score > CLEAR_LEAD ? leaderStrayChance : STRAY_CHANCE);
    if (length < randomPlies || strays) {
      const blind = randomBelow(length < randomPlies ? 2 : 4) === 0;
      square = noisyMove(own, opponent, moves, blind ? i32.MAX_VALUE >> 1 : STRAY_NOISE);
    }
    if (square === best) followed |= bit(length);

    const flips = flipsAt(own, opponent, square);
    const mover = own | flips | bit(square);
    const other = opponent ^ flips;
    const passes = legalMoves(other, mover) === 0;
    if (passes) passed |= bit(length);
    own = passes ? mover : other;
    opponent = passes ? other : mover;
    moves = legalMoves(own, opponent);
  }
  applyHindsight(samples, length, followed, passed, exactEmpties);
  return length;
}
