import * as v from 'valibot';
import { checkArgument, TEXT } from '../arguments.ts';
import { countSquares } from './position-text.ts';
import { makeSquare, parseSquare } from './square.ts';

/** A way to turn or mirror the board, as three bits that apply in this order. 0 changes nothing. */
export type Symmetry = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;
const MIRROR_COLUMNS = 1;
const MIRROR_ROWS = 2;
const TRANSPOSE = 4;

/** All eight symmetries. */
export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

const SYMMETRY = /* @__PURE__ */ v.picklist(SYMMETRIES);

/** The symmetry that undoes this one. Only the two quarter turns are not their own inverse. */
export function invertSymmetry(symmetry: Symmetry): Symmetry {
  checkArgument('symmetry', symmetry, SYMMETRY);
  if (symmetry === 5) return 6;
  return symmetry === 6 ? 5 : symmetry;
}

/** Where a symmetry takes the square at an index. */
export function transformSquare(index: number, symmetry: Symmetry, size = 8): number {
  let x = index % size;
  let y = Math.floor(index / size);
  if (symmetry & MIRROR_COLUMNS) x = size - 1 - x;
  if (symmetry & MIRROR_ROWS) y = size - 1 - y;
  return symmetry & TRANSPOSE ? x * size + y : y * size + x;
}

/** Where a symmetry takes a move. A pass stays a pass. */
export function transformMove(move: string, symmetry: Symmetry, size = 8): string {
  checkArgument('symmetry', symmetry, SYMMETRY);
  const index = parseSquare(move, size);
  return index === undefined ? move : makeSquare(transformSquare(index, symmetry, size), size);
}

/** A position's text, as `makePosition` writes it, under a symmetry. */
export function transformPosition(position: string, symmetry: Symmetry): string {
  checkArgument('position', position, TEXT);
  const squares = countSquares(position);
  const size = Math.sqrt(squares);
  const inverse = invertSymmetry(symmetry);
  let text = '';
  for (let i = 0; i < squares; i++) text += position[transformSquare(i, inverse, size)];
  return text + position.slice(squares);
}

/** The one text that all eight images of a position share, and a symmetry that leads to it. */
export function canonicalPosition(position: string): { position: string; symmetry: Symmetry } {
  const images = SYMMETRIES.map((symmetry) => ({
    position: transformPosition(position, symmetry),
    symmetry,
  }));
  return images.reduce((least, image) => (image.position < least.position ? image : least));
}
