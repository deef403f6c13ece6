// What each square of a grid looks like.

import { byEachSight, type Chances, createEye } from './look.ts';
import type { Network } from './network.ts';
import { frameAt, mean, type Perspective, quarterTurn } from './perspective.ts';
import { cutPatch, medianColor, type Pyramid, patchMiddle } from './pixels.ts';

export interface Square {
  readonly chances: Chances;
  /** The median red, green and blue of the middle of the square, where a disc would be. */
  readonly color: readonly number[];
  /** The mean colours of rings from there to the square's edge, which show a disc's rim. */
  readonly rings: readonly number[];
}

/** The pixels of a patch that even a small disc covers. */
const MIDDLE = patchMiddle(5.2);
const RINGS = [4, 6, 7].map((radius, i, all) => {
  const inner = new Set(patchMiddle(radius));
  return patchMiddle(all[i + 1] ?? 8.3).filter((at) => !inner.has(at));
});
/** A dim photo is brightened until its lightest square, most likely a white disc, is this light. */
const WHITE_DISC = 220;
const MOST_GAIN = 2.5;

const gap = (a: readonly number[], b: readonly number[]): number =>
  Math.sqrt(a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0));

export const colorGap = (a: Square, b: Square): number => gap(a.color, b.color);

/** How different two squares look, on the scale of `colorGap`. */
export const lookGap = (a: Square, b: Square): number =>
  Math.hypot(colorGap(a, b), gap(a.rings, b.rings)) / 2;

export const lightnessOf = ([red, green, blue]: readonly number[]): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

/** Row by row. Each square is looked at three ways round, which evens out the network's quirks. */
export function seeSquares(
  pyramid: Pyramid,
  network: Network,
  view: Perspective,
  size: number,
): Square[] {
  const frames = Array.from({ length: size ** 2 }, (_, i) =>
    frameAt(view, (i % size) + 0.5, Math.floor(i / size) + 0.5),
  );
  const patches = frames.map((frame) => cutPatch(pyramid, frame));
  const colors = patches.map((patch) => medianColor(patch, MIDDLE));
  const gain = Math.max(1, Math.min(MOST_GAIN, WHITE_DISC / Math.max(...colors.flat())));
  const eye = createEye(pyramid, (patch) =>
    network(patch.map((value) => Math.min(255, value * gain))),
  );
  return frames.map((frame, i) => {
    const looks = [frame, quarterTurn(frame, 1.04), quarterTurn(quarterTurn(frame), 0.96)].map(eye);
    const rings = RINGS.flatMap((ring) =>
      [0, 1, 2].map((channel) => mean(ring.map((at) => patches[i][3 * at + channel]))),
    );
    return {
      chances: byEachSight((sight) => mean(looks.map(({ chances }) => chances[sight]))),
      color: colors[i].map((value) => value * gain),
      rings: rings.map((value) => value * gain),
    };
  });
}
