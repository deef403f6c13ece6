import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BookError } from '../../src/book/errors.ts';
import { encodeTable } from '../../src/book/file/codec.ts';
import { encodeEdax } from '../../src/book/foreign/edax.ts';
import { planMissingLeaves } from '../../src/book/growth/grow.ts';
import { Book, convertBook } from '../../src/book/index.ts';
import { Game } from '../../src/rules/index.ts';
import { checkEdax, leastImage, writeEdax, writeEgaroucid } from './foreign.ts';
import {
  after,
  along,
  at,
  BEFORE_PASS,
  fakeSearch,
  finish,
  grown,
  imported,
  WIPEOUT,
} from './support.ts';

const position = (transcript) => at(transcript).position;
const scores = (book, transcript) =>
  book.moves(at(transcript)).map(({ move, score, depth }) => [move, score, depth]);

async function exported(table) {
  await finish((await planMissingLeaves(table)).run(fakeSearch()));
  return (await encodeEdax(table)).bytes;
}

const SMALL = [
  { position: position(''), value: 1, links: ['d3', 'c4', 'f5', 'e6'].map((move) => [1, move]) },
  { position: position('f5'), value: -1, links: [[-1, 'd6']], leaf: [-2, 'f6'] },
  { position: position('f5d6'), value: 1, leaf: [1, 'c3'] },
];

// White plays c1, Black passes, and White has +30.
const ACROSS_PASS = [
  { position: position(BEFORE_PASS.slice(0, -2)), value: 5, leaf: [5, 'e3'] },
  { position: position(BEFORE_PASS), value: 0, links: [[0, 'pass']] },
  { position: after(position(BEFORE_PASS), 'pass'), value: 30, leaf: [30, 'e3'] },
];

test.each([
  [70, 0],
  [-1, 0],
  [60, 59],
])("Egaroucid's level %i, with 59 squares empty, is depth %i", async (level, depth) => {
  const { book } = await imported(writeEgaroucid([{ position: position('f5'), value: 2, level }]));
  expect(book.value(at('f5'))).toMatchObject({ score: 2, depth });
});

describe.each([
  ['edax', writeEdax, ACROSS_PASS],
  ['egaroucid', writeEgaroucid, ACROSS_PASS.toSpliced(1, 1)],
])('import from %s', (format, write, acrossPass) => {
  test.each([1, 7, 1000])("keeps the file's own values, in chunks of %i bytes", async (chunk) => {
    const { book, summary, illegal } = await imported(write(SMALL), { chunk });
    expect([summary, illegal]).toEqual([{ format, read: 3, added: 3, differing: 0 }, []]);
    expect(scores(book, 'f5')).toEqual([
      ['d6', -1, 21],
      ['f6', -2, 21],
    ]);
    expect(book.moves(at('c4'))[0].pv).toEqual(['e3', 'f6']);
  });

  test('converts a File, and names one that is cut off', async () => {
    const book = Book.decode(await convertBook(new File([write(SMALL)], 'mine')));
    expect(scores(book, 'f5')[0]).toEqual(['d6', -1, 21]);
    await expect(
      convertBook(new File([write(SMALL).subarray(0, 50)], 'mine')),
    ).rejects.toMatchObject({
      code: 'cut-off',
      message: expect.stringMatching(/^mine is cut off/),
    });
  });

  test('backs values up across a pass, and counts those that change', async () => {
    const { book, summary } = await imported(write(acrossPass));
    const [best] = book.moves(acrossPass[0].position);
    expect(best).toMatchObject({ score: 30, pv: ['c1', 'pass', 'e3'] });
    expect(summary.differing).toBe(acrossPass.length - 1);
  });

  test('reports an illegal leaf and never offers it', async () => {
    const { book, illegal } = await imported(
      write(SMALL.with(2, { ...SMALL[2], leaf: [1, 'a1'] })),
    );
    expect(illegal).toEqual([
      expect.stringMatching(/^theirs, position 3, byte \d+: a1 is not legal in /),
    ]);
    expect(new Game(illegal[0].slice(-66)).position).toBe(position('f5d6'));
    expect(scores(book, 'f5d6')).toEqual([]);
    expect(scores(book, 'f5')[0]).toEqual(['d6', -1, 21]);
  });

  test('offers no move where it knows only bad ones', async () => {
    const records = [
      { position: position('f5'), value: 0 },
      { position: position('f5f4'), value: 8 },
    ];
    const { book } = await imported(write(records));
    expect([book.value(at('f5')).score, scores(book, 'f5')]).toEqual([0, []]);
  });

  test('refuses a file cut off anywhere, and leaves the book as it was', async () => {
    const table = await grown(2);
    const before = encodeTable(table);
    const bytes = write(SMALL);
    for (let length = 9; length < bytes.length; length++) {
      await expect(imported(bytes.subarray(0, length), { table })).rejects.toThrow(
        `theirs is cut off at byte ${length}, in`,
      );
    }
    expect(encodeTable(table)).toEqual(before);
  });

  test('gives a sound book or a typed error for any damage', async () => {
    const bytes = write([...SMALL, ...acrossPass]);
    const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 3 });
    const property = fc.asyncProperty(damage, async (changes) => {
      const damaged = Buffer.from(bytes);
      for (const [place, byte] of changes) damaged[place] = byte;
      const result = await imported(damaged).catch((error) => {
        expect(error).toBeInstanceOf(BookError);
      });
      if (result) checkEdax(await exported(result.table));
    });
    await fc.assert(property, { seed: 6, numRuns: 80 });
  });
});

test('an illegal link is reported', async () => {
  const links = [
    [9, 'h8'],
    [9, 'pass'],
    [9, 99],
  ];
  const { book, illegal } = await imported(writeEdax([{ ...SMALL[2], links }]));
  expect(illegal.join()).toMatch(/h8 is not legal.*pass is not legal.*99 is not a move/);
  expect(scores(book, 'f5d6')).toEqual([['c3', 1, 21]]);
});

test.each([
  ['two discs on a square', 92, 0xff, 'corrupt at position 2, byte 92: '],
  ['an impossible score', 42 + 32, 100, 'position 1, byte 42: 100 is not a score'],
  ['an impossible level', 42 + 39, 61, 'position 1, byte 42: 61 is not a level'],
  ['another version', 8, 5, 'version 5'],
  ['too many positions', 41, 0x7f, 'at most 60000000'],
  ['another kind of file', 0, 0, 'theirs is not an Edax'],
])('%s is refused with its place', async (_, place, byte, message) => {
  const bytes = writeEdax(SMALL);
  bytes[place] = byte;
  if (place === 92) bytes[place + 8] = byte;
  await expect(imported(bytes)).rejects.toThrow(message);
});

describe('the deeper value wins, in either order', () => {
  const record = (transcript, level, leaf) => ({
    position: position(transcript),
    level,
    value: leaf[0],
    leaf,
  });
  const deep = [record('f5', 30, [2, 'd6'])];

  test.each([
    ['for the same move', [record('f5', 10, [7, 'd6'])]],
    ['for another move', [record('f5', 10, [7, 'f6'])]],
    ['over a shallower line', [record('f5', 10, [-9, 'f6']), record('f5d6', 10, [6, 'c3'])]],
    ["over another move's line", [record('f5d6', 10, [6, 'c3']), record('f5f6', 10, [-7, 'e6'])]],
  ])('%s', async (_, shallow) => {
    for (const [first, second] of [
      [deep, shallow],
      [shallow, deep],
    ]) {
      const { table } = await imported(writeEdax(first));
      const { book } = await imported(writeEdax(second), { table });
      expect(book.value(at('f5'))).toMatchObject({ score: 2, depth: 30 });
      expect(scores(book, 'f5')[0]).toEqual(['d6', 2, 30]);
    }
  });

  test("between flipline's own books", async () => {
    const deeper = await along([WIPEOUT.slice(0, 8)], { depth: 9 });
    const table = await along([WIPEOUT.slice(0, 8)], { depth: 3, salt: 'other' });
    const { summary } = await imported(encodeTable(deeper), { table, chunk: 50 });
    expect(summary).toEqual({ format: 'flipline', read: 5, added: 0, differing: 0 });
    expect(encodeTable(table)).toEqual(encodeTable(deeper));
  });
});

describe('export to Edax', () => {
  test('writes a grown book with a pass and a finished game, which comes back the same', async () => {
    const table = await grown(60, { table: await along([`${BEFORE_PASS}e3`, WIPEOUT]) });
    const bytes = await exported(table);
    const { level, records } = checkEdax(bytes);
    expect([level, records.size]).toEqual([5, table.size]);
    expect([...records.values()].every((record) => record.level === level)).toBe(true);
    expect(records.get(leastImage(position(BEFORE_PASS))).links).toEqual([
      [expect.any(Number), 64],
    ]);

    const again = await imported(bytes);
    expect(again.summary.differing).toBe(0);
    expect(checkEdax(await exported(again.table)).records).toEqual(records);
  });

  test('writes a record for a position that must pass, which Egaroucid lacks', async () => {
    const { table } = await imported(writeEgaroucid(ACROSS_PASS.toSpliced(1, 1)));
    const { records } = checkEdax(await exported(table));
    expect(records.get(leastImage(position(BEFORE_PASS)))).toMatchObject({
      value: -30,
      links: [[-30, 64]],
    });
  });

  test('writes a pass that leaves the book as the leaf', async () => {
    const { records } = checkEdax(await exported(await along([BEFORE_PASS])));
    expect(records.get(leastImage(position(BEFORE_PASS))).leaf[1]).toBe(64);
  });

  test('gives a leaf to each position without one, and keeps its value', async () => {
    const leafless = SMALL.map(({ position, value }) => ({ position, value }));
    const { table } = await imported(writeEgaroucid(leafless));
    const { records } = checkEdax(await exported(table));
    expect(SMALL.map(({ position }) => records.get(leastImage(position)).value)).toEqual([
      1, -1, 1,
    ]);
  });

  test('leaves out a position with an empty centre', async () => {
    const from = new Game(`XO${'-'.repeat(62)} X`);
    expect((await encodeEdax(await grown(1, { from }))).positions).toBe(0);
  });
});
