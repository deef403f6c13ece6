// The patterns of the model's own small evaluation. They are laid out on 8×8. Any other board is
// seen as 8×8 too, through the three lines nearest each edge and two from the middle.
import { parseSquare, SYMMETRIES, transformSquare } from '../rules/index.ts';

const SHAPES = [
  'a1 b1 c1 d1 e1 f1 g1 h1 b2 g2',
  'a1 b1 c1 a2 b2 c2 a3 b3 c3',
  'a2 b2 c2 d2 e2 f2 g2 h2',
  'a3 b3 c3 d3 e3 f3 g3 h3',
  'a4 b4 c4 d4 e4 f4 g4 h4',
  'a1 b2 c3 d4 e5 f6 g7 h8',
  'b1 c2 d3 e4 f5 g6 h7',
  'c1 d2 e3 f4 g5 h6',
  'd1 e2 f3 g4 h5',
].map((shape) => shape.split(' ').map((name) => parseSquare(name) as number));

/** Each stage of the game has its own table of values. */
export const STAGES = 4;
/** A value of 1 in a table is a quarter of a disc. */
export const DISC = 4;

/** One place on the board where a shape lies. */
interface Pattern {
  /** Each counts 1 for the mover's disc or -1 for the opponent's, times a rising power of 3. */
  readonly squares: readonly number[];
  /** The entry of the table for all squares empty, to which that sum is added. */
  readonly middle: number;
}

function imagesOf(shape: readonly number[]): number[][] {
  return SYMMETRIES.map((symmetry) => shape.map((square) => transformSquare(square, symmetry)));
}

function coverOf(squares: readonly number[]): string {
  return [...squares].sort().join();
}

/** Where each shape's values start in a table, and last where they all end. */
const STARTS = [0];
for (const [i, { length }] of SHAPES.entries()) STARTS.push(STARTS[i] + 3 ** length);

/** The number of values in one stage's table. */
export const TABLE_SIZE = STARTS[SHAPES.length];

export const PATTERNS: readonly Pattern[] = SHAPES.flatMap((shape, i) => {
  const distinct = new Map(imagesOf(shape).map((squares) => [coverOf(squares), squares]));
  const middle = STARTS[i] + (3 ** shape.length - 1) / 2;
  return [...distinct.values()].map((squares) => ({ squares, middle }));
});

/** For each entry of a table, the lower of itself and its mirror image, whose value it shares. */
export function sharedEntries(): Int32Array {
  const shared = new Int32Array(TABLE_SIZE);
  for (const [i, shape] of SHAPES.entries()) {
    const mirror = imagesOf(shape).find(
      (image) => coverOf(image) === coverOf(shape) && image.join() !== shape.join(),
    ) as number[];
    const powers = mirror.map((square) => 3 ** shape.indexOf(square));
    for (let entry = 0; entry < 3 ** shape.length; entry++) {
      let mirrored = 0;
      for (let place = 0, rest = entry; rest > 0; place++, rest = Math.floor(rest / 3)) {
        mirrored += (rest % 3) * powers[place];
      }
      shared[STARTS[i] + entry] = STARTS[i] + Math.min(entry, mirrored);
    }
  }
  return shared;
}

/** The eight rows or columns through which a board is seen. `middle` picks the fourth and fifth. */
export function viewLines(size: number, middle = size / 2 - 1): number[] {
  const half = [0, 1, 2].map((line) => Math.min(line, size / 2 - 1));
  const far = half.map((line) => size - 1 - line).reverse();
  return [...half, middle, middle + 1, ...far];
}

/** The empty squares that an 8×8 board has at the same point of its game. The last 12 are real. */
export function emptiesOnEight(size: number, empties: number): number {
  const real = Math.min(12, size ** 2 / 4);
  if (empties <= real) return empties;
  return Math.min(60, Math.round(real + ((empties - real) * (60 - real)) / (size ** 2 - 4 - real)));
}

/** Where the table for this point of the game starts. */
export function tableStart(size: number, empties: number): number {
  return TABLE_SIZE * Math.min(Math.floor(emptiesOnEight(size, empties) / 12), STAGES - 1);
}
