import {
  type Board,
  type Color,
  type Disc,
  EMPTY,
  makeSquare,
  PASS,
  parsePosition,
} from '../../../rules/index.ts';

/** Where the squares of a board of one size lie. */
interface Geometry {
  /** Each square's place among a `Board`'s cells, from a1 along the rows. */
  cells: Map<string, number>;
  neighbours: Map<string, string[]>;
  corners: string[];
  /** Each runs from corner to corner. */
  edges: string[][];
  diagonals: string[][];
}

const geometries = new Map<number, Geometry>();

function makeGeometry(board: Board): Geometry {
  const { size } = board;
  const last = size - 1;
  const range = Array.from({ length: size }, (_, i) => i);
  const name = (x: number, y: number): string => makeSquare(y * size + x, size);
  const near = (i: number): number[] => range.filter((other) => Math.abs(other - i) <= 1);
  const around = (x: number, y: number): string[] =>
    near(y).flatMap((y2) => near(x).flatMap((x2) => (x2 === x && y2 === y ? [] : name(x2, y2))));
  const points = range.flatMap((y) => range.map((x) => [x, y]));
  return {
    cells: new Map(points.map(([x, y]) => [name(x, y), board.pos(x, y)])),
    neighbours: new Map(points.map(([x, y]) => [name(x, y), around(x, y)])),
    corners: [name(0, 0), name(last, 0), name(0, last), name(last, last)],
    edges: [0, last].flatMap((end) => [
      range.map((i) => name(i, end)),
      range.map((i) => name(end, i)),
    ]),
    diagonals: [range.map((i) => name(i, i)), range.map((i) => name(last - i, i))],
  };
}

/** A board that never changes, and the shapes on it that players talk about. Squares go by name. */
export class Grid {
  readonly #board: Board;
  readonly #geometry: Geometry;

  constructor(position: string | Board) {
    const board = typeof position === 'string' ? parsePosition(position).board : position;
    this.#board = board;
    this.#geometry = geometries.get(board.size) ?? makeGeometry(board);
    geometries.set(board.size, this.#geometry);
  }

  after(color: Color, move: string): Grid {
    if (move === PASS) return this;
    const board = this.#board.clone();
    board.flip(color, this.#cell(move));
    return new Grid(board);
  }

  at(square: string): Disc {
    return this.#board.disc(this.#cell(square)) as Disc;
  }

  /** The squares that hold this colour, or are `EMPTY`. */
  discs(disc: Disc): string[] {
    return [...this.#geometry.cells.keys()].filter((square) => this.at(square) === disc);
  }

  canPlay(color: Color, square: string): boolean {
    return this.#board.canFlip(color, this.#cell(square));
  }

  moves(color: Color): string[] {
    return this.discs(EMPTY).filter((square) => this.canPlay(color, square));
  }

  /** The discs that a move would turn. */
  turnedBy(color: Color, move: string): string[] {
    const gained = this.after(color, move).discs(color);
    return gained.filter((square) => square !== move && this.at(square) !== color);
  }

  /** The empty squares next to the discs that a move would turn. The fewer, the quieter the move. */
  openedBy(color: Color, move: string): string[] {
    const touched = this.turnedBy(color, move).flatMap((disc) => this.emptiesBeside(disc));
    return [...new Set(touched)].filter((square) => square !== move);
  }

  /** A side's discs that touch an empty square. */
  frontier(color: Color): string[] {
    return this.discs(color).filter((disc) => this.emptiesBeside(disc).length > 0);
  }

  emptyShare(): number {
    return this.#board.countDiscs(EMPTY) / this.#geometry.cells.size;
  }

  emptiesBeside(square: string): string[] {
    return this.#neighbours(square).filter((other) => this.at(other) === EMPTY);
  }

  isCorner(square: string): boolean {
    return this.#geometry.corners.includes(square);
  }

  emptyCorners(): string[] {
    return this.#geometry.corners.filter((corner) => this.at(corner) === EMPTY);
  }

  /** The empty corner that a square touches, if there is one. */
  emptyCornerBeside(square: string): string | undefined {
    return this.emptiesBeside(square).find((other) => this.isCorner(other));
  }

  /** The edge that a square other than a corner lies on, from corner to corner. */
  edgeOf(square: string): string[] | undefined {
    if (this.isCorner(square)) return undefined;
    return this.#geometry.edges.find((edge) => edge.includes(square));
  }

  /** The two edges that meet at a corner, each starting there. */
  edgesFrom(corner: string): string[][] {
    return linesFrom(corner, this.#geometry.edges);
  }

  /** The long diagonal that starts at a corner. */
  diagonalFrom(corner: string): string[] {
    return linesFrom(corner, this.#geometry.diagonals)[0];
  }

  /** What lies on either side of a square along its edge; nothing for any other square. */
  besideOnEdge(square: string): Disc[] {
    const edge = this.edgeOf(square);
    return edge ? [-1, 1].map((way) => this.at(edge[edge.indexOf(square) + way])) : [];
  }

  /** A side's discs that run unbroken along an edge from a corner. They can never be turned. */
  anchoredDiscs(color: Color): string[] {
    const edges = this.#geometry.corners.flatMap((corner) => this.edgesFrom(corner));
    const runs = edges.flatMap((edge) => {
      const end = edge.findIndex((square) => this.at(square) !== color);
      return end < 0 ? edge : edge.slice(0, end);
    });
    return [...new Set(runs)].sort();
  }

  /** The empty squares that can be reached from this one without crossing a disc. */
  region(square: string): string[] {
    const found = new Set([square]);
    for (const member of found) for (const other of this.emptiesBeside(member)) found.add(other);
    return [...found].sort();
  }

  #cell(square: string): number {
    return this.#geometry.cells.get(square) ?? -1;
  }

  #neighbours(square: string): string[] {
    return this.#geometry.neighbours.get(square) ?? [];
  }
}

function linesFrom(corner: string, lines: readonly string[][]): string[][] {
  return lines.flatMap((line) => {
    if (line[0] === corner) return [line];
    return line.at(-1) === corner ? [line.toReversed()] : [];
  });
}
