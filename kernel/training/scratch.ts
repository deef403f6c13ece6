// What one step of training works out, as offsets in a thread's area. It borrows the endgame
// cache, which fitting does not use.
import { HIDDEN } from '../description';
import { LISTED_PARTS, SUMS } from '../evaluation/shape';
import { CACHE } from '../layout';
import { PART_BYTES, UNIT_BYTES } from './model';

/** The board's sum, then any corners'. */
export const SUMMED = CACHE;
/** The head's inputs: the total, then the squares. */
export const TOTAL = SUMMED + SUMS * PART_BYTES;
export const SQUARES = TOTAL + PART_BYTES;
/** How the output changes with each of the above lies this far after it. */
export const TO_GRADIENT = SQUARES + UNIT_BYTES - SUMMED;
export const UNITS = SUMMED + 2 * TO_GRADIENT;
/** For each listed part, its step, and the share of itself that it keeps. */
export const PART_STEPS = UNITS + HIDDEN * 4;
export const PART_SHARES = PART_STEPS + LISTED_PARTS * 4;
