// A board for use elsewhere: as a picture, or as HTML for someone's own page.
import { Game } from 'flipline';
import { type DiagramOptions, makeDiagram } from 'flipline/diagram';

/** Where the manual tells a site to keep the package. */
const SCRIPT = '/flipline/dist/browser/flipline.js';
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

/** `moves` may be PGN movetext, with comments and variations. `at` is the moves on the board. */
export function boardAsHtml(game: Game, moves = game.transcript, at?: number): string {
  const element = document.createElement('flipline-board');
  if (game.start !== new Game(game.size).start) element.setAttribute('position', game.start);
  else if (game.size !== 8) element.setAttribute('size', String(game.size));
  if (moves) element.setAttribute('moves', moves);
  if (at !== undefined) element.setAttribute('at', String(at));
  return `<script type="module" src="${SCRIPT}"></script>\n${element.outerHTML}\n`;
}
