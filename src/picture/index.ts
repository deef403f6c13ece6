import { decodePicture } from './decode.ts';
import type { Scan, ScanOptions } from './read.ts';
import { type Picture, scanWith } from './scan.ts';

export { PictureError, type PictureErrorCode } from './errors.ts';
export type { Grid } from './grid.ts';
export type { Scan, ScanOptions } from './read.ts';
export type { Picture } from './scan.ts';

/**
 * Reads the position in a screenshot, a photo or a printed diagram. Rejects with a `PictureError`.
 * It works on the calling thread for up to a second or so, so a page should call it in a worker.
 */
export async function scanPicture(picture: Picture, options: ScanOptions = {}): Promise<Scan> {
  return scanWith(decodePicture, picture, options);
}
