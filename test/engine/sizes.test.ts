import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startEngine } from '../../src/engine/engine.ts';
import { createEngine } from '../../src/engine/index.node.ts';
import { nodePlatform } from '../../src/engine/loading/platform.node.ts';
import { analyze } from '../../src/engine/worker/analyze.ts';
import { plainSearcher } from '../../src/engine/worker/plain-searcher.ts';
import { Game, SYMMETRIES, transformPosition } from '../../src/rules/index.ts';
import { flipline, tempFolder } from '../support/cli.ts';
import { minimax, randomEndgame, scoreOfLine } from '../support/positions.ts';

const engine = await createEngine({ threads: 1, hash: 4 });
afterAll(() => engine.close());

const scoresOf = ({ moves }) => Object.fromEntries(moves.map(({ move, score }) => [move, score]));

/** The plain search, even on a board that the engine gives to the kernel. */
function analyzePlainly({ size, position }, limits) {
  return analyze(plainSearcher(size), { position, limits }, undefined, () => {});
}

test.each([4, 6, 10, 16, 26])(
  'on size %i, proofs are those of minimax, with lines',
  async (size) => {
    for (let seed = 0; seed < 60 / size ** 1.3; seed++) {
      const game = randomEndgame(seed, 6, size);
      const { score, pv } = await engine.solve(game);
      expect([score, scoreOfLine(game.position, pv)]).toEqual([minimax(game), score]);
    }
  },
);

test.each([4, 6, 8])(
  "on size %i, the plain search's exact scores are the kernel's",
  async (size) => {
    const property = fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: size === 6 ? 13 : 11 }),
      async (seed, empties) => {
        const game = randomEndgame(seed, empties, size);
        const limits = { exactEmpties: empties };
        expect(scoresOf(analyzePlainly(game, limits))).toEqual(
          scoresOf(await engine.analyze(game, limits)),
        );
      },
    );
    await fc.assert(property, { seed: size, numRuns: 30 });
  },
);

test('Black loses 4×4 by 10', async () => {
  expect(await engine.solve(new Game(4))).toMatchObject({ score: -10 });
});

test('a deeper plain search is the minimax of shallower ones', () => {
  for (let seed = 0; seed < 4; seed++) {
    const game = randomEndgame(seed, 20 + 20 * seed, 10);
    for (const { move, score } of analyzePlainly(game, { depth: 3 }).moves) {
      game.play(move);
      expect(score + analyzePlainly(game, { depth: 2 }).moves[0].score).toBeCloseTo(0, 1);
      game.undo();
    }
  }
});

test('the plain evaluation is the same for mirror images', () => {
  const { position } = randomEndgame(1, 25, 12);
  const scores = SYMMETRIES.map((symmetry) => {
    const { moves } = analyzePlainly(new Game(transformPosition(position, symmetry)), { depth: 1 });
    return moves.map(({ score }) => score).join();
  });
  expect(new Set(scores).size).toBe(1);
});

test('a level on a large board repeats, and a higher one looks deeper', async () => {
  const game = randomEndgame(1, 100, 14);
  const at = (level) => engine.analyze(game, { level, moves: 1 });
  const [low, high, again] = [await at(3), await at(10), await at(3)];
  expect([again.moves, again.nodes]).toEqual([low.moves, low.nodes]);
  expect(high.moves[0].depth).toBeGreaterThan(low.moves[0].depth);
  expect(high.moves[0].margin).toBeGreaterThan(0);
});

test('on the largest board, a time limit, `only` and an abort all work', async () => {
  const game = randomEndgame(1, 600, 26);
  const only = game.legalMoves().slice(-2);
  expect(Object.keys(scoresOf(await engine.analyze(game, { time: 0.02, only }))).sort()).toEqual(
    only.toSorted(),
  );
  const controller = new AbortController();
  const onProgress = () => controller.abort('enough');
  await expect(engine.solve(game, { signal: controller.signal, onProgress })).rejects.toBe(
    'enough',
  );
  expect(await engine.solve(new Game(4))).toMatchObject({ score: -10 });
});

test('weights of one size are refused by name for another', async () => {
  const weights = await readFile('assets/weights.bin');
  const own = await createEngine({ threads: 1, hash: 1, weights, weightsName: 'mine.bin' });
  onTestFinished(() => own.close());
  for (const size of [6, 10]) {
    await expect(own.analyze(new Game(size))).rejects.toMatchObject({
      code: 'unsupported-size',
      message: `mine.bin: these weights are for the 8×8 board, not ${size}×${size}`,
    });
  }
});

test('6×6 weights serve 6×6 alone', async () => {
  const weights = await readFile('assets/weights-6x6.bin');
  const own = await createEngine({ threads: 1, hash: 1, weights, weightsName: 'six.bin' });
  onTestFinished(() => own.close());
  const game = randomEndgame(1, 25, 6);
  const scores = async (by) => scoresOf(await by.analyze(game, { depth: 3 }));
  expect(await scores(own)).toEqual(await scores(engine));
  await expect(own.analyze(new Game())).rejects.toThrow(
    'six.bin: these weights are for the 6×6 board, not 8×8',
  );
});

test("a board's files load once, when it is first played, and those of 6×6 are under 1 MB", async () => {
  const sizes = [];
  const read = async (asset) => {
    const bytes = await nodePlatform.read(asset);
    sizes.push([asset, bytes.length]);
    return bytes;
  };
  const lazy = await startEngine({ ...nodePlatform, read }, { size: 10, threads: 2, hash: 1 });
  onTestFinished(() => lazy.close());
  await lazy.analyze(new Game(10), { depth: 1 });
  expect(sizes.splice(0).map(([asset]) => asset)).toEqual(['kernel-4x4.wasm']);

  const games = [6, 4, 6, 10].map((size) => randomEndgame(2, 7, size));
  const solutions = await Promise.all(games.map((game) => lazy.solve(game)));
  expect(solutions.map(({ score }) => score)).toEqual(games.map(minimax));
  expect(sizes.map(([asset]) => asset.includes('6x6'))).toEqual([true, true, true]);
  expect(sizes.reduce((sum, [, length]) => sum + length, 0)).toBeLessThan(1e6);
});

test("a board's files that fail to load are asked for again", async () => {
  let isOnline = true;
  const read = (asset) =>
    isOnline ? nodePlatform.read(asset) : Promise.reject(new Error('offline'));
  const flaky = await startEngine({ ...nodePlatform, read }, { size: 4, hash: 1, threads: 1 });
  onTestFinished(() => flaky.close());
  const game = randomEndgame(1, 6, 6);
  isOnline = false;
  await expect(flaky.solve(game)).rejects.toMatchObject({ code: 'load-failed' });
  expect(await flaky.solve(new Game(4))).toMatchObject({ score: -10 });
  isOnline = true;
  expect(await flaky.solve(game)).toMatchObject({ score: minimax(game) });
});

test.each([7, 28])('an engine for size %i is told the sizes', async (size) => {
  await expect(createEngine({ size })).rejects.toThrow('an even number from 4 to 26');
});

test('`train --size 6` makes weights for 6×6, in a run that keeps its size', async () => {
  const cwd = tempFolder();
  const train = (...args) =>
    flipline(['train', 'run', '--threads', 1, '--depth', 1, ...args], { cwd });
  expect(await train('--size', 6, '--games', 50)).toMatchObject({ status: 0 });
  const own = await createEngine({
    hash: 1,
    threads: 1,
    weights: await readFile(`${cwd}/run/weights.bin`),
  });
  onTestFinished(() => own.close());
  expect((await own.analyze(new Game(6), { depth: 2 })).moves).toHaveLength(4);
  const other = await train('--size', 8, '--games', 100, '--extend');
  expect(other.stderr).toContain('holds a run for 6×6');
});
