import { Board, type Color, isBoardSize } from '../rules/board.ts';
import { makePosition } from '../rules/position.ts';
import { makeSquare } from '../rules/square.ts';
import {
  invertSymmetry,
  type Symmetry,
  transformPosition,
  transformSquare,
} from '../rules/symmetry.ts';
import { PictureError } from './errors.ts';
import { findGrids, type Grid } from './grid.ts';
import { readLabels } from './labels.ts';
import { createEye } from './look.ts';
import type { Network } from './network.ts';
import { distance, fromCorners } from './perspective.ts';
import { makePyramid, type Pixels } from './pixels.ts';
import { type Judgement, judge } from './position.ts';
import { seeSquares } from './squares.ts';

export type Networks = Record<'squares' | 'labels', Network>;

/** How to read a picture. */
export interface ScanOptions {
  /** The side to move. Without it, the side is guessed from move hints or the number of discs. */
  readonly turn?: Color;
  /** Where the board is, if it was not found or was found wrongly. As in a `Scan`. */
  readonly grid?: Grid;
}

/** A position as read from a picture, and where its board lies there. */
export interface Scan {
  readonly position: string;
  /** The squares that may be wrong, such as `c4`. */
  readonly doubtful: string[];
  /** Its corners are shares of the picture's width and height, from 0 to 1. */
  readonly grid: Grid;
}

/** Corners go round the board, and squares go by rows. This takes either order to the other. */
const CORNER_SQUARES = [0, 1, 3, 2];

export function readPixels(pixels: Pixels, networks: Networks, options: ScanOptions): Scan {
  const { width, height } = pixels;
  const pyramid = makePyramid(pixels);
  const read = ({ corners, size }: Grid): Judgement =>
    judge(seeSquares(pyramid, networks.squares, fromCorners(corners, size), size));
  if (options.grid) {
    const judgement = read(scaled(options.grid, width, height));
    return report(options.grid, judgement, 0, options.turn);
  }

  const span = ({ corners }: Grid): number => distance(corners[0], corners[2]);
  for (const grids of findGrids(pyramid, createEye(pyramid, networks.squares))) {
    for (const grid of grids.sort((a, b) => span(b) - span(a))) {
      const { size, corners } = grid;
      if (!isBoardSize(size)) continue;
      const judgement = read(grid);
      if (!judgement.isReversi) continue;
      const symmetry = readLabels(pyramid, networks.labels, fromCorners(corners, size), size);
      return report(scaled(grid, 1 / width, 1 / height), judgement, symmetry, options.turn);
    }
  }
  throw new PictureError('no-board', 'no Reversi board was found in the picture');
}

function scaled({ size, corners }: Grid, across: number, down: number): Grid {
  return { size, corners: corners.map(([x, y]) => [x * across, y * down]) };
}

/** `symmetry` takes the squares as they were read to the squares as they are labelled. */
function report(grid: Grid, judgement: Judgement, symmetry: Symmetry, turn = judgement.turn): Scan {
  const { size } = grid;
  const pictured = makePosition({ board: Board.from(judgement.discs), turn });
  const doubtful = judgement.doubtful.map((i) => transformSquare(i, symmetry, size));
  const corners = CORNER_SQUARES.map(
    (square) => grid.corners[CORNER_SQUARES[transformSquare(square, invertSymmetry(symmetry), 2)]],
  );
  return {
    position: transformPosition(pictured, symmetry),
    doubtful: doubtful.sort((a, b) => a - b).map((i) => makeSquare(i, size)),
    grid: { size, corners },
  };
}
