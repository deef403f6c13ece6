// A position as SVG. Every colour is an attribute, so a picture needs no style sheet.

import { escape as escapeXml } from 'html-escaper';
import { columnName, parseSquare } from '../rules/square.ts';

/** The side of a square, in the picture's units. */
const CELL = 10;
const FRAME = 5;
const PIXELS_PER_UNIT = 4;
const DISC_RADIUS = 4.2;
export const FONT = 'font-family="Helvetica,Arial,sans-serif" text-anchor="middle"';

const COLOUR = {
  frame: '#1c3a2c',
  coordinates: '#d5e4db',
  felt: '#2a7d55',
  lines: '#17452b',
  X: '#151918',
  O: '#f5f4ee',
  outline: 'none',
  tint: '#8fd0ff',
  cross: '#ffb4a8',
  ring: '#ffe55c',
  dot: '#ee5a45',
};

type Palette = typeof COLOUR;

const MONOCHROME: Palette = {
  frame: '#fff',
  coordinates: '#000',
  felt: '#fff',
  lines: '#000',
  X: '#000',
  O: '#fff',
  outline: '#000',
  tint: '#888',
  cross: '#888',
  ring: '#888',
  dot: '#888',
};

/** Each mark is a stroke that starts at its square's centre. */
const MARKS = {
  tint: { width: CELL, path: 'm-5 0h10' },
  cross: { width: 1.4, path: 'm-2.5-2.5l5 5m0-5l-5 5' },
  ring: { width: 1.3, path: 'm-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0' },
  dot: { width: 1, path: 'm-.4 0a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0' },
};

export interface PositionPicture {
  /** The picture in words, for screen readers. */
  label: string;
  /** The squares that get each mark. A tint lies under the discs, and the others over them. */
  marks?: Partial<Record<keyof typeof MARKS, readonly (string | undefined)[]>>;
  /** Squares whose discs are numbered, from 1. */
  numbered?: readonly string[];
  monochrome?: boolean;
  /** For a page of many pictures, which holds `defineBoard` once for each size. In colour only. */
  compact?: boolean;
}

interface Point {
  x: number;
  y: number;
}

/** The picture of a position, given as `Game` writes it. */
export function drawPosition(position: string, picture: PositionPicture): string {
  const { label, marks = {}, numbered = [], compact } = picture;
  const palette = picture.monochrome ? MONOCHROME : COLOUR;
  const [cells] = position.split(' ');
  const size = Math.sqrt(cells.length);
  const side = size * CELL + 2 * FRAME;
  const indicesOf = (squares: readonly (string | undefined)[] = []): number[] =>
    squares.flatMap((square) => parseSquare(square ?? '', size) ?? []);
  const centreOf = (index: number): Point => ({
    x: ((index % size) + 0.5) * CELL,
    y: (Math.floor(index / size) + 0.5) * CELL,
  });

  function drawMark(name: keyof typeof MARKS): string {
    const { width, path } = MARKS[name];
    const strokes = strokesFrom(indicesOf(marks[name]).map(centreOf), path);
    const look = name === 'tint' ? 'opacity=".5"' : 'stroke-linecap="round"';
    return (
      strokes && `<path stroke="${palette[name]}" stroke-width="${width}" ${look} d="${strokes}"/>`
    );
  }

  function drawDiscs(letter: 'X' | 'O'): string {
    const centres = [...cells].flatMap((cell, index) => (cell === letter ? centreOf(index) : []));
    // A line of no length with round ends is the shortest way to write a disc.
    return compact
      ? `<path stroke="${palette[letter]}" stroke-width="${2 * DISC_RADIUS}" stroke-linecap="round" d="${strokesFrom(centres, 'h0')}"/>`
      : `<g fill="${palette[letter]}" stroke="${palette.outline}" stroke-width=".35">${centres.map(drawCircle).join('')}</g>`;
  }

  function drawNumbers(): string {
    const numbers = indicesOf(numbered).map((index, before) => {
      const { x, y } = centreOf(index);
      const fill = palette[cells[index] === 'X' ? 'O' : 'X'];
      return `<text x="${x}" y="${y + 1.6}" fill="${fill}">${before + 1}</text>`;
    });
    const fontSize = numbers.length < 100 ? 4.6 : 4;
    return numbers.length > 0 ? `<g ${FONT} font-size="${fontSize}">${numbers.join('')}</g>` : '';
  }

  const pixels = side * PIXELS_PER_UNIT;
  const asFile = `xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" `;
  return [
    `<svg ${compact ? '' : asFile}viewBox="${-FRAME} ${-FRAME} ${side} ${side}" fill="none" role="img" aria-label="${escapeXml(label)}">`,
    compact ? `<use href="#board-${size}"/>` : drawBoard(size, palette),
    drawMark('tint'),
    drawDiscs('X'),
    drawDiscs('O'),
    drawNumbers(),
    drawMark('cross'),
    drawMark('ring'),
    drawMark('dot'),
    '</svg>',
  ].join('');
}

/** The empty board that a page's compact pictures of this size share. */
export function defineBoard(size: number): string {
  return `<svg width="0" height="0" aria-hidden="true"><defs><g id="board-${size}">${drawBoard(size, COLOUR)}</g></defs></svg>`;
}

function drawBoard(size: number, palette: Palette): string {
  const length = size * CELL;
  const side = length + 2 * FRAME;
  const each = (count: number, draw: (at: number, index: number) => string): string =>
    Array.from({ length: count }, (_, index) => draw(index * CELL, index)).join('');
  const stars = size < 6 ? [] : [2 * CELL, length - 2 * CELL];
  const starPoints = stars.flatMap((x) => stars.map((y) => ({ x, y })));
  return [
    `<rect x="${-FRAME}" y="${-FRAME}" width="${side}" height="${side}" fill="${palette.frame}"/>`,
    `<rect width="${length}" height="${length}" fill="${palette.felt}"/>`,
    `<g stroke="${palette.lines}" stroke-linecap="round">`,
    `<path stroke-width=".3" d="${each(size + 1, (at) => `M${at} 0v${length}M0 ${at}h${length}`)}"/>`,
    `<path stroke-width="1.4" d="${strokesFrom(starPoints, 'h0')}"/></g>`,
    `<g ${FONT} font-size="3.2" fill="${palette.coordinates}">`,
    each(size, (at, x) => `<text x="${at + 5}" y="-1.5">${columnName(x)}</text>`),
    each(size, (at, y) => `<text x="-2.5" y="${at + 6.1}">${y + 1}</text>`),
    '</g>',
  ].join('');
}

function strokesFrom(starts: readonly Point[], path: string): string {
  return starts.map(({ x, y }) => `M${x} ${y}${path}`).join('');
}

function drawCircle({ x, y }: Point): string {
  return `<circle cx="${x}" cy="${y}" r="${DISC_RADIUS}"/>`;
}
