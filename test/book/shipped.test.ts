// These hold for any book that our engine grows, so that growing it again changes no test.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assetFile } from '../../src/assets/read.node.ts';
import { decodeTable } from '../../src/book/file/codec.ts';
import { backUp } from '../../src/book/graph/back-up.ts';
import { planMissingLeaves } from '../../src/book/growth/grow.ts';
import { loadBook } from '../../src/book/index.node.ts';
import { flipline, jsonLines } from '../support/cli.ts';
import { at } from './support.ts';

const QUICK = ['--depth', 3, '--threads', 1, '--hash', 1];
const bytes = readFileSync(assetFile('book.bin'));
const book = await loadBook();

async function run(args, input) {
  const { status, stdout, stderr } = await flipline([...args, ...QUICK], { input });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The first moves of a game that the engine plays against itself. */
async function selfPlay(pairs, ...flags) {
  const answers = await run(['gtp', ...flags], 'genmove b\ngenmove w\n'.repeat(pairs));
  return answers.toLowerCase().match(/[a-h][1-8]/g);
}

test('the shipped book has at least 60,000 positions in at most 1.5 MB', () => {
  expect(book.size).toBeGreaterThanOrEqual(60_000);
  expect(bytes.length).toBeLessThanOrEqual(1_500_000);
});

test('its values are backed up, and no position lacks a leaf', async () => {
  const table = decodeTable(bytes, 'the shipped book');
  const before = Buffer.from(table.records);
  await backUp(table);
  expect(before.equals(table.records)).toBe(true);
  expect((await planMissingLeaves(table)).size).toBe(0);
});

test('analyze and NBoard show its values as book, unless told not to', async () => {
  const [{ moves }] = jsonLines(await run(['analyze', 'f5', '--json']));
  expect(moves).toMatchObject(book.moves(at('f5')));
  expect(await run(['analyze', 'f5', '--json', '--no-book'])).not.toMatch('"book"');
  expect(await run(['nboard'], 'nboard 2\nmove F5\nhint 1\n')).toMatch(/^book [A-H]\d/m);
});

test('play varies by seed among its moves, within the budget', async () => {
  const lines = await Promise.all([1, 2, 3, 4].map((seed) => selfPlay(3, '--seed', seed)));
  expect(new Set(lines.map(String)).size).toBeGreaterThan(1);
  for (const line of lines) {
    const lost = [0, 0];
    for (const [ply, move] of line.entries()) {
      const known = book.moves(at(line.slice(0, ply).join('')));
      lost[ply % 2] += known[0].score - known.find((entry) => entry.move === move).score;
    }
    expect(Math.max(...lost)).toBeLessThan(2.001);
  }
});

test("leaving it by the search's best move costs nothing in a review", async () => {
  const game = (await selfPlay(15, '--no-book')).join('');
  const [{ moves }] = jsonLines(await run(['review', game, '--json']));
  expect([moves[0].kind, moves.at(-1).kind]).toEqual(['book', 'search']);
  expect(moves.filter(({ kind, loss }) => kind === 'search' && loss > 0)).toEqual([]);
});
