// Reads the squares of a grid. The network sees each alone; here they are compared with each other.
import { byEachSight, type Chances, type Eye } from './look.ts';
import { type Frame, frameAt, inFrame, mean, type Perspective } from './perspective.ts';
import { cutPatch, medianColor, type Pyramid, patchMiddle } from './pixels.ts';

export interface Square {
  readonly chances: Chances;
  /** The median red, green and blue of the middle of the square, where a disc would be. */
  readonly color: readonly number[];
}

/** The pixels of a patch that even a small disc covers. */
const MIDDLE = patchMiddle(5.2);

export const colorGap = (a: Square, b: Square): number =>
  Math.hypot(...a.color.map((value, i) => value - b.color[i]));

/** Row by row. Each square is looked at three ways round, which evens out the network's quirks. */
export function seeSquares(pyramid: Pyramid, eye: Eye, view: Perspective, size: number): Square[] {
  return Array.from({ length: size ** 2 }, (_, i) => {
    const frame = frameAt(view, (i % size) + 0.5, Math.floor(i / size) + 0.5);
    const looks = [frame, turn(frame, 1.04), turn(turn(frame, 1), 0.96)].map(eye);
    return {
      chances: byEachSight((sight) => mean(looks.map(({ chances }) => chances[sight]))),
      color: medianColor(cutPatch(pyramid, frame), MIDDLE),
    };
  });
}

function turn(frame: Frame, zoom: number): Frame {
  const steps: Frame = { ...frame, centre: [0, 0] };
  return { ...frame, across: inFrame(steps, 0, zoom), down: inFrame(steps, -zoom, 0) };
}
