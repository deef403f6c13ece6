/** What a network is made of. A weights file and a kernel each state theirs, and the two must agree. */
export interface Shape {
  /** Squares along the board's side. */
  readonly size: number;
  /** Values in a row of the table: a power of two, from 16. */
  readonly width: number;
  /** Units in a head's hidden layer: a multiple of 16. */
  readonly hidden: number;
  /** Whether each half of a row is summed for one corner. If not, all rows make one sum. */
  readonly byCorner?: true;
  /** The squares of one placement of each pattern, ten at most. The symmetries give the rest. */
  readonly patterns: readonly string[];
}

/** The shape of all weights of version 1, which do not state it. It can never change. */
export const FIRST_SHAPE: Shape = {
  size: 8,
  width: 64,
  hidden: 16,
  patterns: [
    'a1 b1 c1 a2 b2 c2 a3 b3 c3',
    'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
    'a1 b1 c1 d1 e1 f1 g1 h1 b2 g2',
    'a1 c1 d1 e1 f1 h1 c2 d2 e2 f2',
    'a2 b2 c2 d2 e2 f2 g2 h2',
    'a3 b3 c3 d3 e3 f3 g3 h3',
    'a4 b4 c4 d4 e4 f4 g4 h4',
    'a1 b2 c3 d4 e5 f6 g7 h8',
    'b1 c2 d3 e4 f5 g6 h7',
    'c1 d2 e3 f4 g5 h6',
    'd1 e2 f3 g4 h5',
  ],
};

/** The shape of the shipped weights. To try another, change this, build, and train. */
export const SHAPE_8: Shape = { ...FIRST_SHAPE, byCorner: true };

export const SHAPE_6: Shape = {
  size: 6,
  width: 32,
  hidden: 16,
  patterns: [
    'a1 b1 c1 a2 b2 c2 a3 b3 c3',
    'a1 b1 c1 d1 e1 f1 b2 e2',
    'a1 b1 c1 d1 a2 b2 c2 d2',
    'b1 c1 d1 e1 b2 c2 d2 e2',
    'a2 b2 c2 d2 e2 f2',
    'a3 b3 c3 d3 e3 f3',
    'a1 b2 c3 d4 e5 f6',
    'b1 c2 d3 e4 f5',
    'c1 d2 e3 f4',
  ],
};

/** Any 4×4 position is solved at once, so this network is the least there is, and stays at zero. */
export const SHAPE_4: Shape = { size: 4, width: 16, hidden: 16, patterns: ['a1'] };

/** One text for all equal shapes. */
export function makeShape({ size, width, hidden, byCorner, patterns }: Shape): string {
  return JSON.stringify({ size, width, hidden, byCorner, patterns });
}

export function isSameShape(one: Shape, other: Shape): boolean {
  return makeShape(one) === makeShape(other);
}
