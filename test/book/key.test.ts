import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, canonicalKey, countEmpties, keyOf } from '../../src/book/graph/key.ts';
import { moveName, successors } from '../../src/book/graph/moves.ts';
import { Table } from '../../src/book/graph/table.ts';
import { BLACK, Game, makePosition, transformPosition } from '../../src/rules/index.ts';
import { leastImage } from './foreign.ts';
import { after } from './support.ts';

const positions = fc
  .array(fc.constantFrom('X', 'O', '-'), { minLength: 64, maxLength: 64 })
  .map((squares) => `${squares.join('')} X`);
const textOf = (key) => makePosition({ board: boardOf(key), turn: BLACK });
const check = (property) => fc.assert(property, { seed: 6, numRuns: 100 });

test('the canonical key is the least image, and its symmetry leads there', () => {
  check(
    fc.property(positions, (position) => {
      const game = new Game(position);
      const { key, symmetry } = canonicalKey(keyOf(game.board, game.turn));
      expect(textOf(key)).toBe(leastImage(position));
      expect(textOf(key)).toBe(transformPosition(position, symmetry));
      expect(countEmpties(key)).toBe(game.empties);
    }),
  );
});

test('successors are the legal moves of a game', () => {
  check(
    fc.property(positions, (position) => {
      const game = new Game(position);
      const found = successors(game.board, game.turn);
      expect(found.map(({ move, key }) => [moveName(move), textOf(key)])).toEqual(
        game.legalMoves().map((move) => [move, leastImage(after(position, move))]),
      );
    }),
  );
});

test('a table finds as many distinct positions at each ply as are known', () => {
  const counts = [];
  let keys = [keyOf(new Game().board, BLACK)];
  for (let ply = 1; ply <= 7; ply++) {
    const table = new Table();
    for (const key of keys) for (const next of successors(boardOf(key), BLACK)) table.add(next.key);
    keys = Array.from({ length: table.size }, (_, index) => table.key(index));
    expect(keys.every((key, index) => table.find(key) === index)).toBe(true);
    counts.push(table.size);
  }
  expect(counts).toEqual([1, 3, 14, 60, 322, 1773, 10649]);
});
