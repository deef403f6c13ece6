// Checks a picture's file by its header, before it is decoded.

import { imageDimensionsFromData } from 'image-dimensions';
import { PictureError } from './errors.ts';

const MOST_MEGAPIXELS = 50;

/** Gives the picture's type, such as `png`. Throws if it is too large, or not one of `types`. */
export function checkPicture(bytes: Uint8Array, types?: readonly string[]): string {
  const header = imageDimensionsFromData(bytes);
  if (!header)
    throw new PictureError('bad-picture', 'the file is no PNG or JPEG picture, or is damaged');
  const { type, width, height } = header;
  if (types && !types.includes(type)) {
    const message = `the picture is ${type.toUpperCase()}: save it as PNG or JPEG`;
    throw new PictureError('bad-picture', message);
  }
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    const message = `the picture is ${width}×${height}, above the limit of ${MOST_MEGAPIXELS} megapixels`;
    throw new PictureError('picture-too-large', message);
  }
  return type;
}

export function damaged(cause: unknown): never {
  throw new PictureError('bad-picture', 'the picture is damaged or cut short', { cause });
}
