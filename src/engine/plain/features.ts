// What the evaluation looks at. Each feature is the mover's share of something less the opponent's,
// from about -1 to 1, so that one set of weights serves every size of board.

import { type Board, type Color, EMPTY, opponent } from '../../rules/board.ts';

export const FEATURES = [
  /** Having the move. */
  'turn',
  /** Having the last move, if nobody passes. */
  'parity',
  'discs',
  /** Legal moves. */
  'mobility',
  /** Empty squares beside one's discs: the opponent's future moves. */
  'frontier',
  'corners',
  /** Corners that the mover can take now, and those that the opponent threatens to. */
  'cornersOffered',
  'cornersThreatened',
  /** Discs beside an empty corner: on the diagonal, and on the edges. */
  'xSquares',
  'cSquares',
  /** Discs on the edges, and those of them that a corner holds for good. */
  'edges',
  'stableEdges',
  /** Discs in the solid wedge that grows from a corner. */
  'wedges',
] as const;

export type Features = Record<(typeof FEATURES)[number], number>;

/** A corner, and the steps that lead away from it along its row and its column. */
export interface Corner {
  readonly pos: number;
  readonly across: number;
  readonly down: number;
}

export function cornersOf(board: Board): Corner[] {
  const last = board.size - 1;
  const row = board.pos(0, 1) - board.pos(0, 0);
  return [
    { pos: board.pos(0, 0), across: 1, down: row },
    { pos: board.pos(last, 0), across: -1, down: row },
    { pos: board.pos(0, last), across: 1, down: -row },
    { pos: board.pos(last, last), across: -1, down: -row },
  ];
}

/** `squares` include all the empty ones. `lead` is the mover's discs less the opponent's. */
export function measure(
  board: Board,
  color: Color,
  squares: readonly number[],
  lead: number,
): Features | undefined {
  const { size } = board;
  const other = opponent(color);
  let empties = 0;
  let moves = 0;
  let replies = 0;
  let ownFrontier = 0;
  let otherFrontier = 0;
  for (const pos of squares) {
    if (board.disc(pos) !== EMPTY) continue;
    empties++;
    const touched = colorsAround(board, pos);
    if (touched & color) {
      ownFrontier++;
      if (board.canFlip(other, pos)) replies++;
    }
    if (touched & other) {
      otherFrontier++;
      if (board.canFlip(color, pos)) moves++;
    }
  }
  if (moves + replies === 0) return undefined;

  const features: Features = {
    turn: 1 / size,
    parity: (empties % 2 === 1 ? 1 : -1) / size,
    discs: lead / size ** 2,
    mobility: (moves - replies) / (moves + replies + 2),
    frontier: (ownFrontier - otherFrontier) / (ownFrontier + otherFrontier + 2),
    corners: 0,
    cornersOffered: 0,
    cornersThreatened: 0,
    xSquares: 0,
    cSquares: 0,
    edges: 0,
    stableEdges: 0,
    wedges: 0,
  };
  for (const corner of cornersOf(board)) addCorner(features, board, color, corner);
  return features;
}

/** The colours among a square's eight neighbours, as bits: `BLACK` is 1 and `WHITE` is 2. */
function colorsAround(board: Board, pos: number): number {
  const row = board.size + 1;
  let colors = 0;
  for (let middle = pos - row; middle <= pos + row; middle += row) {
    for (let cell = middle - 1; cell <= middle + 1; cell++) {
      colors |= Math.max(board.disc(cell), EMPTY);
    }
  }
  return colors;
}

/** 1 for a disc of `color`, -1 for one of the opponent's, and 0 for none. */
function signAt(board: Board, color: Color, pos: number): number {
  const disc = board.disc(pos);
  if (disc === EMPTY) return 0;
  return disc === color ? 1 : -1;
}

/** Adds what lies in a corner's quarter of the board. */
function addCorner(features: Features, board: Board, color: Color, corner: Corner): void {
  const { pos, across, down } = corner;
  const { size } = board;
  for (let far = 2; far < size / 2; far++) {
    const pair = signAt(board, color, pos + far * across) + signAt(board, color, pos + far * down);
    features.edges += pair / (4 * size);
  }

  const owner = signAt(board, color, pos);
  if (owner === 0) {
    if (board.canFlip(color, pos)) features.cornersOffered += 1 / 4;
    if (board.canFlip(opponent(color), pos)) features.cornersThreatened += 1 / 4;
    features.xSquares += signAt(board, color, pos + across + down) / 4;
    features.cSquares +=
      (signAt(board, color, pos + across) + signAt(board, color, pos + down)) / 8;
    return;
  }
  features.corners += owner / 4;
  const held = runLength(board, pos, across, size) + runLength(board, pos, down, size);
  features.stableEdges += (owner * held) / (4 * size);
  features.wedges += (owner * wedgeSize(board, corner)) / size ** 2;
}

/** How many discs like the one on `pos` lie in a row from there, up to `most`. */
function runLength(board: Board, pos: number, step: number, most: number): number {
  let length = 1;
  while (length < most && board.disc(pos + length * step) === board.disc(pos)) length++;
  return length;
}

/** Rows of the corner's colour, none longer than the one before it, are seldom turned. */
function wedgeSize(board: Board, { pos, across, down }: Corner): number {
  let discs = 0;
  let most = board.size;
  for (let start = pos; board.disc(start) === board.disc(pos); start += down) {
    most = runLength(board, start, across, most);
    discs += most;
  }
  return discs;
}
