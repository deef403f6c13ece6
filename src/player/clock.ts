/** A typical position with this many empty squares is solved in a second on one thread. */
const EMPTIES_SOLVED_IN_A_SECOND = 22;
/** Each further empty square makes solving this many times slower. */
const SOLVING_GROWTH = 2.3;
/** The part of the clock that the first exact solution is expected to get. */
const SOLVING_SHARE = 0.1;
/** From here on a search begins to see the end of the game, and time buys the most. */
const LATE_EMPTIES = 32;
const LATE_WEIGHT = 2;
/** Weight kept back for the moves after the first exact solution, which are quick. */
const RESERVE_WEIGHT = 2.5;
/** The least time to ask of a search, in seconds. */
export const LEAST_TIME = 0.001;

const weightAt = (empties: number): number => (empties <= LATE_EMPTIES ? LATE_WEIGHT : 1);

/**
 * The seconds to spend on a move, with `clock` seconds left for the game. The clock is shared among
 * the moves up to the point where the game can be solved.
 */
export function timeForMove(clock: number, empties: number): number {
  const seconds = Math.max(clock, LEAST_TIME);
  const solvable =
    EMPTIES_SOLVED_IN_A_SECOND + Math.log(seconds * SOLVING_SHARE) / Math.log(SOLVING_GROWTH);
  let total = weightAt(empties) + RESERVE_WEIGHT;
  for (let later = empties - 2; later > solvable; later -= 2) total += weightAt(later);
  return Math.max((seconds * weightAt(empties)) / total, LEAST_TIME);
}
