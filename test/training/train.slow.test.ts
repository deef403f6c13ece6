import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { shapeFor } from '../../src/assets/manifest.ts';
import { weightsViews } from '../../src/engine/kernel/instance.ts';
import { chooseRun } from '../../src/training/choose-run.node.ts';
import { Learner } from '../../src/training/learner.node.ts';
import { loadKernel } from '../kernel/support.ts';
import { flipline, jsonLines, startFlipline, tempFolder } from '../support/cli.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import {
  contentsOf,
  QUICK,
  SHIPPED,
  SMALL,
  storedRun,
  trained,
  untrainedWeights,
  weightsOf,
  wins,
} from './support.ts';

test('a tiny training from nothing beats untrained weights', async () => {
  const learned = await trained('--games', 4000, '--threads', 2);
  expect(learned.reports.map(({ games }) => games)).toEqual([1000, 2000, 3000, 4000]);
  expect(await wins(weightsOf(learned.folder), await untrainedWeights())).toBeGreaterThan(32);
});

test('a run from given weights starts with all that they know', async () => {
  const adopted = await trained('--games', 40, '--weights', SHIPPED, '--threads', 1, ...QUICK);
  expect(weightsOf(adopted.folder).equals(readFileSync(SHIPPED))).toBe(false);
  expect(await wins(weightsOf(adopted.folder), await untrainedWeights())).toBeGreaterThan(36);
  const again = await flipline(['train', adopted.folder, '--weights', SHIPPED]);
  expect(again.status, again.stderr).toBe(0);
});

test('weights survive the trip to floating point and back', async ({ onTestFinished }) => {
  const learner = await Learner.create(1, 0, shapeFor(8));
  onTestFinished(() => learner.close());
  await learner.adopt(readFileSync(SHIPPED), 'shipped');
  const before = Buffer.from(learner.rounded);
  await learner.fit({ steps: 0, rateAt: () => 0 });
  expect(before.equals(learner.rounded)).toBe(true);
});

test('a run from given weights fits nothing until it has played its games', async () => {
  const folder = tempFolder();
  const args = ['train', folder, '--games', 900_000, '--weights', SHIPPED, ...QUICK];
  const { child, done } = startFlipline(args);
  await vi.waitUntil(() => existsSync(join(folder, 'weights.bin')), 100_000);
  child.kill('SIGINT');
  await done;
  const [kept, shipped] = await Promise.all(
    [weightsOf(folder), readFileSync(SHIPPED)].map(async (file) => {
      const { kernel, memory } = await loadKernel('kernel', 0, file);
      return Buffer.from(weightsViews(kernel, memory).whole);
    }),
  );
  expect(kept.equals(shipped)).toBe(true);
});

test('a run that lost its starting weights asks for them', async () => {
  const folder = tempFolder();
  const settings = { seed: 1, games: 9, depth: 1, exactEmpties: 6, origin: 'digest' };
  const run = { version: 1, settings, started: 0, played: 0, generations: [] };
  writeFileSync(join(folder, 'run.json'), JSON.stringify(run));
  const { status, stderr } = await flipline(['train', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('give its --weights again')]);
});

test('a start from a file that holds no weights leaves the folder free', async () => {
  const folder = tempFolder();
  const { status, stderr } = await flipline(['train', folder, '--weights', import.meta.filename]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('not a flipline weights file')]);
  expect(readdirSync(folder)).toEqual([]);
});

test('a seed repeats a run, and another seed gives another', async () => {
  const [first, again, other] = await Promise.all(
    [5, 5, 6].map(async (seed) =>
      weightsOf((await trained('--games', 50, '--seed', seed, ...SMALL)).folder),
    ),
  );
  expect(again.equals(first)).toBe(true);
  expect(other.equals(first)).toBe(false);
});

test('a run that is killed resumes, and ends as if it had not been', async () => {
  const [whole, broken] = [(await trained('--games', 2, ...SMALL)).folder, tempFolder()];
  cpSync(whole, broken, { recursive: true });
  const args = ['--extend', '--games', 2100, '--seed', 3, ...QUICK];
  const unbroken = flipline(['train', whole, ...args]);
  const { child, output, done } = startFlipline(['train', broken, ...args]);
  await vi.waitUntil(() => output.stdout.includes('of 2100 games'), 100_000);
  child.kill('SIGKILL');
  await done;

  const resumed = await flipline(['train', broken, ...args]);
  expect(resumed).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('going on from game'),
  });
  expect((await unbroken).status).toBe(0);
  expect(weightsOf(broken).equals(weightsOf(whole))).toBe(true);
  expect(readdirSync(broken)).toEqual(readdirSync(whole));
});

test.each([
  [tempFolder, 'there are no weights yet'],
  [storedRun, 'stopped with the weights of game 2;'],
])('Ctrl-C says what was kept (%#)', async (prepare, kept) => {
  const args = ['train', prepare(), '--extend', '--games', 90_000, ...QUICK];
  const { child, output, done } = startFlipline(args);
  await vi.waitUntil(() => output.stdout.includes('of 90000 games'), 100_000);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stderr: expect.stringContaining(kept) });
});

test.each([
  ['moving the end of an unfinished run keeps', 500, { games: 600 }, 100],
  ['a new depth restarts', 500, { games: 600, depth: 5 }, 500],
  ['going on from a finished run restarts', 900, { games: 1000 }, 900],
])('%s the fall of the learning rate', (_, played, given, started) => {
  const settings = { seed: 1, games: 900, depth: 3, exactEmpties: 10 };
  const held = { settings, started: 100, played, generations: [] };
  const run = chooseRun({}, held, { given, defaults: settings, extend: true });
  expect(run).toMatchObject({ started, settings: given });
});

test.each([1, 2])('a stored run of version %i opens, and is already complete', async (version) => {
  const folder = storedRun(version);
  const before = contentsOf(folder);
  expect(await flipline(['train', folder, '--json'])).toMatchObject({ status: 0, stdout: '' });
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  [1, 'kernel-first'],
  [2, 'kernel'],
])('a stored run of version %i extends, and keeps its shape', async (version, kernel) => {
  const folder = storedRun(version);
  const args = ['--extend', '--games', 30, '--json', ...QUICK];
  const { status, stdout } = await flipline(['train', folder, ...args]);
  expect([status, jsonLines(stdout).at(-1).games]).toEqual([0, 30]);
  expect((await loadKernel(kernel, 0, weightsOf(folder))).shape.size).toBe(8);
  expect(JSON.parse(readFileSync(join(folder, 'run.json'))).version).toBe(2);
});

test.each([
  [['--seed', 9], () => {}, 'holds another run, with seed 1'],
  [['--games', 900], () => {}, 'or --extend to train it further'],
  [['--games', 9, '--extend', '--weights', SHIPPED], () => {}, 'did not start from these weights'],
  [['--games', 1, '--extend'], () => {}, 'give more than that'],
  [
    [],
    (folder) => writeFileSync(join(folder, 'run.json'), '{"version":3}'),
    'needs a later flipline',
  ],
  [
    [],
    (folder) => writeFileSync(join(folder, 'run.json'), '{'),
    'not the record of a training run',
  ],
  [
    [],
    (folder) => writeFileSync(join(folder, 'model-2.bin'), 'FLPM\x01\0\0\0'),
    'cut off or corrupt',
  ],
])('refusal %# leaves the folder as it was', async (args, damage, cause) => {
  const folder = storedRun();
  damage(folder);
  const before = contentsOf(folder);
  const { status, stderr } = await flipline(['train', folder, ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(contentsOf(folder)).toEqual(before);
});

test('weights that belong to no run are never overwritten', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'weights.bin'), 'precious');
  expect((await flipline(['train', folder])).stderr).toContain('already holds weights.bin');
  expect(String(weightsOf(folder))).toBe('precious');
  expect(existsSync(join(folder, 'run.json'))).toBe(false);
});

test.runIf(hasRedis())(
  'workers on Redis play the same games as this machine',
  async ({ onTestFinished }) => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    startFlipline(['worker', '--redis', redis.url, '--threads', 2]);
    const args = ['--games', 250, '--seed', 2, ...QUICK, ...SMALL];
    const [here, there] = [await trained(...args), await trained(...args, '--redis', redis.url)];
    expect(weightsOf(there.folder).equals(weightsOf(here.folder))).toBe(true);
  },
);
