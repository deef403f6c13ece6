// What the memory map and the arithmetic assume. A constant that breaks a limit fails the build.
import { BOUND_BITS } from './endgame/cache';
import { BOARD_FACTS, CORNER_PARTS, LISTED_PARTS } from './evaluation/shape';
import { LISTED_EMPTIES } from './layout';
import {
  CACHE_BITS,
  LOPSIDED_EMPTIES,
  POOL_BITS,
  POOLED_EMPTIES,
  SORTED_EMPTIES,
  UNSORTED_EMPTIES,
} from './tuning';

export function checkLimits(): void {
  if (SORTED_EMPTIES >= LISTED_EMPTIES || LOPSIDED_EMPTIES >= LISTED_EMPTIES) {
    ERROR('SORTED_EMPTIES and LOPSIDED_EMPTIES must be under LISTED_EMPTIES');
  }
  if (UNSORTED_EMPTIES < 5) ERROR('UNSORTED_EMPTIES must be at least 5');
  if (POOLED_EMPTIES <= UNSORTED_EMPTIES + 1) ERROR('The unsorted empties must not be pooled');
  if (CACHE_BITS < BOUND_BITS || POOL_BITS < BOUND_BITS) {
    ERROR('CACHE_BITS and POOL_BITS must leave room for a bound');
  }
  // By corner, the board's facts count four times.
  if (LISTED_PARTS + (CORNER_PARTS > 0 ? 3 * BOARD_FACTS : 0) > 255) {
    ERROR('The sum of more than 255 parts would overflow 16 bits');
  }
}
