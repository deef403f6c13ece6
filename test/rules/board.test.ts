import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLACK, Board, EMPTY, opponent, WALL, WHITE } from '../../src/index.ts';
import { finalScore, indexToPos, parsePosition } from '../../src/rules/index.ts';
import { perft } from '../../src/rules/perft.ts';

const cellsOf = (board) =>
  Array.from({ length: (board.size + 1) * (board.size + 2) + 1 }, (_, pos) => board.disc(pos));
const positionsOf = (board) =>
  Array.from({ length: board.size ** 2 }, (_, index) => indexToPos(board, index));
const squaresOf = (board) => positionsOf(board).map((pos) => board.disc(pos));

/** Any arrangement of discs, whether or not a game could reach it. */
const anySquares = fc
  .constantFrom(4, 6, 8, 12)
  .chain((size) =>
    fc.array(fc.constantFrom(EMPTY, BLACK, WHITE), { minLength: size ** 2, maxLength: size ** 2 }),
  );
const anyColor = fc.constantFrom(BLACK, WHITE);
const anyTries = fc.array(fc.tuple(anyColor, fc.nat(143)), { maxLength: 80, size: 'max' });

/** The rule on a plain grid with bounds checks: the squares that a move turns. */
function turnedOnGrid(squares, color, index) {
  const size = Math.sqrt(squares.length);
  const at = (x, y) => (x >= 0 && x < size && y >= 0 && y < size ? squares[y * size + x] : EMPTY);
  if (squares[index] !== EMPTY) return [];
  return [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].flatMap((dx) => {
      const run = [];
      let x = (index % size) + dx;
      let y = Math.floor(index / size) + dy;
      for (; at(x, y) === 3 - color; x += dx, y += dy) run.push(y * size + x);
      return at(x, y) === color ? run : [];
    }),
  );
}

describe('cells', () => {
  test('8×8 has the usual start inside its walls', () => {
    const board = new Board();
    expect([board.pos(0, 0), board.pos(7, 7)]).toEqual([10, 80]);
    expect(cellsOf(board).filter((cell) => cell === WALL)).toHaveLength(91 - 64);
    expect([40, 41, 49, 50].map((pos) => board.disc(pos))).toEqual([WHITE, BLACK, BLACK, WHITE]);
    expect([EMPTY, BLACK, WHITE].map((disc) => board.countDiscs(disc))).toEqual([60, 2, 2]);
  });

  test('every even size from 4 to 26 has four first moves, and x and y undo pos', () => {
    for (let size = 4; size <= 26; size += 2) {
      const board = new Board(size);
      expect(perft(board, BLACK, 1)).toBe(4);
      const indexes = positionsOf(board).map((pos) => board.y(pos) * size + board.x(pos));
      expect(indexes).toEqual([...indexes.keys()]);
    }
  });

  test.each([0, 2, 7, 28, -8, 8.5, Number.NaN, '8', null])('size %s is refused', (size) => {
    expect(() => new Board(size)).toThrow(RangeError);
  });

  test('from refuses a wrong count or a wall', () => {
    expect(() => Board.from(Array(63).fill(EMPTY))).toThrow(RangeError);
    expect(() => Board.from([WALL, ...Array(63).fill(EMPTY)])).toThrow(RangeError);
  });
});

describe('moves', () => {
  test('perft to depth 8', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => perft(new Board(), BLACK, depth));
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200, 55_092, 390_216]);
  });

  test('perfect play on 4×4 is −10 for Black', () => {
    const board = new Board(4);
    const squares = positionsOf(board);
    const minimax = (color) => {
      const other = opponent(color);
      if (!board.canPlay(color)) {
        return board.canPlay(other) ? -minimax(other) : finalScore(board, color);
      }
      let best = -Infinity;
      for (const pos of squares) {
        if (board.flip(color, pos) === 0) continue;
        best = Math.max(best, -minimax(other));
        board.unflip();
      }
      return best;
    };
    expect(minimax(BLACK)).toBe(-10);
  });

  test('every query and move agrees with the rule on a plain grid', () => {
    const property = fc.property(anySquares, anyColor, (squares, color) => {
      const board = Board.from(squares);
      const turns = squares.map((_, index) => turnedOnGrid(squares, color, index));
      expect(board.canPlay(color)).toBe(turns.some((turned) => turned.length > 0));
      positionsOf(board).forEach((pos, index) => {
        const count = turns[index].length;
        const after = squares.slice();
        for (const square of count > 0 ? [index, ...turns[index]] : []) after[square] = color;
        const answers = [board.canFlip(color, pos), board.countFlips(color, pos)];
        answers.push(board.flip(color, pos), squaresOf(board).join(), board.unflip());
        expect(answers).toEqual([count > 0, count, count, after.join(), count]);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('one move can turn 19 discs', () => {
    const rows = 'X--X--X- -O-O-O-- --OOO--- XOO-OOOX --OOO--- -O-O-O-- X--O--O- ---X---X';
    const { board } = parsePosition(`${rows} X`);
    expect(board.flip(BLACK, board.pos(3, 3))).toBe(19);
    expect(board.unflip()).toBe(19);
  });

  test.each([0, 9, 18, 90, 91, -1, 51.5, Number.NaN, Infinity, '51', undefined, 40, 10])(
    'position %s turns nothing',
    (pos) => {
      const board = new Board();
      expect([board.flip(BLACK, pos), board.canFlip(BLACK, pos)]).toEqual([0, false]);
      expect(cellsOf(board)).toEqual(cellsOf(new Board()));
      expect(board.unflip()).toBe(0);
    },
  );

  test.each([EMPTY, WALL, 3, '1', undefined])('colour %s is an error', (color) => {
    const board = new Board();
    for (const method of ['flip', 'canFlip', 'countFlips', 'canPlay', 'opponent']) {
      expect(() => board[method](color, 51)).toThrow(RangeError);
    }
    expect(cellsOf(board)).toEqual(cellsOf(new Board()));
  });
});

describe('history', () => {
  /** Tries the moves, and returns the count of each that was legal with the cells before it. */
  const tryMoves = (board, tries) =>
    tries.flatMap(([color, index]) => {
      const before = cellsOf(board);
      const turned = board.flip(color, indexToPos(board, index % board.size ** 2));
      return turned > 0 ? [{ turned, before }] : [];
    });

  const expectUndone = (board, played, recolor = (cell) => cell) => {
    for (const { turned, before } of played.toReversed()) {
      expect([board.unflip(), cellsOf(board).join()]).toEqual([turned, before.map(recolor).join()]);
    }
    expect(board.unflip()).toBe(0);
  };

  test('any run of flips is undone exactly, on the board and on its clone', () => {
    const property = fc.property(anySquares, anyTries, (squares, tries) => {
      const board = Board.from(squares);
      const played = tryMoves(board, tries);
      const copy = board.clone();
      expectUndone(board, played);
      tryMoves(board, tries.toReversed());
      expectUndone(copy, played);
    });
    fc.assert(property, { seed: 2 });
  });

  test('reverse swaps the colours in the history too', () => {
    const property = fc.property(anySquares, anyTries, (squares, tries) => {
      const board = Board.from(squares);
      const played = tryMoves(board, tries);
      board.reverse();
      expectUndone(board, played, (cell) => (cell > 0 ? opponent(cell) : cell));
    });
    fc.assert(property, { seed: 3 });
  });

  test('a whole greedy game on 26×26 is undone', () => {
    const board = new Board(26);
    const squares = positionsOf(board);
    let moves = 0;
    for (let color = BLACK; board.canPlay(BLACK) || board.canPlay(WHITE); color = opponent(color)) {
      const counts = squares.map((pos) => board.countFlips(color, pos));
      if (board.flip(color, squares[counts.indexOf(Math.max(...counts))]) > 0) moves++;
    }
    expect(moves).toBeGreaterThan(600);
    while (board.unflip() > 0) moves--;
    expect([moves, cellsOf(board)]).toEqual([0, cellsOf(new Board(26))]);
  });

  test('clear restores the start and forgets the moves', () => {
    const board = new Board();
    expect(board.flip(BLACK, board.pos(5, 4))).toBe(1);
    board.clear();
    expect([board.unflip(), cellsOf(board)]).toEqual([0, cellsOf(new Board())]);
  });
});

test('setUp replaces the discs and the history, or throws and changes nothing', () => {
  const board = new Board(4);
  board.flip(BLACK, board.pos(1, 0));
  const cells = Array(16).fill(WHITE);
  expect(() => board.setUp(cells.slice(1))).toThrow(RangeError);
  expect(() => board.setUp(cells.with(15, WALL))).toThrow(RangeError);
  expect([board.countDiscs(BLACK), board.countDiscs(WHITE)]).toEqual([4, 1]);
  board.setUp(cells);
  expect([board.countDiscs(WHITE), board.unflip()]).toEqual([16, 0]);
});
