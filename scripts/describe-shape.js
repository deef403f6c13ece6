// Turns a network's shape into the constants that kernel/description.d.ts declares.
import { bitOf } from '../dist/engine/worker/bitboards.js';
import { parseSquare } from '../dist/rules/square.js';
import { SYMMETRIES, transformSquare } from '../dist/rules/symmetry.js';

/** An index of more squares would overflow its 16-bit lane. */
const MOST_SQUARES = 10;

const ascending = (a, b) => a - b;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const asSet = (squares) => String(squares.toSorted(ascending));

function parseBit(name, size) {
  const square = parseSquare(name, size);
  if (square === undefined) throw new Error(`A pattern has ${name}, which is not on the board`);
  return bitOf(square, size);
}

function describePattern(pattern, size) {
  const squares = [...new Set(pattern.split(' ').map((name) => parseBit(name, size)))].sort(
    ascending,
  );
  if (squares.length > MOST_SQUARES) {
    throw new Error(`The pattern "${pattern}" has more than ${MOST_SQUARES} squares`);
  }
  const images = SYMMETRIES.map((turn) => squares.map((square) => transformSquare(square, turn)));
  const placements = images.filter(
    (image, at) => images.findIndex((other) => asSet(other) === asSet(image)) === at,
  );
  const mirrors = images.filter(
    (image) => asSet(image) === asSet(squares) && String(image) !== String(squares),
  );
  if (new Set(mirrors.map(String)).size > 1) {
    throw new Error(`The pattern "${pattern}" is its own image in more than one way`);
  }
  const mirror = (mirrors[0] ?? squares).map((square) => squares.indexOf(square));
  const rows = 3 ** squares.length;
  const symmetricRows = 3 ** mirror.filter((image, digit) => image >= digit).length;
  return {
    placements: placements.length,
    rows,
    foldedRows: (rows + symmetricRows) / 2,
    bytes: [squares.length, placements.length, ...mirror, ...placements.flat()],
  };
}

/** AssemblyScript source. */
export function describeShape({ size, width, hidden, patterns }) {
  if (!Number.isInteger(Math.log2(width)) || width < 16) {
    throw new Error(`The width must be a power of two from 16, not ${width}`);
  }
  if (!(hidden > 0 && hidden % 16 === 0)) {
    throw new Error(`Hidden units must be a multiple of 16, not ${hidden}`);
  }
  const described = patterns.map((pattern) => describePattern(pattern, size));
  const total = (name) => sum(described.map((pattern) => pattern[name]));
  return `
    export const BOARD_SIZE = ${size};
    export const WIDTH_BITS = ${Math.log2(width)};
    export const HIDDEN: usize = ${hidden};
    export const PLACEMENTS = ${total('placements')};
    export const PATTERN_ROWS = ${total('rows')};
    export const FOLDED_PATTERN_ROWS = ${total('foldedRows')};
    export const PATTERNS: StaticArray<u8> = [${described.flatMap(({ bytes }) => bytes)}];
  `;
}
