// The evaluation one number at a time, from a shape and the bytes of its weights.
import { Game, parseSquare } from '../../src/rules/index.ts';
import { finalScore } from '../../src/rules/score.ts';
import { SYMMETRIES, transformSquare } from '../../src/rules/symmetry.ts';

const DISC = 16;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const upTo = (length) => Array.from({ length }, (_, at) => at);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const sorted = (squares) => squares.toSorted((a, b) => a - b);
const indexOf = (digits) => sum(digits.map((digit, at) => digit * 3 ** at));

/** How many rows each kind of fact has, in the table's order. */
const FACT_ROWS = {
  empties: 64,
  moves: 576,
  safe: 576,
  sole: 576,
  frontier: 576,
  holes: 64,
  quadrant: 1000,
};

/** A pattern's placements, and for each filling the row that it shares with its mirror image. */
function describePattern(pattern, size) {
  const squares = sorted(pattern.split(' ').map((name) => parseSquare(name, size)));
  const images = SYMMETRIES.map((turn) =>
    squares.map((square) => transformSquare(square, turn, size)),
  );
  const placements = [...new Map(images.map((image) => [String(sorted(image)), image])).values()];
  const mirror =
    images.find((image) => `${sorted(image)}` === `${squares}` && `${image}` !== `${squares}`) ??
    squares;
  const rowOf = [];
  let rows = 0;
  for (const index of upTo(3 ** squares.length)) {
    const image = indexOf(
      mirror.map((square) => Math.floor(index / 3 ** squares.indexOf(square)) % 3),
    );
    rowOf.push(image < index ? rowOf[image] : rows++);
  }
  return { placements, rowOf, rows };
}

/** Where the parts of the weights start. Those of a head count from its start. */
export function layoutOf({ size, width, hidden, patterns: names }) {
  const patterns = names.map((pattern) => describePattern(pattern, size));
  const heads = width * sum([...patterns.map(({ rows }) => rows), ...Object.values(FACT_ROWS)]);
  const hiddenBiases = 2 * width * hidden;
  const directWeights = hiddenBiases + 4 * hidden;
  const outputWeights = directWeights + 2 * width;
  const outputBias = outputWeights + 2 * hidden;
  return {
    patterns,
    heads,
    hiddenBiases,
    directWeights,
    outputWeights,
    outputBias,
    headBytes: outputBias + 32,
  };
}

/** For each kind of fact, the rows that a position picks. `cells` has X for the side to move. */
function factsOf(cells, size) {
  const all = upTo(cells.length);
  const apart = (a, b) => [
    Math.abs((a % size) - (b % size)),
    Math.abs(Math.floor(a / size) - Math.floor(b / size)),
  ];
  const touches = (square, others) =>
    others.some((other) => Math.max(...apart(square, other)) === 1);
  const holding = (letter) => all.filter((square) => cells[square] === letter);
  const both = (a, b) => a.filter((square) => b.includes(square));
  const without = (a, b) => a.filter((square) => !b.includes(square));
  const count = (squares, most) => Math.min(squares.length, most);
  const pair = (ours, theirs) => [24 * count(ours, 23) + count(theirs, 23)];

  const empty = holding('-');
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const [moves, replies] = ['X', 'O'].map((side) => movesOf(cells, side, size));
  const safe = all.filter((square) => !touches(square, both(corners, empty)));
  const holes = empty.filter((square) => !touches(square, empty));
  const frontier = (side) => empty.filter((square) => touches(square, holding(side)));
  return {
    empties: [empty.length],
    moves: pair(moves, replies),
    safe: pair(both(moves, safe), both(replies, safe)),
    sole: pair(without(both(moves, safe), replies), without(both(replies, safe), moves)),
    frontier: pair(frontier('X'), frontier('O')),
    holes: [
      16 * count(both(both(holes, moves), replies), 3) +
        4 * count(without(both(holes, moves), replies), 3) +
        count(without(both(holes, replies), moves), 3),
    ],
    quadrant: corners.map((corner) => {
      const within = (squares) =>
        squares.filter((square) => Math.max(...apart(square, corner)) < size / 2);
      const empties = count(within(empty), 8 + (within(empty).length % 2));
      const counts = 25 * empties + 5 * count(within(moves), 4) + count(within(replies), 4);
      return 4 * counts + 2 * Number(moves.includes(corner)) + Number(replies.includes(corner));
    }),
  };
}

function movesOf(cells, side, size) {
  const names = new Game(`${cells} ${side}`).legalMoves().filter((move) => move !== 'pass');
  return names.map((move) => parseSquare(move, size));
}

/** Returns a function from a position's text to its evaluation, in sixteenths of a disc. */
export function plainEvaluator(shape, weights) {
  const { size, width, hidden } = shape;
  const layout = layoutOf(shape);
  const bytes = new DataView(weights.buffer, weights.byteOffset);

  function rowsOf(cells) {
    const picked = [];
    let first = 0;
    for (const { placements, rowOf, rows } of layout.patterns) {
      for (const squares of placements) {
        picked.push(first + rowOf[indexOf(squares.map((square) => 'O-X'.indexOf(cells[square])))]);
      }
      first += rows;
    }
    for (const [kind, rows] of Object.entries(factsOf(cells, size))) {
      picked.push(...rows.map((row) => first + row));
      first += FACT_ROWS[kind];
    }
    return picked;
  }

  function estimate(cells) {
    const rows = rowsOf(cells);
    const sums = upTo(width).map((column) =>
      sum(rows.map((row) => bytes.getInt8(row * width + column))),
    );
    const squares = sums.map((value) => Math.round(Math.min(Math.abs(value), 2047) ** 2 / 128));
    const stage = Math.min(cells.split('-').length - 1, size * size - 4);
    const head = layout.heads + stage * layout.headBytes;
    const weight = (start, at) => bytes.getInt16(head + start + 2 * at, true);
    const bias = (start, at) => bytes.getInt32(head + start + 4 * at, true);
    const units = upTo(hidden).map((unit) => {
      const products = squares.map(
        (value, at) => value * weight(0, 2 * ((at >> 1) * hidden + unit) + (at & 1)),
      );
      return clamp(Math.floor((bias(layout.hiddenBiases, unit) + sum(products)) / 1024), 0, 32767);
    });
    const output =
      bias(layout.outputBias, 0) +
      sum(sums.map((value, at) => value * weight(layout.directWeights, at))) +
      sum(units.map((value, at) => value * weight(layout.outputWeights, at)));
    const bound = size * size * DISC - 1;
    return clamp(Math.floor(output / 512), -bound, bound);
  }

  const swapSides = (cells) => cells.replace(/[XO]/g, (letter) => (letter === 'X' ? 'O' : 'X'));
  return (position) => {
    const [written, side] = position.split(' ');
    const cells = side === 'X' ? written : swapSides(written);
    if (movesOf(cells, 'X', size).length > 0) return estimate(cells) + 0;
    if (movesOf(cells, 'O', size).length > 0) return 0 - estimate(swapSides(cells));
    const { board, turn } = new Game(position);
    return finalScore(board, turn) * DISC + 0;
  };
}
