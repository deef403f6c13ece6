// Finds the evenly coloured, roundish areas of a picture. Squares and discs are among them.

import type { Point } from './perspective.ts';
import type { Pixels } from './pixels.ts';

export interface Blob {
  readonly centre: Point;
  /** The side of a square as large as the blob's bounding box. */
  readonly side: number;
  /** How far away a point is, in a measure that undoes the blob's foreshortening. */
  reach(point: Point): number;
}

/** Changes of colour that count as an edge. A faint line needs the first, and a grainy board the last. */
const EDGES = [5, 12, 30];
const SMALLEST_SIDE = 7;
const MOST_BLOBS = 2500;

/** The largest come first, and each place has one blob of about one size. */
export function findBlobs(picture: Pixels): Blob[] {
  const contrast = measureContrast(picture);
  const all = EDGES.flatMap((edge) => blobsWithin(picture, contrast, edge));
  const kept: Blob[] = [];
  for (const blob of all.sort((a, b) => b.side - a.side)) {
    const repeats = ({ side, centre }: Blob): boolean =>
      side < 1.5 * blob.side && blob.reach(centre) < 0.3 * blob.side;
    if (!kept.some(repeats)) kept.push(blob);
    if (kept.length === MOST_BLOBS) break;
  }
  return kept;
}

/** How much each pixel differs from those to its right and below. The rim counts as an edge. */
function measureContrast({ width, height, data }: Pixels): Uint8Array {
  const contrast = new Uint8Array(width * height).fill(255);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      let most = 0;
      for (let i = 4 * at; i < 4 * at + 3; i++)
        most = Math.max(
          most,
          Math.abs(data[i] - data[i + 4]),
          Math.abs(data[i] - data[i + 4 * width]),
        );
      contrast[at] = most;
    }
  }
  return contrast;
}

function blobsWithin({ width, height }: Pixels, contrast: Uint8Array, edge: number): Blob[] {
  const unfilled = contrast.slice();
  const area = new Int32Array(contrast.length);
  const steps = [1, -1, width, -width];
  const blobs: Blob[] = [];
  for (let start = 0; start < unfilled.length; start++) {
    if (unfilled[start] >= edge) continue;
    unfilled[start] = 255;
    area[0] = start;
    let count = 1;
    for (let i = 0; i < count; i++) {
      for (let s = 0; s < 4; s++) {
        const beside = area[i] + steps[s];
        if (unfilled[beside] >= edge) continue;
        unfilled[beside] = 255;
        area[count++] = beside;
      }
    }
    if (count < SMALLEST_SIDE ** 2 / 2 || count > (width * height) / 14) continue;
    const blob = describe(area.subarray(0, count), width);
    if (blob) blobs.push(blob);
  }
  return blobs;
}

/** The blob that these pixels make, unless it is long, lopsided or straggly. */
function describe(area: Int32Array, width: number): Blob | undefined {
  let [left, right, top, bottom] = [width, 0, Infinity, 0];
  let [sumX, sumY, xx, xy, yy] = [0, 0, 0, 0, 0];
  const count = area.length;
  for (let i = 0; i < count; i++) {
    const x = area[i] % width;
    const y = (area[i] - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    sumX += x;
    sumY += y;
    xx += x * x;
    xy += x * y;
    yy += y * y;
  }
  const [meanX, meanY] = [sumX / count, sumY / count];
  [xx, xy, yy] = [xx / count - meanX ** 2, xy / count - meanX * meanY, yy / count - meanY ** 2];
  const spread = Math.sqrt(xx * yy - xy * xy);
  const side = Math.sqrt((right - left + 2) * (bottom - top + 2));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const isCompact = xx + yy < 3.2 * spread && count > 0.15 * side ** 2;
  if (!isCompact || side < SMALLEST_SIDE || Math.hypot(meanX - x, meanY - y) > 0.15 * side)
    return undefined;
  // An edge takes the pixel before it, which moves a blob half a pixel up and to the left.
  const centre: Point = [x + 1, y + 1];
  const reach = (point: Point): number => {
    const dx = point[0] - centre[0];
    const dy = point[1] - centre[1];
    return Math.sqrt((yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / spread);
  };
  return { centre, side, reach };
}
