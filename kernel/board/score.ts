import { UNSTABLE_DISCS } from '../tuning';
import { count, countEmpties, SQUARES } from './bits';
import { stableDiscs } from './stability';

/** The search counts in sixteenths of a disc. The routines for the last empties count in discs. */
export const DISC_BITS = 4;
export const DISC = 1 << DISC_BITS;
export const MAX_SCORE = SQUARES * DISC;
/** Beyond every score, in either unit and on any board. */
export const INFINITE = 64 * DISC + 1;

/** The result in discs of a finished game. Empty squares go to the winner. @inline */
export function finalScore(own: u64, opponent: u64): i32 {
  const lead = count(own) - count(opponent);
  const empties = countEmpties(own, opponent);
  return lead + (lead > 0 ? empties : lead < 0 ? -empties : 0);
}

/** The most discs that `own` can win by, given the opponent's stable discs. @inline */
export function stabilityCeiling(own: u64, opponent: u64): i32 {
  return SQUARES - 2 * count(stableDiscs(opponent, own));
}

/** Whether so many discs may be stable that the ceiling reaches down to `alpha`. @inline */
export function mayBeCapped(opponent: u64, alpha: i32, empties: i32): bool {
  const likelyStable = count(opponent) - (UNSTABLE_DISCS * SQUARES) / 64;
  return alpha >= max(2 * empties - 2, SQUARES - 2 * likelyStable);
}
