// A sample is two bitboards and a 16-bit score, as kernel/training/sample.ts lays it out.

import type { Bitboards } from '../engine/kernel/instance.ts';

export const SAMPLE_BYTES = 18;
/** The most that one game's samples take. */
export const GAME_BYTES = 60 * SAMPLE_BYTES;

export function positionsOf(samples: Uint8Array): Bitboards[] {
  const view = new DataView(samples.buffer, samples.byteOffset, samples.length);
  return Array.from({ length: samples.length / SAMPLE_BYTES }, (_, index) => ({
    own: view.getBigUint64(index * SAMPLE_BYTES, true),
    opponent: view.getBigUint64(index * SAMPLE_BYTES + 8, true),
  }));
}
