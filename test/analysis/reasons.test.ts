import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findReasons } from '../../src/analysis/coach/reasons/find.ts';
import { describeReason } from '../../src/analysis/report/reasons.ts';
import { EMPTY, Game, indexToPos, opponent, parseSquare, WALL } from '../../src/rules/index.ts';
import { playChoices } from '../support/games.ts';

/** Each kind's statement, checked on `Board` alone, without the code that found it. */
function checksFor(position, playedLine, bestLine) {
  const { board: before, turn: mover, size } = new Game(position);
  const other = opponent(mover);
  const posOf = (square) => indexToPos(before, parseSquare(square, size));
  const all = Array.from({ length: size * size }, (_, i) => indexToPos(before, i));
  const corners = [0, size - 1].flatMap((x) => [0, size - 1].map((y) => before.pos(x, y)));
  const around = (pos) => [1, size, size + 1, size + 2].flatMap((step) => [pos - step, pos + step]);
  const sideOf = (turn) => (turn % 2 === 0 ? mover : other);
  const after = (line) => {
    const board = before.clone();
    for (const [turn, move] of line.entries()) {
      if (move === 'pass') expect(board.canPlay(sideOf(turn))).toBe(false);
      else expect(board.flip(sideOf(turn), posOf(move))).toBeGreaterThan(0);
    }
    return board;
  };
  const ends = (line, side, move) =>
    expect([sideOf(line.length - 1), line.at(-1)]).toEqual([side, move]);
  const lacks = (line, side, move) =>
    expect(line.filter((_, turn) => sideOf(turn) === side)).not.toContain(move);
  const mobility = (line, side) => {
    const board = after(line);
    return all.filter((pos) => board.canFlip(side, pos)).length;
  };
  const frontier = (move) => {
    const board = after([move]);
    const turned = all.filter((pos) => before.disc(pos) === other && board.disc(pos) === mover);
    return turned.filter((pos) => around(pos).some((near) => board.disc(near) === EMPTY));
  };
  const anchored = (line, side) => {
    const [board, found] = [after(line), new Set()];
    for (const corner of corners) {
      for (const step of [1, -1, size + 1, -size - 1]) {
        for (let pos = corner; board.disc(pos) === side; pos += step) found.add(pos);
      }
    }
    return found;
  };
  const walls = (pos) => around(pos).filter((near) => before.disc(near) === WALL).length;
  const beside =
    (wallCount) =>
    ({ corner }) => {
      expect([corners.includes(posOf(corner)), before.disc(posOf(corner))]).toEqual([true, EMPTY]);
      expect(around(posOf(corner))).toContain(posOf(playedLine[0]));
      expect(around(posOf(corner))).not.toContain(posOf(bestLine[0]));
      expect(walls(posOf(playedLine[0]))).toBe(wallCount);
    };
  const stable = (side) => (reason) => {
    const [played, best] = [reason.line, reason.bestLine].map((line) => anchored(line, side));
    expect([reason.played, reason.best]).toEqual([played.size, best.size]);
    expect(new Set(reason.squares.map(posOf))).toEqual(side === other ? played : best);
    expect(played.size > best.size).toBe(side === other);
  };
  const fills = (line, side, squares) => {
    expect(line).toEqual(expect.arrayContaining(squares));
    expect([sideOf(line.length - 1), squares.includes(line.at(-1))]).toEqual([side, true]);
  };

  const kinds = {
    corner({ square, line }) {
      expect(corners).toContain(posOf(square));
      ends(line, other, square);
      lacks(bestLine, other, square);
    },
    missedCorner({ square, bestLine: line }) {
      expect(corners).toContain(posOf(square));
      ends(line, mover, square);
      lacks(playedLine, mover, square);
    },
    xSquare: beside(0),
    cSquare: beside(3),
    mobility({ played, best }) {
      expect([played, best]).toEqual(
        [playedLine, bestLine].map(([move]) => mobility([move], other)),
      );
      expect(played).toBeGreaterThan(best);
    },
    fewMoves(reason) {
      const counts = [reason.line, reason.bestLine].map((line) => mobility(line, mover));
      expect([reason.played, reason.best, reason.line.length]).toEqual([...counts, 2]);
      expect(reason.played).toBeLessThan(reason.best);
    },
    frontier({ played, best, squares }) {
      expect(squares.map(posOf)).toEqual(frontier(playedLine[0]));
      expect([played, best]).toEqual([squares.length, frontier(bestLine[0]).length]);
      expect(played).toBeGreaterThan(best);
    },
    wedge({ square, line }) {
      ends(line, other, square);
      const [board, pos] = [after(line), posOf(square)];
      const step = board.disc(pos - 1) === WALL || board.disc(pos + 1) === WALL ? size + 1 : 1;
      expect([walls(pos), board.disc(pos - step), board.disc(pos + step)]).toEqual([
        3,
        mover,
        mover,
      ]);
    },
    stable: stable(other),
    missedStable: stable(mover),
    parity(reason) {
      const region = reason.squares.map(posOf);
      const touched = region.flatMap(around).filter((pos) => before.disc(pos) === EMPTY);
      expect(new Set(touched)).toEqual(new Set(region));
      fills(reason.line, other, reason.squares);
      fills(reason.bestLine, mover, reason.squares);
    },
    pass({ line }) {
      ends(line, mover, 'pass');
      lacks(bestLine, mover, 'pass');
    },
    wipeout: ({ line }) => expect(after(line).countDiscs(mover)).toBe(0),
    missedWipeout: (reason) => expect(after(reason.bestLine).countDiscs(other)).toBe(0),
  };
  const check = (reason) => {
    for (const [line, [first]] of [
      [reason.line, playedLine],
      [reason.bestLine, bestLine],
    ]) {
      if (line) expect([line[0], after(line).size]).toEqual([first, size]);
    }
    kinds[reason.kind](reason);
    expect(describeReason(reason, 'White')).toMatch(/^(?!.*undefined)[a-z].{10,75}$/);
  };
  return { check, kinds: Object.keys(kinds) };
}

test('every value of every kind of reason is true on the board, on boards of several sizes', () => {
  const picks = (least, most) =>
    fc.array(fc.nat(1000), { minLength: least, maxLength: most, size: 'max' });
  const lineOf = (position, choices) =>
    playChoices(new Game(position), choices).history.map(({ move }) => move);
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(4, 6, 8, 10),
      picks(96, 96),
      fc.nat(100),
      picks(1, 14),
      picks(1, 14),
      (size, opening, progress, ...choices) => {
        const length = Math.floor(((size * size - 5) * progress) / 100);
        const { position } = playChoices(new Game(size), opening.slice(0, length));
        const [played, best] = choices.map((line) => lineOf(position, line));
        if (played[0] === best[0]) return;
        const { check } = checksFor(position, played, best);
        for (const reason of findReasons(position, played, best)) {
          check(reason);
          seen.add(reason.kind);
        }
      },
    ),
    { seed: 16, numRuns: 1200 },
  );
  const { kinds } = checksFor(new Game().position, [], []);
  expect(kinds.filter((kind) => !seen.has(kind) && !/wipeout/i.test(kind))).toEqual([]);
});

test('names a wipe-out, allowed or missed', () => {
  const cases = [
    ['f5d6c5f6e7f4g5', ['e6', 'e3'], ['d7'], 'wipeout'],
    ['f5d6c5f6e7f4g5e6', ['g3'], ['e3'], 'missedWipeout'],
  ];
  for (const [moves, played, best, kind] of cases) {
    const { position } = Game.fromTranscript(moves);
    const [reason] = findReasons(position, played, best);
    expect(reason.kind).toBe(kind);
    checksFor(position, played, best).check(reason);
  }
});

test('a line is no reason against itself', () => {
  const game = playChoices(new Game(), Array(40).fill(3));
  const line = playChoices(new Game(game.position), Array(30).fill(2)).history.map(
    ({ move }) => move,
  );
  expect(line).toEqual(expect.arrayContaining([expect.stringMatching(/^[ah][18]$/)]));
  expect(findReasons(game.position, line, line)).toEqual([]);
});
