import * as v from 'valibot';
import { readAsset } from '#read-asset';
import { BYTES, checkArgument, withMethods } from '../arguments.ts';
import { loadOnce } from '../assets/load-once.ts';
import { BLACK, BOARD_SIZES, isBoardSize, WHITE } from '../rules/board.ts';
import { parseNetwork } from './network.ts';
import type { Pixels } from './pixels.ts';
import { type Networks, readPixels, type Scan, type ScanOptions } from './read.ts';

/** A picture's file, or its pixels. */
export type Picture = Uint8Array | Blob | Pixels;

const COUNT = v.pipe(v.number(), v.integer('a whole number'), v.minValue(1, 'at least 1'));
const PIXELS = v.pipe(
  v.object({ width: COUNT, height: COUNT, data: BYTES }, 'an ImageData'),
  v.check(({ width, height, data }) => data.length === 4 * width * height, '4 bytes a pixel'),
);
const PICTURE = v.union([BYTES, withMethods('a Blob', 'arrayBuffer'), PIXELS]);
const OPTIONS = v.object({
  turn: v.optional(v.picklist([BLACK, WHITE])),
  grid: v.optional(
    v.object({
      size: v.pipe(v.number(), v.check(isBoardSize, BOARD_SIZES)),
      corners: v.pipe(v.array(v.tuple([v.number(), v.number()])), v.length(4, 'four points')),
    }),
  ),
});

const loadNetworks = loadOnce(async (): Promise<Networks> => {
  const files = [readAsset('picture-squares.bin'), readAsset('picture-labels.bin')];
  const [squares, labels] = (await Promise.all(files)).map(parseNetwork);
  return { squares, labels };
});

/** `scanPicture`, given the platform's way to decode a file. */
export async function scanWith(
  decode: (bytes: Uint8Array) => Promise<Pixels>,
  picture: Picture,
  options: ScanOptions,
): Promise<Scan> {
  checkArgument('picture', picture, PICTURE);
  checkArgument('options', options, OPTIONS);
  const given = 'arrayBuffer' in picture ? new Uint8Array(await picture.arrayBuffer()) : picture;
  const networks = loadNetworks();
  const [loaded, pixels] = await Promise.all([networks, 'data' in given ? given : decode(given)]);
  return readPixels(pixels, loaded, options);
}
