import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_SHAPE, makeShape } from '../../src/assets/shapes.ts';
import { createEngine } from '../../src/engine/index.node.ts';
import { pack } from '../../src/engine/weights/container.ts';
import { shapeOfWeights } from '../../src/engine/weights/file.ts';
import { Game } from '../../src/rules/index.ts';

const FIXTURE = readFileSync(new URL('fixtures/weights-v1.bin', import.meta.url));
const SECOND = readFileSync(new URL('fixtures/weights-v2.bin', import.meta.url));
const GAME = 'f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2';

function stating(change) {
  const stream = SECOND.subarray(SECOND.indexOf('\n'));
  const shape = typeof change === 'string' ? change : makeShape({ ...FIRST_SHAPE, ...change });
  return Buffer.concat([SECOND.subarray(0, 8), Buffer.from(shape), stream]);
}

function holding(bytes) {
  return pack({ mark: 'FLPW', version: 1 }, new Uint8Array(bytes));
}

function changed(at, value) {
  return Uint8Array.from(FIXTURE).fill(value, at, at + 1);
}

test('weights of version 1 give the scores that they always gave', async () => {
  const engine = await createEngine({ threads: 1, weights: FIXTURE });
  const game = Game.fromTranscript(GAME);
  const { moves } = await engine.analyze(game, { depth: 1 });
  expect(Object.fromEntries(moves.map(({ move, score }) => [move, score]))).toMatchInlineSnapshot(`
    {
      "b5": 0.25,
      "c1": -0.56,
      "c7": 1.38,
      "d1": -0.25,
      "d8": -0.44,
      "e1": 0.31,
      "e8": 0.88,
      "f8": 0.06,
      "g1": 0.63,
      "g2": 0.69,
      "g3": 0.5,
      "g4": 0.88,
      "g7": 0.75,
      "g8": 1,
    }
  `);
  await engine.close();
});

test('weights of version 2 state their shape, and keep their scores and margins', async () => {
  expect(shapeOfWeights(SECOND, 'fixture')).toEqual(FIRST_SHAPE);
  const engine = await createEngine({ threads: 1, weights: SECOND });
  const { moves } = await engine.analyze(Game.fromTranscript(GAME), { depth: 1, moves: 3 });
  expect(moves.map(({ score }) => score)).toEqual([0, -0.31, -0.31]);
  expect(moves[0].margin).toMatchInlineSnapshot(`31.4`);
  await engine.close();
});

test('weights by corner keep their scores', async () => {
  const weights = readFileSync(new URL('../training/fixtures/run-v2/weights.bin', import.meta.url));
  expect(shapeOfWeights(weights, 'fixture')).toEqual({ ...FIRST_SHAPE, byCorner: true });
  const engine = await createEngine({ threads: 1, weights });
  const { moves } = await engine.analyze(Game.fromTranscript(GAME), { depth: 1, moves: 4 });
  expect(moves.map(({ move, score }) => `${move} ${score}`).join()).toMatchInlineSnapshot(
    `"d1 -0.19,d8 -0.25,g8 -0.25,e8 -0.31"`,
  );
  await engine.close();
});

test('the shipped weights take at most 6 MB', () => {
  expect(readFileSync(new URL('../../assets/weights.bin', import.meta.url)).length).toBeLessThan(
    6e6,
  );
});

test.each([
  ['empty', new Uint8Array(), 'not a flipline weights file'],
  ['of another kind', new TextEncoder().encode('a text file'), 'not a flipline weights file'],
  ['only a header', FIXTURE.subarray(0, 8), 'cut off or corrupt'],
  ['cut in half', FIXTURE.subarray(0, FIXTURE.length >> 1), 'cut off or corrupt'],
  ['one byte short', FIXTURE.subarray(0, -1), 'cut off or corrupt'],
  ['changed within', changed(5000, ~FIXTURE[5000]), 'cut off or corrupt'],
  ['of a wrong checksum', changed(FIXTURE.length - 6, ~FIXTURE.at(-6)), 'cut off or corrupt'],
  ['too long inside', await holding(2e7), 'cut off or corrupt'],
  ['too short inside', await holding(9), 'cut off or corrupt'],
  ['of a later version', changed(4, 3), 'version 3, which needs a later flipline'],
  ['cut off in their shape', SECOND.subarray(0, 40), 'cut off or corrupt'],
  ['of a shape that is no JSON', stating('{'), 'cut off or corrupt'],
  ['of a shape that is none', stating('null'), 'cut off or corrupt'],
  ['of other widths', stating({ width: 32 }), 'rows of 32 .* this engine has .* rows of 64'],
  [
    'of other patterns',
    stating({ byCorner: true, patterns: FIRST_SHAPE.patterns.toReversed() }),
    'other patterns',
  ],
])('weights that are %s are refused by name', async (_, weights, cause) => {
  const error = await createEngine({ threads: 1, weights, weightsName: 'mine.bin' }).catch(
    (e) => e,
  );
  expect(error.code).toBe('bad-weights');
  expect(error.message).toMatch(new RegExp(`^mine.bin: .*${cause}`));
});
