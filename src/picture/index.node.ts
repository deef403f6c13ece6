import { decodePicture } from './decode.node.ts';
import type { Scan, ScanOptions } from './read.ts';
import { type Picture, scanWith } from './scan.ts';

export * from './index.ts';

/** Reads the position in a PNG or JPEG picture. Rejects with a `PictureError`. */
export async function scanPicture(picture: Picture, options: ScanOptions = {}): Promise<Scan> {
  return scanWith(decodePicture, picture, options);
}
