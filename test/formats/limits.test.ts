import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FormatError } from '../../src/formats/index.ts';
import {
  MAX_COLUMNS,
  MAX_GAME_SIZE,
  MAX_INPUT_SIZE,
  MAX_NESTING,
} from '../../src/formats/limits.ts';
import { readAll, readError, readMoves, TIGER, utf8 } from './support.ts';

/** An archive whose headers give this size for its one file. */
function zipClaiming(size, content) {
  const zip = Buffer.from(zipSync({ 'a.txt': utf8(content) }));
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('a file past the limit is refused', async () => {
  expect((await readError(new Uint8Array(MAX_INPUT_SIZE + 1))).message).toBe(
    'the file is larger than the limit of 256 MB',
  );
});

test('an archive is refused for its stated size, and stopped if that was false', async () => {
  expect((await readError(zipClaiming(MAX_INPUT_SIZE + 1, TIGER))).code).toBe('too-large');
  expect((await readError(zipClaiming(10, `${TIGER}\n`.repeat(1e5)))).code).toBe('unreadable');
});

test('archives nest two deep and no more', async () => {
  const twice = zipSync({ b: zipSync({ a: utf8(TIGER) }) });
  expect(await readMoves(twice)).toEqual([TIGER]);
  expect((await readError(zipSync({ c: twice }))).code).toBe('too-large');
});

test.each([
  ['SGF', (depth) => `(;GM[2];B[f5]${'(;'.repeat(depth)}${')'.repeat(depth)})`],
  ['PGN', (depth) => `[Event "a"]\nf5 ${'(d3 '.repeat(depth)}${')'.repeat(depth)}`],
])('%s nests up to the limit', async (_, nested) => {
  expect(await readMoves(nested(MAX_NESTING))).toEqual(['f5']);
  expect((await readError(nested(MAX_NESTING + 1))).code).toBe('too-large');
});

test.each([
  ['pasted moves', (filler) => `1. f5 d6${' 2.'.repeat(filler.length)}\n${TIGER}`],
  ['PGN', (filler) => `[Event "a"]\nf5 {${filler}}\n[Event "b"]\n${TIGER}`],
  ['GGF', (filler) => `(;GM[Othello]PB[${filler}];)\n(;GM[Othello]B[f5];)`],
  ['SGF', (filler) => `(;GM[2]C[${filler}])\n(;GM[2];B[f5])`],
  ['JSON', (filler) => `{"moves":"f5","black":"${filler}"}\n{"moves":"f5"}`],
  ['CSV', (filler) => `black,moves\n${filler},f5\nAda,f5`],
])('one game of %s is capped, and the next is read', async (_, make) => {
  const [first, second] = await readAll(make('x'.repeat(MAX_GAME_SIZE)));
  expect([first.code, second.moves.slice(0, 2)]).toEqual(['too-large', 'f5']);
});

test.each([
  ['one line of no format', () => 'z'.repeat(MAX_GAME_SIZE + 1), '1 MB'],
  ['a tag', () => `[Event "${'\\"'.repeat(MAX_GAME_SIZE)}"]\nf5`, '1 MB'],
  ['lines of move numbers', () => `f5\n${'1. \n'.repeat(20_000)}`, '10000 lines'],
  ['a long title', () => `${'Dear Ada,\n'.repeat(101)}f5d6`, '100 lines'],
  ['headings before the moves', () => `${'h1,'.repeat(MAX_COLUMNS)}moves\nf5`, '16384 columns'],
  ['headings after the moves', () => `moves${',h'.repeat(MAX_COLUMNS)}\nf5`, '16384 columns'],
])('%s is refused with its limit named', async (_, make, limit) => {
  expect((await readError(make())).message).toContain(`the limit of ${limit}`);
});

test('a file of a folder that is one long line of no format is skipped', async () => {
  const junk = { data: 'z'.repeat(MAX_GAME_SIZE + 1), optional: true };
  expect(await readMoves([junk, TIGER])).toEqual([TIGER]);
});

// A reader that went back over its input would need many minutes for any one of these.
const OPENERS = [
  '',
  'f5d6\n',
  '[Event "a"]\n',
  '(;GM[Othello]',
  '(;GM[2]',
  '{"a":',
  'black,moves\n',
];
const FILLERS = [' ', '\n', '(', '[', '{', '"', '\\', '-', '1', 'a', 'a.', 'f5', '(;', '[a "', ','];
test.each(OPENERS)('long runs of one mark after %j are got through', async (opener) => {
  for (const filler of FILLERS) {
    const entries = await readAll(`${opener}${filler.repeat(400_000 / filler.length)}!`);
    expect(entries.some((entry) => entry instanceof FormatError || entry.size === 8)).toBe(true);
  }
});
