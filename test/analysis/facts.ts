import { expect } from 'vitest';
import { EMPTY, Game, indexToPos, opponent, parseSquare, WALL } from '../../src/rules/index.ts';

/** Each kind's statement, checked on `Board` alone, without the code that found it. */
export function checksFor(position, playedLine, bestLine) {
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
  const at = (line, square) => after(line).disc(posOf(square));
  const canPlay = (line, side, square) => after(line).canFlip(side, posOf(square));
  const legal = (line, side) => {
    const board = after(line);
    return all.filter((pos) => board.canFlip(side, pos));
  };
  /** The discs that a line's last move turns, and the empty squares beside them. */
  const opened = (line) => {
    const [was, is] = [after(line.slice(0, -1)), after(line)];
    const turned = all.filter((pos) => was.disc(pos) !== EMPTY && was.disc(pos) !== is.disc(pos));
    return {
      turned,
      empties: new Set(turned.flatMap(around).filter((pos) => is.disc(pos) === EMPTY)),
    };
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

  const same = (squares, cells) => expect(new Set(squares.map(posOf))).toEqual(new Set(cells));
  const region = (squares, parity?) => {
    const cells = squares.map(posOf);
    const touched = cells.flatMap(around).filter((pos) => before.disc(pos) === EMPTY);
    same(squares, [cells[0], ...touched]);
    if (parity !== undefined) expect(squares.length % 2).toBe(parity);
  };
  /** The cells from one, by a step, up to the wall. */
  const ray = (pos, step) => (before.disc(pos) === WALL ? [] : [pos, ...ray(pos + step, step)]);
  const edgeOf = (pos) => {
    const step = before.disc(pos - 1) === WALL || before.disc(pos + 1) === WALL ? size + 1 : 1;
    expect(walls(pos)).toBe(3);
    return { step, cells: [...ray(pos, -step), ...ray(pos + step, step)] };
  };
  const cornerBy = (line, pos) =>
    corners.find((corner) => around(pos).includes(corner) && after(line).disc(corner) === EMPTY);
  /** One count at the end of both lines. `sign` is that of `played` less `best`. */
  const counts = (count, sign) => (fact) => {
    const { line = playedLine.slice(0, 1), bestLine: better = bestLine.slice(0, 1) } = fact;
    expect([fact.played, fact.best]).toEqual([count(line), count(better)]);
    expect(Math.sign(fact.played - fact.best)).toBe(sign);
  };
  const moves = (side, sign) =>
    counts((line) => {
      expect(sideOf(line.length)).toBe(side);
      return legal(line, side).length;
    }, sign);
  const wall = (line) => {
    const board = after(line);
    const isOpen = (pos) => around(pos).some((near) => board.disc(near) === EMPTY);
    return all.filter((pos) => board.disc(pos) === mover && isOpen(pos));
  };
  const finalDiscs = counts((line) => {
    expect([legal(line, mover), legal(line, other)]).toEqual([[], []]);
    return after(line).countDiscs(mover);
  }, -1);
  const openings = counts((line) => opened(line).empties.size, 1);
  const isQuiet = (line) => opened(line).empties.size <= 2 && !cornerBy(line, posOf(line.at(-1)));

  /** What one side does with the last move of a line: a reason if the opponent, a merit if the mover. */
  const tactics = {
    corner({ square }, _, side) {
      expect(corners).toContain(posOf(square));
      lacks(side === other ? bestLine : playedLine, side, square);
    },
    wedge({ square }, line, side) {
      const [pos, board] = [posOf(square), after(line)];
      const { step } = edgeOf(pos);
      expect([board.disc(pos - step), board.disc(pos + step)]).toEqual(
        Array(2).fill(opponent(side)),
      );
    },
    diagonal({ square, squares }, line, side) {
      const corner = cornerBy(line, posOf(square));
      const cells = ray(corner, posOf(square) - corner);
      expect(walls(posOf(square))).toBe(0);
      same(
        squares,
        cells.filter((pos) => after(line).disc(pos) !== EMPTY),
      );
      expect(squares.map((disc) => at(line, disc))).toEqual(squares.map(() => side));
      expect(legal(line, opponent(side))).not.toContain(corner);
    },
    unbalancedEdge({ square, squares }, line, side) {
      const { cells } = edgeOf(posOf(squares[0]));
      const gaps = cells.filter((pos) => !squares.map(posOf).includes(pos));
      expect(gaps.map((pos) => after(line).disc(pos))).toEqual([EMPTY, EMPTY, EMPTY]);
      expect(gaps.filter((pos) => around(posOf(square)).includes(pos))).toHaveLength(2);
      expect(squares.map((disc) => at(line, disc))).toEqual(squares.map(() => opponent(side)));
    },
    tempo({ square, squares }, line, side) {
      const { cells } = edgeOf(posOf(square));
      same(
        squares,
        cells.filter((pos) => after(line).disc(pos) !== EMPTY),
      );
      expect(legal(line, opponent(side)).filter((pos) => cells.includes(pos))).toEqual([]);
    },
    noSafeMove({ squares }, line, side) {
      same(squares, legal(line, opponent(side)));
      expect(squares.map((move) => cornerBy(line, posOf(move)))).not.toContain(undefined);
    },
  };
  const by = (side, tactic) => (fact) => {
    const line = side === other ? fact.line : fact.bestLine;
    ends(line, side, fact.square);
    tactic(fact, line, side);
  };
  const [[played], [best]] = [playedLine, bestLine];
  const wipesOut = (fact) => expect(after(fact.bestLine).countDiscs(other)).toBe(0);

  const kinds = {
    ...Object.fromEntries(
      Object.entries(tactics).map(([kind, tactic]) => [kind, by(other, tactic)]),
    ),
    missedCorner: by(mover, tactics.corner),
    takesCorner: by(mover, tactics.corner),
    wedges: by(mover, tactics.wedge),
    takesDiagonal: by(mover, tactics.diagonal),
    attacksEdge: by(mover, tactics.unbalancedEdge),
    gainsTempo: by(mover, tactics.tempo),
    squeezes: by(mover, tactics.noSafeMove),
    xSquare: beside(0),
    cSquare: beside(3),
    quietTaken: by(other, ({ square }) => expect([square, isQuiet([best])]).toEqual([best, true])),
    quietGiven: by(other, ({ square }, line) => {
      const isThereAnyway = canPlay([best], other, square) && isQuiet([best, square]);
      expect([isQuiet(line), isThereAnyway]).toEqual([true, false]);
    }),
    missedQuiet(fact) {
      openings(fact);
      same(fact.squares, opened([played]).empties);
      expect(isQuiet([best])).toBe(true);
    },
    quiet(fact) {
      openings(fact);
      same(fact.squares, opened([best]).turned);
    },
    access: by(other, ({ square }) =>
      expect([canPlay([], other, square), canPlay([best], other, square)]).toEqual([false, false]),
    ),
    denies: ({ square }) =>
      expect([[], [played], [best]].map((line) => canPlay(line, other, square))).toEqual([
        true,
        true,
        false,
      ]),
    takesFirst: ({ square }) => expect([best, playedLine[1]]).toEqual([square, square]),
    gainsAccess: by(mover, ({ square }) =>
      expect([[], [played], [best]].map((line) => canPlay(line, mover, square))).toEqual([
        false,
        false,
        true,
      ]),
    ),
    mobility: moves(other, 1),
    limitsMoves: moves(other, 1),
    moreMoves: moves(other, 1),
    fewMoves: moves(mover, -1),
    keepsMoves: moves(mover, -1),
    frontier(fact) {
      counts(([move]) => frontier(move).length, 1)(fact);
      same(fact.squares, frontier(played));
    },
    wall(fact) {
      counts((line) => wall(line).length, 1)(fact);
      same(fact.squares, wall(fact.line));
    },
    stable: stable(other),
    missedStable: stable(mover),
    gainsStable: stable(mover),
    parity(fact) {
      region(fact.squares);
      fills(fact.line, other, fact.squares);
      fills(fact.bestLine, mover, fact.squares);
    },
    lastMove(fact) {
      region(fact.squares);
      fills(fact.bestLine, mover, fact.squares);
    },
    evenRegion({ squares }) {
      region(squares, 0);
      expect(squares).toContain(played);
    },
    oddRegion({ squares }) {
      region(squares, 1);
      expect(squares).toContain(best);
    },
    pass({ line }) {
      ends(line, mover, 'pass');
      lacks(bestLine, mover, 'pass');
    },
    forcesPass(fact) {
      ends(fact.bestLine, other, 'pass');
      lacks(playedLine, other, 'pass');
    },
    count: finalDiscs,
    endsWith: finalDiscs,
    reply: ({ line }) => expect(line).toEqual(playedLine.slice(0, 2)),
    wipeout: ({ line }) => expect(after(line).countDiscs(mover)).toBe(0),
    missedWipeout: wipesOut,
    takesAll: wipesOut,
  };
  const check = (fact) => {
    if (fact.line) expect([fact.line[0], after(fact.line).size]).toEqual([played, size]);
    if (fact.bestLine) expect([fact.bestLine[0], after(fact.bestLine).size]).toEqual([best, size]);
    kinds[fact.kind](fact);
  };
  return { check, kinds: Object.keys(kinds) };
}
