import { FormatError } from '../../formats/errors.ts';
import type { NamedInput } from '../../formats/input/inputs.ts';
import { PictureError } from '../../picture/errors.ts';
import { warn } from '../output/output.ts';

/**
 * How PNG, JPEG, GIF, WebP, HEIC and AVIF files begin. The last four cannot be decoded here, and
 * get an error that says so.
 */
const PICTURE_START = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif1|avif))/s;

export interface ByteInput {
  readonly name: string;
  readonly data: () => Promise<Uint8Array>;
}

/** The same input, but for a picture, which becomes the text of its position. */
export function orPicture({ name, data }: ByteInput): NamedInput {
  const convert = pictureReader(name);
  return { name, data: async () => convert(await data()) };
}

/** Gives back an input's bytes or, if they are a picture, its position, which is read only once. */
export function pictureReader(name: string): (bytes: Uint8Array) => Promise<Uint8Array | string> {
  let position: Promise<string> | undefined;
  return async (bytes) => {
    if (!PICTURE_START.test(String.fromCharCode(...bytes.subarray(0, 12)))) return bytes;
    position ??= readPicture(name, bytes);
    return position;
  };
}

async function readPicture(name: string, bytes: Uint8Array): Promise<string> {
  const { scanPicture } = await import('../../picture/index.node.ts');
  const { position, doubtful } = await scanPicture(bytes).catch((error) => {
    if (!(error instanceof PictureError)) throw error;
    throw new FormatError(
      error.code === 'picture-too-large' ? 'too-large' : 'unreadable',
      error.message,
    );
  });
  const side = position.endsWith('X') ? 'Black' : 'White';
  const doubts = doubtful.length > 0 ? `, and unsure of ${doubtful.join(' ')}` : '';
  warn(`${name}: read with ${side} to move as a guess${doubts}; flipline scan shows the board`);
  return position;
}
