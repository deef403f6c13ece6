// How a flat board maps to a picture of it. On the board, one unit is the side of a square.

import { Matrix, solve } from 'ml-matrix';

export type Point = readonly [x: number, y: number];

/** Takes a point on the board to its place in the picture. */
export type Perspective = (x: number, y: number) => Point;

/** A point on the board, and where it was seen in the picture. */
export interface Match {
  readonly board: Point;
  readonly seen: Point;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const centroid = (points: readonly Point[]): Point => [
  mean(points.map(([x]) => x)),
  mean(points.map(([, y]) => y)),
];

/**
 * The homography that fits the matches best, by least squares. `stiffness` holds it towards a view
 * with no foreshortening, which is the better guess while the matches are few and close together.
 */
export function fitPerspective(matches: readonly Match[], stiffness = 1e-9): Perspective {
  const [x0, y0] = centroid(matches.map(({ board }) => board));
  const [u0, v0] = centroid(matches.map(({ seen }) => seen));
  const scale =
    mean(matches.map(({ seen }) => distance(seen, [u0, v0]))) /
    mean(matches.map(({ board }) => distance(board, [x0, y0])));
  const normal = Matrix.diag([1e-9, 1e-9, 0, 1e-9, 1e-9, 0, stiffness, stiffness]).to2DArray();
  const sums = new Array<number>(8).fill(0);
  const addEquation = (terms: number[], value: number): void => {
    for (let i = 0; i < 8; i++) {
      sums[i] += terms[i] * value;
      for (let j = 0; j < 8; j++) normal[i][j] += terms[i] * terms[j];
    }
  };
  for (const { board, seen } of matches) {
    const [x, y] = [board[0] - x0, board[1] - y0];
    const [u, v] = [(seen[0] - u0) / scale, (seen[1] - v0) / scale];
    addEquation([x, y, 1, 0, 0, 0, -u * x, -u * y], u);
    addEquation([0, 0, 0, x, y, 1, -v * x, -v * y], v);
  }
  const h = solve(new Matrix(normal), Matrix.columnVector(sums)).to1DArray();
  return (boardX, boardY) => {
    const x = boardX - x0;
    const y = boardY - y0;
    const factor = scale / (h[6] * x + h[7] * y + 1);
    return [u0 + (h[0] * x + h[1] * y + h[2]) * factor, v0 + (h[3] * x + h[4] * y + h[5]) * factor];
  };
}

/** A board's own corners: by a1, then along the first row, and on round. */
export const boardCorners = (size: number): Point[] => [
  [0, 0],
  [size, 0],
  [size, size],
  [0, size],
];

/** The view in which a board's corners, in the order of `boardCorners`, lie at these points. */
export const fromCorners = (corners: readonly Point[], size: number): Perspective =>
  fitPerspective(boardCorners(size).map((board, i) => ({ board, seen: corners[i] })));

/** A small part of the board as it lies in the picture: its centre, and one step along each axis. */
export interface Frame {
  readonly centre: Point;
  readonly across: Point;
  readonly down: Point;
}

/** The frame at a point of the board, with steps of `step` squares. */
export function frameAt(view: Perspective, x: number, y: number, step = 1): Frame {
  const between = (a: Point, b: Point): Point => [b[0] - a[0], b[1] - a[1]];
  return {
    centre: view(x, y),
    across: between(view(x - step / 2, y), view(x + step / 2, y)),
    down: between(view(x, y - step / 2), view(x, y + step / 2)),
  };
}

/** The point that lies so many steps from a frame's centre. */
export const inFrame = ({ centre, across, down }: Frame, x: number, y: number): Point => [
  centre[0] + x * across[0] + y * down[0],
  centre[1] + x * across[1] + y * down[1],
];

/** The side, in pixels, of a square as large as one step by one step. */
export const frameSide = ({ across, down }: Frame): number =>
  Math.sqrt(Math.abs(across[0] * down[1] - across[1] * down[0]));

/** The same place, turned by a right angle, with steps that are `zoom` times as long. */
export function quarterTurn(frame: Frame, zoom = 1): Frame {
  const steps: Frame = { ...frame, centre: [0, 0] };
  return { ...frame, across: inFrame(steps, 0, zoom), down: inFrame(steps, -zoom, 0) };
}
