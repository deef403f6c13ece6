// A board for use elsewhere: as a picture.
import type { Game } from 'flipline';
import { type DiagramOptions, makeDiagram } from 'flipline/diagram';

const PNG_SCALE = 3;

export function boardAsSvg(game: Game, options?: DiagramOptions): Blob {
  return new Blob([makeDiagram(game, options)], { type: 'image/svg+xml' });
}

export async function boardAsPng(game: Game, options?: DiagramOptions): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(boardAsSvg(game, options));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = image.naturalWidth * PNG_SCALE;
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext('2d')?.drawImage(image, 0, 0, side, side);
  return canvas.convertToBlob();
}
