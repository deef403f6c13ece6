import { type Frame, frameSide } from './perspective.ts';

/** A decoded picture, as a canvas's `ImageData` is: red, green, blue and alpha, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** A picture at its full size, at half of that, and so on down. */
export type Pyramid = readonly Pixels[];

/** The side of a patch in pixels, and in steps of its frame. The networks are trained on these. */
export const PATCH_SIDE = 26;
const PATCH_STEPS = 1.5;

/** What a patch shows beyond the picture's edge. */
const OUTSIDE = 128;

export function makePyramid(picture: Pixels): Pyramid {
  const levels = [onWhite(picture)];
  for (let last = levels[0]; Math.min(last.width, last.height) >= 2 * PATCH_SIDE; ) {
    last = halve(last);
    levels.push(last);
  }
  return levels;
}

/** Diagrams are often saved with a clear background, to be shown on a white page. */
function onWhite(picture: Pixels): Pixels {
  const { width, height, data } = picture;
  let firstClear = 3;
  while (firstClear < data.length && data[firstClear] === 255) firstClear += 4;
  if (firstClear >= data.length) return picture;
  const blended = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) blended[i] = 255 - ((255 - data[i]) * data[i | 3]) / 255;
  return { width, height, data: blended };
}

function halve({ width: fullWidth, height: fullHeight, data: full }: Pixels): Pixels {
  const [width, height, row] = [fullWidth >> 1, fullHeight >> 1, 4 * fullWidth];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = 2 * y * row; x < width; x++, from += 8, to += 4) {
      for (let c = 0, i = from; c < 3; c++, i++)
        data[to + c] = (full[i] + full[i + 4] + full[i + row] + full[i + row + 4] + 2) >> 2;
    }
  }
  return { width, height, data };
}

/** The pixels of a patch that lie within a distance of its centre. */
export function patchMiddle(radius: number): number[] {
  const centre = (PATCH_SIDE - 1) / 2;
  return Array.from({ length: PATCH_SIDE ** 2 }, (_, i) => i).filter(
    (i) => Math.hypot((i % PATCH_SIDE) - centre, Math.floor(i / PATCH_SIDE) - centre) < radius,
  );
}

/** The median red, green and blue of some pixels of a patch. */
export function medianColor(patch: Uint8Array, pixels: readonly number[]): number[] {
  return [0, 1, 2].map(
    (channel) =>
      new Uint8Array(pixels.map((at) => patch[3 * at + channel])).sort()[pixels.length >> 1],
  );
}

/** The picture around a frame's centre, straightened: red, green and blue, row by row. */
export function cutPatch(pyramid: Pyramid, frame: Frame): Uint8Array {
  const pitch = PATCH_STEPS / PATCH_SIDE;
  // The level whose pixels are about as far apart as the patch's, so that no thin line is skipped.
  const wanted = Math.floor(Math.log2(frameSide(frame) * pitch) + 0.25) || 0;
  const level = Math.max(0, Math.min(pyramid.length - 1, wanted));
  const { width, height, data } = pyramid[level];
  const shrink = 2 ** -level;
  const { centre, across, down } = frame;
  const patch = new Uint8Array(3 * PATCH_SIDE ** 2).fill(OUTSIDE);
  for (let row = 0, to = 0; row < PATCH_SIDE; row++) {
    const v = (row + 0.5 - PATCH_SIDE / 2) * pitch;
    for (let column = 0; column < PATCH_SIDE; column++, to += 3) {
      const u = (column + 0.5 - PATCH_SIDE / 2) * pitch;
      const x = (centre[0] + u * across[0] + v * down[0]) * shrink;
      const y = (centre[1] + u * across[1] + v * down[1]) * shrink;
      if (!(x >= 0 && y >= 0 && x <= width && y <= height)) continue;
      const left = Math.max(0, Math.min(width - 1.001, x - 0.5));
      const top = Math.max(0, Math.min(height - 1.001, y - 0.5));
      const dx = left - Math.floor(left);
      const dy = top - Math.floor(top);
      for (let c = 0, i = 4 * (Math.floor(top) * width + Math.floor(left)); c < 3; c++, i++) {
        const below = i + 4 * width;
        const upper = data[i] + dx * (data[i + 4] - data[i]);
        const lower = data[below] + dx * (data[below + 4] - data[below]);
        patch[to + c] = upper + dy * (lower - upper) + 0.5;
      }
    }
  }
  return patch;
}
