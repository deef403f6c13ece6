import { once } from 'node:events';
import { expect, test } from 'vitest';
import { BLACK, Board } from '../../src/rules/index.ts';
import { perft } from '../../src/rules/perft.ts';
import { flipline, jsonLines, startFlipline } from '../support/cli.ts';

const counts = async (...args) =>
  jsonLines((await flipline(['perft', ...args, '--json'])).stdout).map((line) => line.nodes);

test('gives the known counts to depth 11', async () => {
  expect(await counts(11)).toEqual([
    4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800,
  ]);
});

test('depth 0 is the start alone', async () => {
  expect(await counts(0)).toEqual([1]);
});

test('counts another size through passes and finished games', async () => {
  expect((await counts(14, '--size', 4)).at(-1)).toBe(perft(new Board(4), BLACK, 14));
});

test('refuses an odd size', async () => {
  const { status, stderr } = await flipline(['perft', 3, '--size', 7]);
  expect(status).toBe(2);
  expect(stderr).toContain('an even number from 4 to 26');
});

test('refuses at once a depth that it could not count exactly', async () => {
  const { status, stdout, stderr } = await flipline(['perft', 19]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('past depth 18');
});

test.each([8, 26])('Ctrl-C stops a long count on size %i', async (size) => {
  const { child, output, done } = startFlipline(['perft', 18, '--size', size]);
  while (!output.stdout.includes('8,200')) await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stderr: '' });
});
