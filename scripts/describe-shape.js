// Turns a network's shape into the constants that kernel/description.d.ts declares.
import { bitOf } from '../dist/engine/kernel/bitboards.js';
import { parseSquare } from '../dist/rules/square.js';
import { SYMMETRIES, transformSquare } from '../dist/rules/symmetry.js';

/** An index of more squares would overflow its 16-bit lane. */
const MOST_SQUARES = 10;

const [A1, H1, A8, H8] = [0, 7, 56, 63];
/** In the order of the kernel's lanes. */
const CORNERS = [A1, A8, H1, H8];
const TRANSPOSE = 4;
/** The turns that take a1 to each of `CORNERS` without mirroring the board. */
const ROTATIONS = [0, 5, 6, 3];

const ascending = (a, b) => a - b;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const asSet = (squares) => String(squares.toSorted(ascending));

function parseBit(name, size) {
  const square = parseSquare(name, size);
  if (square === undefined) throw new Error(`A pattern has ${name}, which is not on the board`);
  return bitOf(square, size);
}

const turned = (squares, turn) => squares.map((square) => transformSquare(square, turn));

/** The symmetries that take a pattern to itself. */
function symmetriesOf(squares) {
  return SYMMETRIES.filter((turn) => asSet(turned(squares, turn)) === asSet(squares));
}

/** Each image of a pattern once. `reorders` are the symmetries that only reorder its squares. */
function placeOnBoard(squares, reorders) {
  const images = SYMMETRIES.map((turn) => turned(squares, turn));
  const placements = images.filter(
    (image, at) => images.findIndex((other) => asSet(other) === asSet(image)) === at,
  );
  return { placements, mirrors: reorders, swaps: false, seconds: [] };
}

/**
 * A pattern's first corner is a1. Its second is the one that sees its mirror image, if there is
 * such a one; else h8 for a pattern that lies evenly about the diagonal, and h1 for any other.
 */
function placeByCorner(squares, reorders) {
  const own = symmetriesOf(squares);
  const swap = own.find((turn) => transformSquare(A1, turn) !== A1);
  const unswapped = own.includes(TRANSPOSE) ? H8 : H1;
  const second = swap === undefined ? unswapped : transformSquare(A1, swap);
  const isOwnReflection = own.some((turn) => !ROTATIONS.includes(turn));
  const fours = (isOwnReflection ? [0] : [0, TRANSPOSE]).map((reflection) =>
    ROTATIONS.map((turn) => turned(turned([second, ...squares], reflection), turn)),
  );
  return {
    placements: fours.flat().map((image) => image.slice(1)),
    mirrors: swap === undefined ? reorders : [swap, ...reorders],
    swaps: swap !== undefined,
    seconds: fours.flatMap((four) => swizzleFor(four.map(([corner]) => corner))),
  };
}

/** Puts four 32-bit lanes, which are meant for these corners, in the order of `CORNERS`. */
function swizzleFor(corners) {
  return CORNERS.flatMap((corner) => [0, 1, 2, 3].map((at) => 4 * corners.indexOf(corner) + at));
}

function describePattern(pattern, { size, byCorner }) {
  const squares = [...new Set(pattern.split(' ').map((name) => parseBit(name, size)))].sort(
    ascending,
  );
  if (squares.length > MOST_SQUARES) {
    throw new Error(`The pattern "${pattern}" has more than ${MOST_SQUARES} squares`);
  }
  const reorders = symmetriesOf(squares).filter(
    (turn) => String(turned(squares, turn)) !== String(squares),
  );
  const place = byCorner ? placeByCorner : placeOnBoard;
  const { placements, mirrors, swaps, seconds } = place(squares, reorders);
  const keepsCorner = (turn) => transformSquare(A1, turn) === A1;
  const orders = new Set(mirrors.map((turn) => String(turned(squares, turn))));
  if (orders.size > 1 || (swaps && reorders.some(keepsCorner))) {
    throw new Error(`The pattern "${pattern}" is its own image in more than one way`);
  }
  const mirror = turned(squares, mirrors[0] ?? 0).map((square) => squares.indexOf(square));
  const rows = 3 ** squares.length;
  const symmetricRows = 3 ** mirror.filter((image, digit) => image >= digit).length;
  return {
    placements: placements.length,
    rows,
    foldedParts: swaps ? rows : ((rows + symmetricRows) / 2) * (byCorner ? 2 : 1),
    seconds,
    bytes: [squares.length, placements.length, Number(swaps), ...mirror, ...placements.flat()],
  };
}

/** AssemblyScript source. */
export function describeShape(shape) {
  const { size, width, hidden, byCorner = false, patterns } = shape;
  const narrowest = byCorner ? 32 : 16;
  if (!Number.isInteger(Math.log2(width)) || width < narrowest) {
    throw new Error(`The width must be a power of two from ${narrowest}, not ${width}`);
  }
  if (!(hidden > 0 && hidden % 16 === 0)) {
    throw new Error(`Hidden units must be a multiple of 16, not ${hidden}`);
  }
  const described = patterns.map((pattern) => describePattern(pattern, shape));
  const total = (name) => sum(described.map((pattern) => pattern[name]));
  // A quadrant's second corner is the opposite one.
  const seconds = [
    ...described.flatMap((each) => each.seconds),
    ...swizzleFor(CORNERS.toReversed()),
  ];
  return `
    export const BOARD_SIZE = ${size};
    export const WIDTH_BITS = ${Math.log2(width)};
    export const HIDDEN: usize = ${hidden};
    export const BY_CORNER = ${byCorner};
    export const PLACEMENTS = ${total('placements')};
    export const PATTERN_ROWS = ${total('rows')};
    export const FOLDED_PATTERN_PARTS = ${total('foldedParts')};
    export const PATTERNS: StaticArray<u8> = [${described.flatMap(({ bytes }) => bytes)}];
    export const SECOND_CORNERS: StaticArray<u8> = [${seconds}];
  `;
}
