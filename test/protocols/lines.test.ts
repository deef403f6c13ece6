import { expect, test } from 'vitest';
import { splitLines } from '../../src/protocols/lines.ts';
import { NboardSession } from '../../src/protocols/nboard-server.ts';
import { startSession } from '../support/session.ts';

const MEGABYTE = 'x'.repeat(2 ** 20);

async function linesOf(chunks) {
  const lines = [];
  for await (const line of splitLines(chunks)) lines.push(line);
  return lines;
}

test('lines end in any way, anywhere in a chunk', async () => {
  expect(await linesOf(['a\r', '\nb', 'c\n\nd\re'])).toEqual(['a', 'bc', 'd', 'e']);
});

test('a line that is too long is cut and refused, and the next is answered', async () => {
  const lines = await linesOf(['move ', MEGABYTE, MEGABYTE, '\nping 1']);
  expect(lines.map((line) => line.length)).toEqual([2 ** 20 + 1, 6]);
  const session = await startSession((server) => new NboardSession(server));
  session.send(...lines);
  expect(await session.end()).toMatch(/^status Error: the line .* limit of 1 MB\npong 1\n$/);
});
