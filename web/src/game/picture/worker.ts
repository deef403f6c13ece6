import { expose } from 'comlink';
import { type Grid, PictureError, type Scan, scanPicture } from 'flipline/picture';

/** An error loses its code on the way to the page, so the code is sent in its place. */
async function scan(file: File, grid?: Grid): Promise<Scan | PictureError['code']> {
  return scanPicture(file, { grid }).catch((error) => {
    if (error instanceof PictureError) return error.code;
    throw error;
  });
}

export type ScanInWorker = typeof scan;
expose(scan);
