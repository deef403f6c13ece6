// Guesses at a square of the board, from blobs that lie in rows and columns.

import { type Blob, findBlobs } from './blobs.ts';
import { distance, type Frame, frameSide, inFrame, type Point } from './perspective.ts';
import type { Pyramid } from './pixels.ts';

/** The sizes, in pixels, of the levels that are searched. */
const [FEWEST_PIXELS, MOST_PIXELS] = [150 ** 2, 1500 ** 2];

/** The guesses of each level, from the coarsest to the finest, with the likeliest first. */
export function* findSeeds(pyramid: Pyramid): Generator<Frame[]> {
  for (let level = pyramid.length - 1; level >= 0; level--) {
    const { width, height } = pyramid[level];
    if (width * height > MOST_PIXELS || (level > 0 && width * height < FEWEST_PIXELS)) continue;
    const blobs = findBlobs(pyramid[level]);
    const enlarge = ([x, y]: Point): Point => [x * 2 ** level, y * 2 ** level];
    yield blobs
      .flatMap((blob) => guessAt(blob, blobs) ?? [])
      .sort((a, b) => b.merit - a.merit)
      .map(({ frame: { centre, across, down } }) => ({
        centre: enlarge(centre),
        across: enlarge(across),
        down: enlarge(down),
      }));
  }
}

/** The frame that a blob makes with its nearest fellows, and how well the others bear it out. */
function guessAt(blob: Blob, blobs: readonly Blob[]): { frame: Frame; merit: number } | undefined {
  const { centre, side, reach } = blob;
  const fellows = blobs.filter(
    (other) => other.side > 0.6 * side && other.side < side / 0.6 && reach(other.centre) < 5 * side,
  );
  const steps = fellows
    .map((other) => other.centre)
    .filter((point) => reach(point) > 0.65 * side && reach(point) < 2.2 * side)
    .sort((a, b) => reach(a) - reach(b))
    .map(([x, y]): Point => [x - centre[0], y - centre[1]]);
  const [across] = steps;
  const down = steps.find((step) => {
    const lengths = Math.hypot(...across) * Math.hypot(...step);
    return frameSide({ centre, across, down: step }) ** 2 > 0.78 * lengths;
  });
  if (!down) return undefined;
  const frame = { centre, across, down };
  let support = 0;
  for (let i = 0; i < 25; i++) {
    const expected = inFrame(frame, (i % 5) - 2, Math.floor(i / 5) - 2);
    if (fellows.some((other) => distance(other.centre, expected) < 0.25 * side)) support++;
  }
  return support < 4 ? undefined : { frame, merit: support * Math.sqrt(side) };
}
