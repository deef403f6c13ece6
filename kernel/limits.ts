// What the memory map and the arithmetic assume. A constant that breaks a limit fails the build.
import { BOUND_BITS } from './endgame/cache';
import { ROWS_PER_POSITION } from './evaluation/shape';
import { LISTED_EMPTIES } from './layout';
import { CACHE_BITS, SELECTIVE_SORTED_EMPTIES, SORTED_EMPTIES, UNSORTED_EMPTIES } from './tuning';

export function checkLimits(): void {
  if (SORTED_EMPTIES >= LISTED_EMPTIES || SELECTIVE_SORTED_EMPTIES >= LISTED_EMPTIES) {
    ERROR('SORTED_EMPTIES and SELECTIVE_SORTED_EMPTIES must be under LISTED_EMPTIES');
  }
  if (UNSORTED_EMPTIES < 5) ERROR('UNSORTED_EMPTIES must be at least 5');
  if (CACHE_BITS < BOUND_BITS) ERROR('CACHE_BITS must leave room for a bound');
  if (ROWS_PER_POSITION > 255) ERROR('The sum of more than 255 rows would overflow 16 bits');
}
