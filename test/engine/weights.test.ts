import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pack, WEIGHTS_FILE } from '../../src/engine/container.ts';
import { createEngine } from '../../src/engine/index.node.ts';
import { Game } from '../../src/rules/index.ts';

const FIXTURE = readFileSync(new URL('fixtures/weights-v1.bin', import.meta.url));

function changed(at, value) {
  return Uint8Array.from(FIXTURE).fill(value, at, at + 1);
}

test('weights of version 1 give the scores that they always gave', async () => {
  const engine = await createEngine({ threads: 1, weights: FIXTURE });
  const game = Game.fromTranscript('f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2');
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
  ['too long inside', await pack(WEIGHTS_FILE, new Uint8Array(2e7)), 'cut off or corrupt'],
  ['too short inside', await pack(WEIGHTS_FILE, new Uint8Array(9)), 'cut off or corrupt'],
  ['of a later version', changed(4, 2), 'version 2, which needs a later flipline'],
])('weights that are %s are refused by name', async (_, weights, cause) => {
  const error = await createEngine({ threads: 1, weights, weightsName: 'mine.bin' }).catch(
    (e) => e,
  );
  expect(error.code).toBe('bad-weights');
  expect(error.message).toMatch(new RegExp(`^mine.bin: .*${cause}`));
});
