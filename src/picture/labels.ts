// Reads the letters and numbers around a board, to find which corner is a1.
import type { Symmetry } from '../rules/symmetry.ts';
import { type Network, softmax } from './network.ts';
import { mean, type Perspective } from './perspective.ts';
import type { Pyramid } from './pixels.ts';
import { cutLabel, LABELS, labelFrame, MOST_LABELS, type Side } from './sights.ts';

/** The mean chance that a side's labels must be given, for the side to count as read. */
const LEGIBLE = 0.45;

interface Run {
  readonly letters: boolean;
  readonly backwards: boolean;
}

/** The symmetry that takes the squares as pictured to the squares as labelled. */
export function readLabels(
  pyramid: Pyramid,
  network: Network,
  view: Perspective,
  size: number,
): Symmetry {
  if (size > MOST_LABELS) return 0;
  const readRun = (sides: Side[]): Run | undefined => {
    const runs = sides.flatMap((side) => {
      const chances = Array.from({ length: size }, (_, i) =>
        softmax(network(cutLabel(pyramid, labelFrame(view, size, side, i)))),
      );
      return [true, false].flatMap((letters) =>
        [true, false].map((backwards) => {
          const first = LABELS.indexOf(letters ? 'a' : '1');
          const fit = mean(chances.map((of, i) => of[first + (backwards ? size - 1 - i : i)]));
          return { letters, backwards, fit };
        }),
      );
    });
    return runs.filter(({ fit }) => fit > LEGIBLE).sort((a, b) => b.fit - a.fit)[0];
  };
  const [across, down] = [readRun(['top', 'bottom']), readRun(['left', 'right'])];
  const transposed = down?.letters === true && across?.letters !== true;
  return ((across?.backwards ? 1 : 0) +
    (down?.backwards ? 2 : 0) +
    (transposed ? 4 : 0)) as Symmetry;
}
