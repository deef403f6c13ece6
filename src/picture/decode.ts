import { checkPicture, damaged } from './file.ts';
import type { Pixels } from './pixels.ts';

/** Phones refuse a much larger canvas, and no board needs more. */
const MOST_PIXELS = 16e6;

/** The pixels of any picture that the browser can decode, the right way up. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  checkPicture(bytes);
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart])).catch(damaged);
  const shrink = bitmap.width * bitmap.height > MOST_PIXELS ? 2 : 1;
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('the browser gave no canvas');
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}
