import * as v from 'valibot';
import { BOOLEAN, checkArgument, NUMBER } from '../../arguments.ts';

const RESULTS = v.array(v.object({ empties: NUMBER, firstTry: BOOLEAN }));

const FIRST = 6;
const EASIEST = 4;
const HARDEST = 18;
/** The share of puzzles that should be solved at the first try. */
const TARGET = 0.7;
/** The empty squares that multiply the odds of a failure by e. */
const SPREAD = 2;
/** The most that one puzzle moves the level, in empty squares. */
const STEP = 1.5;

/**
 * The empty squares for a player's next puzzle, from their results, the oldest first. As with a
 * rating, a result counts for as much as it was a surprise.
 */
export function puzzleDifficulty(
  results: readonly { empties: number; firstTry: boolean }[],
): number {
  checkArgument('results', results, RESULTS);
  let level = FIRST;
  for (const { empties, firstTry } of results) {
    const odds = (TARGET / (1 - TARGET)) * Math.exp((level - empties) / SPREAD);
    level += STEP * (Number(firstTry) - odds / (1 + odds));
    level = Math.min(HARDEST, Math.max(EASIEST, level));
  }
  return Math.round(level);
}
