import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadBook } from '../src/book/index.node.ts';
import { Game, makeSquare } from '../src/rules/index.ts';
import { checkEdax, readEdax } from '../test/book/foreign.ts';
import { flipline, jsonLines, tempFolder } from '../test/support/cli.ts';
import { dataPath } from './data.ts';

async function book(...args) {
  const { status, stdout, stderr } = await flipline(['book', ...args, '--json']);
  expect(status, stderr).toBe(0);
  return jsonLines(stdout)[0];
}

test.each([
  ['edax-38.dat', 38],
  ['edax-new.dat', 1],
])('%s goes in and out with the same boards and values', async (name, count) => {
  const [source, folder] = [dataPath('books', name), tempFolder()];
  const [mine, out] = [join(folder, 'mine.bin'), join(folder, 'out.dat')];
  expect(await book('import', source, '--book', mine)).toMatchObject({
    positions: count,
    differing: 0,
    illegal: 0,
  });

  const original = readEdax(readFileSync(source));
  const ours = await loadBook(mine);
  for (const [position, { value, links, leaf }] of original.records) {
    expect(ours.value(position).score).toBe(value);
    const known = ours.moves(position).map(({ score, move }) => [score, move]);
    for (const [score, move] of [...links, leaf].filter(([, move]) => move < 64)) {
      expect(known).toContainEqual([score, makeSquare(move)]);
    }
  }

  await book('export', '--book', mine, '--to', 'edax', '--out', out);
  expect(checkEdax(readFileSync(out))).toEqual(original);
});

test("Egaroucid's empty book gives the start position, and exports", async () => {
  const folder = tempFolder();
  const [mine, out] = [join(folder, 'mine.bin'), join(folder, 'out.dat')];
  const summary = await book('import', dataPath('books/egaroucid-empty.egbk3'), '--book', mine);
  expect(summary).toMatchObject({ format: 'egaroucid', positions: 1, illegal: 0 });
  expect((await loadBook(mine)).value(new Game()).score).toBe(0);
  await book('export', '--book', mine, '--to', 'edax', '--out', out);
  expect(checkEdax(readFileSync(out)).records.size).toBe(1);
});

test('edax-38.dat, cut off, is refused and changes nothing', async () => {
  const folder = tempFolder();
  const [mine, cut] = [join(folder, 'mine.bin'), join(folder, 'cut.dat')];
  await book('import', dataPath('books/edax-new.dat'), '--book', mine);
  const before = readFileSync(mine);
  writeFileSync(cut, readFileSync(dataPath('books/edax-38.dat')).subarray(0, 1000));
  const { status, stderr } = await flipline(['book', 'import', cut, '--book', mine]);
  expect([status, readFileSync(mine)]).toEqual([1, before]);
  expect(stderr).toMatch(/cut off at byte 1000, in position \d+ of 38/);
});

test("a book of whole tournament games, passes and all, meets Edax's conditions", async () => {
  const folder = tempFolder();
  const [mine, out] = [join(folder, 'mine.bin'), join(folder, 'out.dat')];
  const games = dataPath('wthor/WTH_1977.wtb');
  const grown = await book('grow', '--book', mine, '--games', games, '--plies', 60, '--depth', 2);
  await book('export', '--book', mine, '--to', 'edax', '--out', out);
  const { records } = checkEdax(readFileSync(out));
  expect(records.size).toBe(grown.positions);
  const passes = [...records.values()].filter(({ links }) => links[0]?.[1] === 64);
  expect(passes.length).toBeGreaterThan(0);
});
