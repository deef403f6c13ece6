import { expect, test } from 'vitest';
import { flipline, jsonLines } from '../support/cli.ts';

/** Only a change to the search or the weights may move this, and a match must then show no loss. */
const NODES = 8_522_811;

test('the node count is the recorded one, and the last line is the total', async () => {
  const { stdout } = await flipline(['bench', '--json']);
  const counts = jsonLines(stdout).map((line) => line.nodes);
  expect(counts.pop()).toBe(NODES);
  expect(counts.reduce((sum, nodes) => sum + nodes)).toBe(NODES);
});
