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

/** How many rows each kind of fact about the board has, in the table's order. */
const FACT_ROWS = { empties: 64, moves: 576, safe: 576, sole: 576, frontier: 576, holes: 64 };
const QUADRANT_ROWS = 1000;
const ROTATIONS = [0, 3, 5, 6];

/** For each filling of `squares`, the index of what a symmetry makes of it. */
function imagesOf(squares, turn, size) {
  const places = squares.map((square) => squares.indexOf(transformSquare(square, turn, size)));
  return upTo(3 ** squares.length).map((index) =>
    indexOf(places.map((place) => Math.floor(index / 3 ** place) % 3)),
  );
}

/**
 * A pattern's placements, each with the corners that its row's parts go to, and for each filling
 * those parts, which it shares with its mirror image.
 */
function describePattern(pattern, { size, byCorner }) {
  const squares = sorted(pattern.split(' ').map((name) => parseSquare(name, size)));
  const turned = (some, turn) => some.map((square) => transformSquare(square, turn, size));
  const setOf = (turn) => String(sorted(turned(squares, turn)));
  const own = SYMMETRIES.filter((turn) => setOf(turn) === setOf(0));
  const swap = byCorner ? own.find((turn) => turned([0], turn)[0] !== 0) : undefined;
  const mirror = swap ?? own.find((turn) => `${turned(squares, turn)}` !== `${squares}`) ?? 0;

  const hasReflection = own.some((turn) => !ROTATIONS.includes(turn));
  const distinct = [...new Map(SYMMETRIES.map((turn) => [setOf(turn), turn])).values()];
  const turns = !byCorner ? distinct : hasReflection ? ROTATIONS : SYMMETRIES;
  const second = swap ? turned([0], swap)[0] : hasReflection ? size * size - 1 : size - 1;
  const placements = turns.map((turn) => ({
    squares: turned(squares, turn),
    corners: byCorner ? turned([0, second], turn) : [undefined],
  }));

  const partsOf = [];
  let parts = 0;
  for (const [index, image] of imagesOf(squares, mirror, size).entries()) {
    if (swap) partsOf.push([parts++, image]);
    else partsOf.push(image < index ? partsOf[image] : placements[0].corners.map(() => parts++));
  }
  return { placements, partsOf, parts };
}

/** Where the parts of the weights start. Those of a head count from its start. */
export function layoutOf(shape) {
  const { width, hidden, byCorner } = shape;
  const partWidth = byCorner ? width / 2 : width;
  const patterns = shape.patterns.map((pattern) => describePattern(pattern, shape));
  const parts = sum([...patterns.map((each) => each.parts), ...Object.values(FACT_ROWS)]);
  const hiddenBiases = 2 * width * hidden;
  const directWeights = hiddenBiases + 4 * hidden;
  const outputWeights = directWeights + 2 * (byCorner ? partWidth + width : width);
  const outputBias = outputWeights + 2 * hidden;
  return {
    patterns,
    partWidth,
    heads: partWidth * parts + width * QUADRANT_ROWS,
    hiddenBiases,
    directWeights,
    outputWeights,
    outputBias,
    headBytes: outputBias + 32,
  };
}

const cornersOf = (size) => [0, size - 1, size * (size - 1), size * size - 1];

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
  const corners = cornersOf(size);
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
  const { size, hidden, byCorner } = shape;
  /** What stands for 1.0 in a row. */
  const one = byCorner ? 256 : 128;
  const layout = layoutOf(shape);
  const bytes = new DataView(weights.buffer, weights.byteOffset);

  /** The parts that a position picks, each with its corner, or none for the whole board. */
  function partsOf(cells) {
    const picked = [];
    let first = 0;
    const pick = (parts, corners) =>
      picked.push(...corners.map((corner, at) => ({ part: first + parts[at], corner })));
    for (const pattern of layout.patterns) {
      for (const { squares, corners } of pattern.placements) {
        const index = indexOf(squares.map((square) => 'O-X'.indexOf(cells[square])));
        pick(pattern.partsOf[index], corners);
      }
      first += pattern.parts;
    }
    const { quadrant, ...ofBoard } = factsOf(cells, size);
    for (const [kind, rows] of Object.entries(ofBoard)) {
      pick(rows, [undefined]);
      first += FACT_ROWS[kind];
    }
    for (const [at, corner] of cornersOf(size).entries()) {
      const row = quadrant[at];
      if (byCorner) pick([2 * row, 2 * row + 1], [corner, size * size - 1 - corner]);
      else pick([row], [undefined]);
    }
    return picked;
  }

  /** What goes straight to the output, and what goes to the hidden layer. */
  function inputsOf(cells) {
    const picked = partsOf(cells);
    const columns = upTo(layout.partWidth);
    const sumFor = (wanted) => {
      const parts = picked.filter(({ corner }) => corner === undefined || corner === wanted);
      return columns.map((column) =>
        sum(parts.map(({ part }) => bytes.getInt8(part * layout.partWidth + column))),
      );
    };
    const square = (value) => Math.round(Math.min(Math.abs(value), 2047) ** 2 / one);
    if (!byCorner) return { direct: sumFor(), squares: sumFor().map(square) };

    const sums = cornersOf(size).map(sumFor);
    const across = (change) =>
      columns.map((column) => sum(sums.map((each) => change(each[column]))));
    const total = across((value) => value).map((value) => Math.floor(value / 2));
    const squares = [...total.map(square), ...across(square).map((each) => Math.min(each, 32767))];
    return { direct: [...total, ...squares], squares };
  }

  function estimate(cells) {
    const { direct, squares } = inputsOf(cells);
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
      sum(direct.map((value, at) => value * weight(layout.directWeights, at))) +
      sum(units.map((value, at) => value * weight(layout.outputWeights, at)));
    const bound = size * size * DISC - 1;
    return clamp(Math.floor(output / (4 * one)), -bound, bound);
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
