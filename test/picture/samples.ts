import { createCanvas, loadImage } from '@napi-rs/canvas';
import { makeDiagram } from '../../src/diagram/index.ts';
import { Game } from '../../src/index.ts';

export const GAME = Game.fromTranscript('f5d6c3d3c4f4f6f3e6e7d7');

/** Our own diagram as a file, with squares of 40 pixels. `before` and `after` may draw on it. */
export async function pictureOf(game, { type = 'png', before, after } = {}) {
  const image = await loadImage(Buffer.from(makeDiagram(game)));
  const canvas = createCanvas(image.width, image.height);
  const pen = canvas.getContext('2d');
  before?.(pen, image.width);
  pen.drawImage(image, 0, 0);
  after?.(pen);
  return canvas.encode(type);
}
