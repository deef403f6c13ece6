import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squaresOf } from '../../src/engine/kernel/bitboards.ts';
import { Game, makeSquare, parseSquare } from '../../src/rules/index.ts';
import { choices } from '../support/games.ts';
import { anyPosition, bitsOf, gameAfter, loadKernel } from './support.ts';

const { kernel, memory } = await loadKernel();
const RUNS = { seed: 1, numRuns: 400 };

/** The squares that `Board` turns for Black's move, or none if it is illegal. */
function turnedBy(position, square) {
  const game = new Game(position);
  if (!game.legalMoves().includes(makeSquare(square))) return [];
  game.play(makeSquare(square));
  const after = game.position;
  return [...position.slice(0, 64)].flatMap((cell, at) =>
    cell === 'O' && after[at] === 'X' ? at : [],
  );
}

test.each(['scalarMoves', 'vectorMoves', 'legalMoves'])('%s finds the moves of Board', (name) => {
  const property = fc.property(anyPosition, (position) => {
    const expected = new Game(position).legalMoves().flatMap((move) => parseSquare(move) ?? []);
    expect(squaresOf(kernel[name](...bitsOf(position)))).toEqual(expected);
  });
  fc.assert(property, RUNS);
});

test('the scalar and SIMD flips turn what Board turns, on every empty square', () => {
  const property = fc.property(anyPosition, (position) => {
    const [own, opponent] = bitsOf(position);
    for (const square of squaresOf(~(own | opponent))) {
      const flips = kernel.scalarFlips(own, opponent, square);
      expect(squaresOf(flips)).toEqual(turnedBy(position, square));
      expect(kernel.vectorFlips(own, opponent, square)).toBe(flips);
      expect(kernel.flipsAt(own, opponent, square)).toBe(flips);
    }
  });
  fc.assert(property, RUNS);
});

test.each([2, 4])('squares with at most %i neighbours are those that counting finds', (most) => {
  const touch = (a, b) =>
    Math.max(Math.abs((a & 7) - (b & 7)), Math.abs((a >> 3) - (b >> 3))) === 1;
  const property = fc.property(anyPosition, (position) => {
    const bits = ~bitsOf(position)[1];
    const squares = squaresOf(bits);
    const expected = squares.filter((a) => squares.filter((b) => touch(a, b)).length <= most);
    expect(squaresOf(kernel.touchingAtMost(bits, most) & bits)).toEqual(expected);
  });
  fc.assert(property, RUNS);
});

test("the count of the last move's flips is the number that turn, for each side", () => {
  const property = fc.property(anyPosition, (position) => {
    for (let square = 0; square < 64; square++) {
      const hole = ~(1n << BigInt(square));
      const own = bitsOf(position)[0] & hole;
      const turned = (mover) => squaresOf(kernel.scalarFlips(mover, ~mover & hole, square)).length;
      const both = (turned(own) << kernel.LAST_FLIP_BITS.value) + turned(~own & hole);
      expect(kernel.countLastFlips(own, square)).toBe(both);
    }
  });
  fc.assert(property, RUNS);
});

test('the discs in sight past every gap give the flips of a move', () => {
  const property = fc.property(anyPosition, (position) => {
    const [own, opponent] = bitsOf(position);
    const gaps = squaresOf(~(own | opponent));
    for (const square of gaps) {
      const seen = gaps.reduce((discs, gap) => discs & kernel.inSight(square, gap), own);
      expect(kernel.lateFlips(seen, square)).toBe(kernel.scalarFlips(own, opponent, square));
    }
  });
  fc.assert(property, RUNS);
});

test('a stable disc never turns', () => {
  let found = 0;
  const property = fc.property(gameAfter(35, 56), choices, (game, picks) => {
    const letter = game.position.at(-1);
    const stable = squaresOf(kernel.stableDiscs(...bitsOf(game.position)));
    found += stable.length;
    for (const pick of picks) {
      const { position } = game;
      expect(stable.filter((square) => position[square] !== letter)).toEqual([]);
      const moves = game.legalMoves();
      if (moves.length === 0) break;
      game.play(moves[pick % moves.length]);
    }
  });
  fc.assert(property, RUNS);
  expect(found).toBeGreaterThan(1000);
});

/** The kernel's random game, on `Game`, with SplitMix64 for its choices. */
function plainRandomGame(seed, empties) {
  const wrap = (bits) => BigInt.asUintN(64, bits);
  const game = new Game();
  for (let state = seed; !game.isOver && game.empties > empties; ) {
    if (game.mustPass) game.play('pass');
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let bits = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    const moves = game.legalMoves();
    game.play(moves[Number((((bits ^ (bits >> 31n)) >> 32n) * BigInt(moves.length)) >> 32n)]);
  }
  return game.isOver && empties > 0 ? undefined : game.transcript;
}

test('a random game is the one that Game plays with the same numbers', () => {
  const empties = fc.constantFrom(0, 1, 2, 20, 60);
  const property = fc.property(fc.bigInt(0n, 2n ** 63n), empties, (seed, empties) => {
    const length = kernel.randomGame(seed, empties);
    const text = () => Buffer.from(memory.buffer, kernel.TRANSCRIPT.value, length).toString();
    expect(length < 0 ? undefined : text()).toBe(plainRandomGame(seed, empties));
  });
  fc.assert(property, RUNS);
});
