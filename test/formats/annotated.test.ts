import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  EMPTY_TREE,
  lossesInFormat,
  makeGames,
  makeTreeText,
  parseTreeText,
  setComment,
  treeOf,
  treeToRecord,
} from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { choices, playChoices, WHITE_PASSES } from '../support/games.ts';
import { readAll, readError, readMoves, readOne, recordOf, WHOLE_GAME } from './support.ts';

const PIECES = [
  ...'{}()[]\\;%$"&<>\n\t ',
  ...[
    '村上',
    'ｆ５',
    '😀',
    'f5d6',
    '1-0',
    '&#125;',
    '\n[Event "x"]\n',
    '\n(;GM[2]',
    '\n```\n',
    '\n{"',
  ],
];
const comment = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 5 })
  .map((pieces) => pieces.join('').trim());

/** Lines that share a trunk, on the small board, where passes are common, and on the usual one. */
const annotated = fc
  .tuple(
    fc.constantFrom(4, 4, 8),
    fc.array(fc.tuple(choices, fc.nat(), comment), { minLength: 1, maxLength: 6 }),
  )
  .map(([size, lines]) => {
    let tree = EMPTY_TREE;
    for (const [picks, at, text] of lines) {
      const path = playChoices(new Game(size), picks).history.map(({ move }) => move);
      tree = setComment(setComment(tree, path, ''), path.slice(0, at % (path.length + 1)), text);
    }
    return { tree, start: new Game(size).start };
  });

const textOf = async (input) => makeTreeText(treeOf(await readOne(input)));

test.each(['pgn', 'sgf', 'json'])('%s gives back every comment and variation', async (format) => {
  const property = fc.asyncProperty(annotated, async ({ tree, start }) => {
    const record = treeToRecord(tree, start);
    expect(lossesInFormat(record, format)).toEqual([]);
    const read = await readAll(makeGames([record, record], format));
    expect(read.map(treeOf)).toEqual([tree, tree]);
  });
  await fc.assert(property, { seed: 7, numRuns: 80 });
});

test("so does a link's text", () => {
  const property = fc.property(annotated, ({ tree, start }) => {
    expect(parseTreeText(makeTreeText(tree), start)).toEqual(tree);
  });
  fc.assert(property, { seed: 7 });
});

test('moves alone, which have a fast path, read as they do with an empty comment', async () => {
  const last = fc.constantFrom('', 'a1', '--', '33-31', '*');
  const property = fc.asyncProperty(choices, last, async (picks, end) => {
    const pgn = `[Event "a"]\n${playChoices(new Game(), picks).transcript} ${end}`;
    expect(await readAll(pgn)).toEqual(await readAll(`${pgn} {}`));
  });
  await fc.assert(property, { seed: 7, numRuns: 50 });
});

test('a result that is no count of discs is not written among the moves', async () => {
  const result = { text: '6999-3', winner: null, score: null };
  expect(await readMoves(makeGames([recordOf('f5', { result })], 'pgn'))).toEqual(['f5']);
});

describe('writing', () => {
  const record = treeToRecord(parseTreeText('{Club}f5d6{a &#125; b]}(f6e6(c4))c3'));

  test('each format is spelled as other programs expect', () => {
    expect(makeGames([record], 'pgn')).toContain(
      '\n\n{Club} 1. f5 d6 {a &#125; b]} (1... f6 2. e6 (2. c4)) 2. c3 *\n',
    );
    expect(makeGames([record], 'sgf')).toContain(
      'C[Club];B[f5](;W[d6]C[a } b\\]];B[c3])(;W[f6](;B[e6])(;B[c4])))\n',
    );
  });

  test.each(['transcript', 'ggf', 'obf', 'csv'])('%s says what it drops', (format) => {
    expect(lossesInFormat(record, format).slice(-2)).toEqual([
      { code: 'comments' },
      { code: 'variations' },
    ]);
  });

  test('SGF has no pass in mid-game, where Edax would stop', () => {
    expect(makeGames([recordOf(WHOLE_GAME)], 'sgf')).not.toMatch(/;[BW]\[\]/);
    const path = [...WHITE_PASSES.match(/../g), 'pass'];
    const noted = treeToRecord(setComment(treeOf(recordOf(WHOLE_GAME)), path, 'Stuck'));
    expect(makeGames([noted], 'sgf')).toContain(';B[h3];N[pass]C[Stuck];B[');
  });

  test('a very long name is read back, and a game past the limit is not written', async () => {
    const black = 'Ada "x" '.repeat(20_000).trim();
    expect((await readOne(makeGames([recordOf('f5', { black })], 'pgn'))).black).toBe(black);
    expect(() => makeGames([recordOf('f5', { black: black.repeat(6) })], 'pgn')).toThrow('1 MB');
  });

  test('a comment cannot steer a terminal', () => {
    const noted = treeToRecord(setComment(EMPTY_TREE, ['f5'], 'a\u001b[2J\u202Eb\r\nc'));
    expect(makeTreeText(noted.tree)).toBe('f5{a [2Jb\nc}');
  });
});

describe('reading', () => {
  test.each([
    ['[Event "a"]\n1. f5 ; rest of line\nd6 *', 'f5{rest of line}d6'],
    ['[Event "a"]\n1. f5 d6 ({Or} 1... f6 {wide}) (Tiger) *', 'f5d6{Tiger}(f6{Or\nwide})'],
    [
      '[Event "a"]\n1. f5 {see [%eval 2] and {x} d6 * {End}',
      'f5{see [%eval 2] and &#123;x}d6{End}',
    ],
    [
      '(;GM[2]GC[Game];C[First]B[f5];C[More](;W[d6])(;C[Or];W[f6]))',
      '{Game}f5{First\nMore}d6(f6{Or})',
    ],
  ])('%j', async (text, tree) => {
    expect(await textOf(text)).toBe(tree);
  });

  test.each([
    '[Event "a"]\n1. f5 d6 (1... f6 2. a1 b1) 2. c3 *',
    '(;GM[2];B[f5](;W[d6];B[c3])(;W[f6];B[a1];W[b1]))',
  ])('an illegal variation is cut and told, and the game is kept: %j', async (text) => {
    const warnings = [];
    const [record] = await readAll(text, { onWarning: (message) => warnings.push(message) });
    expect(makeTreeText(record.tree)).toBe('f5d6(f6)c3');
    expect(lossesInFormat(record, 'json')).toEqual([{ code: 'illegal-variations' }]);
    expect(warnings).toEqual([
      'line 1, game 1, move 3: in a variation, a1 is not legal for Black: that line ends before it',
    ]);
  });

  test('a comment that is never closed takes no other game with it', async () => {
    expect(await readMoves('[Event "a"]\nf5 {oops\n\n[Event "b"]\nf5 {fine} d6')).toEqual([
      'line 1, game 1: a comment has no closing "}"',
      'f5d6',
    ]);
  });

  test.each([
    [{ children: [{ move: 'd3' }] }, 'is not the game in "moves"'],
    [{ children: [{ move: 5 }] }, 'a "move" is missing or is not text'],
    [{ comment: {}, children: [] }, 'a "comment" is not text'],
  ])('a JSON tree %j is refused', async (tree, cause) => {
    expect((await readError(JSON.stringify({ moves: 'f5', tree }))).message).toContain(cause);
  });
});
