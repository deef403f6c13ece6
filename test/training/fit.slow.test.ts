import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shapeFor } from '../../src/assets/manifest.ts';
import { FIRST_SHAPE } from '../../src/assets/shapes.ts';
import { shapeOfWeights } from '../../src/engine/weights/file.ts';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';
import {
  contentsOf,
  QUICK,
  SHIPPED,
  SMALL,
  storedRun,
  trained,
  untrainedWeights,
  wins,
} from './support.ts';

async function fitted(...args) {
  const out = join(tempFolder(), 'new.bin');
  const { status, stdout, stderr } = await flipline(['fit', ...args, '--out', out, '--json']);
  expect(status, stderr).toBe(0);
  return { weights: readFileSync(out), report: jsonLines(stdout)[0] };
}

test('weights fitted from nothing to the games of a run beat untrained ones', async () => {
  const { folder } = await trained('--games', 2000, '--weights', SHIPPED, ...QUICK);
  const { weights } = await fitted(folder);
  expect(await wins(weights, await untrainedWeights())).toBeGreaterThan(32);
});

test('the games of runs of any shape add up, and the runs stay as they were', async () => {
  const folders = [storedRun(1), storedRun(2)];
  const before = folders.map(contentsOf);
  const { weights, report } = await fitted(...folders, '--threads', 1);
  // Each holds 117 samples, and a fiftieth of all are held out.
  expect(report).toEqual({ games: 4, samples: 229, heldOutError: expect.any(Number) });
  expect(shapeOfWeights(weights, 'new')).toEqual(shapeFor(8));
  expect(folders.map(contentsOf)).toEqual(before);
});

test('weights to start from keep their shape', async () => {
  const start = join(storedRun(1), 'weights.bin');
  const { weights } = await fitted(storedRun(2), '--weights', start, '--threads', 1);
  expect(shapeOfWeights(weights, 'new')).toEqual(FIRST_SHAPE);
});

test('one thread repeats a fit, and the rate and the rounds each change it', async () => {
  const { folder } = await trained('--games', 4, ...SMALL);
  const [first, ...others] = await Promise.all(
    [[], [], ['--rate', 0.01], ['--rounds', 1]].map(async (args) => {
      return (await fitted(folder, '--threads', 1, ...args)).weights;
    }),
  );
  expect(others.map((weights) => weights.equals(first))).toEqual([true, false, false]);
});

test('what cannot be fitted is refused by name, and nothing is written', async () => {
  const small = (await trained('--games', 2, ...SMALL)).folder;
  const [empty, cut, cwd] = [tempFolder(), storedRun(2), tempFolder()];
  writeFileSync(join(cut, 'samples-2.bin'), 'FLPS\x01\0\0\0');
  for (const [args, cause] of [
    [[empty], `${empty} holds no games`],
    [['missing'], 'missing: '],
    [[storedRun(), small], `${small} holds games of another board`],
    [[small, '--weights', SHIPPED], `${small} holds games of another board`],
    [[cut], 'samples-2.bin: this samples file is cut off'],
  ]) {
    const { status, stderr } = await flipline(['fit', ...args, '--out', 'new.bin'], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
  expect(existsSync(join(cwd, 'new.bin'))).toBe(false);
});

test("a run's own files are never written over", async () => {
  const folder = storedRun();
  const before = contentsOf(folder);
  for (const name of ['weights.bin', 'samples-2.bin']) {
    const { stderr } = await flipline(['fit', folder, '--out', join(folder, name), '--force']);
    expect(stderr).toContain('one of the inputs');
  }
  expect(contentsOf(folder)).toEqual(before);
});
