import { expect, test } from 'vitest';
import { flipline, jsonLines } from '../support/cli.ts';

test('the node count repeats, and the last line is the total', async () => {
  const runs = await Promise.all([1, 2].map(() => flipline(['bench', '--json'])));
  const [first, second] = runs.map(({ stdout }) => jsonLines(stdout).map((line) => line.nodes));
  expect(first).toEqual(second);
  const total = first.pop();
  expect(total).toBeGreaterThan(1e6);
  expect(total).toBe(first.reduce((sum, nodes) => sum + nodes));
});
