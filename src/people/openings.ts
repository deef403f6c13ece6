// People know openings by heart, so the model knows how often each was reached in its games.
import { SYMMETRIES, transformSquare } from '../rules/index.ts';
import { createRandom } from '../rules/random.ts';
import type { Sketch } from './sketch.ts';

/** How many games reached a position, by its key. */
export type OpeningCounts = ReadonlyMap<number, number>;

/** A position that fewer games reached is not kept. */
export const LEAST_GAMES = 3;
/** Nor is one with fewer empty squares. */
const LEAST_EMPTIES = 38;
const KEY_BITS = 26;

const random = createRandom(1);
const SQUARE_KEYS = Int32Array.from({ length: 64 }, () => random() * 2 ** 32);
const IMAGE_KEYS = SYMMETRIES.map((symmetry) =>
  SQUARE_KEYS.map((_, square) => SQUARE_KEYS[transformSquare(square, symmetry)]),
);

/** A hash that all images of a position share, after side 1's move. Only 8×8 openings have one. */
export function openingKey({ size, empties, cells }: Sketch): number | undefined {
  if (size !== 8 || empties < LEAST_EMPTIES) return undefined;
  let least = Infinity;
  for (const keys of IMAGE_KEYS) {
    let sum = 0;
    for (let square = 0; square < 64; square++) {
      sum += cells[10 + square + (square >> 3)] * keys[square];
    }
    least = Math.min(least, sum >>> 0);
  }
  return least % 2 ** KEY_BITS;
}
