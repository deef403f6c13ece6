/** How solving goes on one thread: the empties solved in a second, and the cost of one more. */
const SOLVING_ON_KERNEL = { empties: 22, growth: 2.3 };
const SOLVING_ON_LARGE_BOARDS = { empties: 14, growth: 3 };
/** The part of the clock that the first exact solution is expected to get. */
const SOLVING_SHARE = 0.1;
/**
 * From this many plies before the first exact solution, time gains the most, so moves get more of
 * it.
 */
const LATE_PLIES = 10;
const LATE_WEIGHT = 2;
/** Weight kept back for the moves after the first exact solution, which are quick. */
const RESERVE_WEIGHT = 2.5;
/** An increment comes only after the move, so no move may take more of the clock than this. */
const MOST_SHARE = 0.5;
/** A close choice may take this many times the usual time. */
const MOST_STRETCH = 4;
/** The least time to ask of a search, in seconds. */
export const LEAST_TIME = 0.001;

/**
 * The usual seconds for a move, with `clock` seconds left for the game. The clock is shared among
 * the moves up to the point where the game can be solved, and each move gets its `increment` too.
 */
export function timeForMove(
  clock: number,
  empties: number,
  { size = 8, increment = 0 } = {},
): number {
  const solving = size > 8 ? SOLVING_ON_LARGE_BOARDS : SOLVING_ON_KERNEL;
  const weightAt = (left: number): number =>
    left <= solving.empties + LATE_PLIES ? LATE_WEIGHT : 1;
  const seconds = Math.max(clock, LEAST_TIME);
  const solvable = solving.empties + Math.log(seconds * SOLVING_SHARE) / Math.log(solving.growth);
  let total = weightAt(empties) + RESERVE_WEIGHT;
  for (let later = empties - 2; later > solvable; later -= 2) total += weightAt(later);
  const share = (seconds * weightAt(empties)) / total;
  return Math.max(Math.min(share + increment, seconds * MOST_SHARE), LEAST_TIME);
}

/** The most seconds for a move whose usual time is `usual`. */
export function mostTimeForMove(clock: number, usual: number): number {
  return Math.max(Math.min(usual * MOST_STRETCH, clock * MOST_SHARE), LEAST_TIME);
}
