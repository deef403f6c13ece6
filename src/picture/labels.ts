// Reads the letters and numbers around a board, to find which corner is a1.

import type { Symmetry } from '../rules/symmetry.ts';
import { type Network, softmax } from './network.ts';
import { mean, type Perspective, quarterTurn } from './perspective.ts';
import type { Pyramid } from './pixels.ts';
import { cutLabel, LABELS, labelFrame, MOST_LABELS, type Side } from './sights.ts';

/** The mean chance that a side's labels need to count as read: alone, and once the other axis is. */
const [LEGIBLE, SUPPORTED] = [0.3, 0.15];
const AXES: Side[][] = [
  ['top', 'bottom'],
  ['left', 'right'],
];

/** One way to read the labels along an axis, and the mean chance that the network gives it. */
interface Run {
  readonly letters: boolean;
  readonly backwards: boolean;
  readonly fit: number;
}

/** The symmetry that takes the squares as pictured to the squares as labelled. */
export function readLabels(
  pyramid: Pyramid,
  network: Network,
  view: Perspective,
  size: number,
): Symmetry {
  if (size > MOST_LABELS) return 0;
  const runsAlong = (side: Side): Run[] => {
    let frames = Array.from({ length: size }, (_, i) => labelFrame(view, size, side, i));
    // In a photo taken from another side, the labels lie on their side or upside down.
    return [0, 1, 2, 3].flatMap(() => {
      frames = frames.map((frame) => quarterTurn(frame));
      return runsOf(frames.map((frame) => softmax(network(cutLabel(pyramid, frame)))));
    });
  };
  const best = AXES.map((sides) =>
    sides.flatMap(runsAlong).reduce((a, b) => (b.fit > a.fit ? b : a)),
  );
  if (best.every(({ fit }) => fit < LEGIBLE)) return 0;
  const [across, down] = best.map((run) => (run.fit > SUPPORTED ? run : undefined));
  const transposed = down?.letters === true && across?.letters !== true;
  return ((across?.backwards ? 1 : 0) +
    (down?.backwards ? 2 : 0) +
    (transposed ? 4 : 0)) as Symmetry;
}

function runsOf(chances: readonly number[][]): Run[] {
  return [true, false].flatMap((letters) =>
    [true, false].map((backwards) => {
      const first = LABELS.indexOf(letters ? 'a' : '1');
      const inOrder = backwards ? chances.toReversed() : chances;
      return { letters, backwards, fit: mean(inOrder.map((label, i) => label[first + i])) };
    }),
  );
}
