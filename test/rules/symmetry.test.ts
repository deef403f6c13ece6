import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as rules from '../../src/rules/index.ts';
import { anyGame } from '../support/games.ts';

const { canonicalPosition, invertSymmetry, SYMMETRIES, transformMove, transformPosition } = rules;

test('the eight symmetries differ, and four keep the start', () => {
  const images = SYMMETRIES.map((symmetry) => transformMove('b1', symmetry));
  expect(images).toEqual(['b1', 'g1', 'b8', 'g8', 'a2', 'a7', 'h2', 'h7']);
  const start = rules.startPosition();
  expect(SYMMETRIES.filter((s) => transformPosition(start, s) === start)).toEqual([0, 3, 4, 7]);
});

test('a transformed game reaches the transformed position, which has the same canonical form', () => {
  const property = fc.property(anyGame, fc.constantFrom(...SYMMETRIES), (game, symmetry) => {
    const image = new rules.Game(transformPosition(game.start, symmetry));
    for (const { move } of game.history) image.play(transformMove(move, symmetry, game.size));
    expect(image.position).toBe(transformPosition(game.position, symmetry));
    expect(transformPosition(image.position, invertSymmetry(symmetry))).toBe(game.position);

    const canonical = canonicalPosition(image.position);
    expect(canonical.position).toBe(canonicalPosition(game.position).position);
    expect(transformPosition(image.position, canonical.symmetry)).toBe(canonical.position);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
