// Finds boards: grows a grid of squares outwards from a guess, and then finds its edges.

import type { Eye, Look } from './look.ts';
import {
  boardCorners,
  distance,
  type Frame,
  fitPerspective,
  frameAt,
  frameSide,
  inFrame,
  type Match,
  mean,
  type Perspective,
  type Point,
} from './perspective.ts';
import type { Pyramid } from './pixels.ts';
import { findSeeds } from './seeds.ts';

/** Where a board lies in a picture. */
export interface Grid {
  readonly size: number;
  /** The outer corners of a1, h1, h8 and a8, or of their like on another size of board. */
  readonly corners: readonly Point[];
}

/** A place in a growing grid. Its centre is at `x + 0.5`, `y + 0.5` on the board. */
interface Cell extends Look {
  readonly x: number;
  readonly y: number;
}

/** Odd sizes are tried too, so that part of a sudoku or of a Go board is not taken for a board. */
const [SMALLEST, LARGEST] = [4, 13];
/** Bound the time that a picture with no board takes. */
const [LOOKS_PER_LEVEL, SEEDS_PER_LEVEL] = [900, 60];

const isSquare = ({ chances }: Look): boolean => chances.none < 0.5;
const keyOf = (x: number, y: number): string => `${x},${y}`;
const matchOf = ({ x, y, centre }: Cell): Match => ({ board: [x + 0.5, y + 0.5], seen: centre });

/** The square grids that each level of the picture adds, from the coarsest level on. */
export function* findGrids(pyramid: Pyramid, eye: Eye): Generator<Grid[]> {
  const explored: Frame[] = [];
  const isNew = (seed: Frame): boolean =>
    !explored.some((known) => {
      const side = frameSide(known);
      return distance(known.centre, seed.centre) < 0.7 * side && frameSide(seed) < 1.3 * side;
    });
  for (const seeds of findSeeds(pyramid)) {
    const grids: Grid[] = [];
    let [looks, tries] = [0, 0];
    const countingEye: Eye = (frame) => {
      looks++;
      return eye(frame);
    };
    for (const seed of seeds) {
      if (!isNew(seed)) continue;
      if (looks > LOOKS_PER_LEVEL || tries++ > SEEDS_PER_LEVEL) break;
      const { cells, view } = grow(seed, countingEye);
      const squares = [...cells.values()].filter(isSquare);
      if (squares.length < SMALLEST ** 2 - 2) continue;
      const grid = findEdges(cells);
      if (grid) grids.push(grid);
      // A grid that went astray may do better from another seed.
      if (grid || squares.length > LARGEST ** 2)
        explored.push(...squares.map(({ x, y }) => frameAt(view, x + 0.5, y + 0.5)));
    }
    yield grids;
  }
}

/** The fit to the squares, leaving out those that are far from where the rest put them. */
function fitTo(squares: readonly Cell[], prior: readonly Match[], stiffness: number): Perspective {
  const matches = squares.map(matchOf);
  const view = fitPerspective([...matches, ...prior], stiffness);
  const errors = matches.map(({ board, seen }) => distance(view(...board), seen));
  const limit = 2.5 * mean(errors);
  return fitPerspective([...matches.filter((_, i) => errors[i] <= limit), ...prior], stiffness);
}

function grow(seed: Frame, eye: Eye): { cells: Map<string, Cell>; view: Perspective } {
  const cells = new Map<string, Cell>();
  let view: Perspective = (x, y) => inFrame(seed, x - 0.5, y - 0.5);
  const prior = boardCorners(1).map((board) => ({ board, seen: view(...board) }));
  const visit = (x: number, y: number): Cell => {
    const cell = { x, y, ...eye(frameAt(view, x + 0.5, y + 0.5)) };
    cells.set(keyOf(x, y), cell);
    return cell;
  };
  let found = [visit(0, 0)].filter(isSquare);
  for (let mayRetry = true; found.length > 0; ) {
    const ring = found.flatMap(({ x, y }) =>
      [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Point => [x + dx, y + dy])),
    );
    found = ring.flatMap((at) => (cells.has(keyOf(...at)) ? [] : visit(...at))).filter(isSquare);
    const squares = [...cells.values()].filter(isSquare);
    if (squares.length > (LARGEST + 1) ** 2) break;
    view = fitTo(squares, squares.length < 12 ? prior : [], 2);
    if (found.length === 0 && mayRetry && squares.length >= 8) {
      // What was turned down early on gets a second look, now that the fit is better.
      mayRetry = false;
      found = [...cells.values()]
        .flatMap((cell) => (isSquare(cell) ? [] : visit(cell.x, cell.y)))
        .filter(isSquare);
    }
  }
  return { cells, view };
}

/** The square block of cells that best parts the squares from the rest, if it is whole enough. */
function findEdges(cells: ReadonlyMap<string, Cell>): Grid | undefined {
  const squares = [...cells.values()].filter(isSquare);
  const evidence = new Map<string, number>();
  for (const [key, { chances }] of cells) evidence.set(key, 1 - 2 * chances.none);
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  let best = { score: 0, size: 0, left: 0, top: 0 };
  for (let size = SMALLEST; size <= LARGEST; size++) {
    for (let left = Math.min(...xs) - 1; left + size <= Math.max(...xs) + 2; left++) {
      for (let top = Math.min(...ys) - 1; top + size <= Math.max(...ys) + 2; top++) {
        let score = 0;
        for (let i = 0; i < size ** 2; i++)
          score += evidence.get(keyOf(left + (i % size), top + Math.floor(i / size))) ?? -1;
        if (size % 2) score -= size / 2;
        if (score > best.score) best = { score, size, left, top };
      }
    }
  }
  const { size, left, top } = best;
  const inside = squares.filter(
    ({ x, y }) => x >= left && x < left + size && y >= top && y < top + size,
  );
  const beyond = squares.length - inside.length;
  if (size === 0 || inside.length < 0.75 * size ** 2 || beyond > 0.5 * size ** 2) return undefined;
  const view = fitTo(inside, [], 0.01);
  return { size, corners: upright(boardCorners(size).map(([x, y]) => view(left + x, top + y))) };
}

/** The corners clockwise, from the left end of the side that faces most nearly up. */
function upright(corners: Point[]): Point[] {
  const [a, b, c] = corners;
  const clockwise = (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]);
  const round = clockwise ? corners : corners.toReversed();
  const turns = round.map((_, i) => [...round.slice(i), ...round.slice(0, i)]);
  const rightwards = ([p, q, r, s]: Point[]): number =>
    (q[0] - p[0]) / distance(p, q) + (r[0] - s[0]) / distance(r, s);
  return turns.reduce((best, turn) => (rightwards(turn) > rightwards(best) ? turn : best));
}
