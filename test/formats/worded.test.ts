import { describe, expect, test } from 'vitest';
import { makeTreeText, treeOf } from '../../src/formats/index.ts';
import { BLACK, Game } from '../../src/rules/index.ts';
import {
  readAll,
  readError,
  readMoves,
  readOne,
  readQuietly,
  TIGER,
  WHOLE_GAME,
} from './support.ts';

const { history } = Game.fromTranscript(WHOLE_GAME);
const textOf = async (input) => makeTreeText(treeOf(await readQuietly(input)));

describe('moves with their colours', () => {
  test.each([
    [['Black: ', 'White: '], '\n'],
    [['Black: ', 'White: '], ', '],
    [['B ', 'W '], '\n'],
    [['B ', 'W '], ' '],
    [['b:', 'w:'], '; '],
    [['黒', '白'], '\n'],
    [['黒', '白'], ''],
    [['●', '○'], '　'],
    [['X ', 'O '], '\n'],
    [['Black plays ', 'White plays '], '.\n'],
    [['Black (X) - ', 'White (O) - '], '\n'],
    [['#. Black ', '#. White '], '\n'],
    [['Move #: Black ', 'Move #: White '], '\n'],
    [['#手目 黒 ', '#手目 白 '], '\n'],
  ])('%j parted by %j', async (labels, between) => {
    for (const turns of [history, history.filter(({ move }) => move !== 'pass')]) {
      const text = turns.map(
        ({ color, move }, index) =>
          labels[color === BLACK ? 0 : 1].replace('#', `${index + 1}`) + move.toUpperCase(),
      );
      expect((await readQuietly(text.join(between))).moves).toBe(WHOLE_GAME);
    }
  });

  test.each(['1. Black: f5\n1. White: d6\n2. Black: c3', 'f5 (Black)\nd6 (White)\nc3 black'])(
    '%j',
    async (text) => {
      expect(await textOf(text)).toBe('f5d6c3');
    },
  );

  test('a move under the wrong colour is refused', async () => {
    expect((await readError('Black: f5\nWhite: d6\nWhite: c3')).message).toBe(
      "line 3, game 1, move 3: c3 is given for White, but it is Black's turn",
    );
  });

  test("Logistello's signs are colours, and its number is Black's margin", async () => {
    const line = `${history.map(({ color, move }) => (move === 'pass' ? '' : (color === BLACK ? '+' : '-') + move)).join('')}: -06 10\n`;
    expect(await readAll(line + line)).toMatchObject(
      Array(2).fill({ moves: WHOLE_GAME, result: { score: -6 } }),
    );
    expect((await readError('+f5+d6: +02 10')).message).toContain('given for Black');
    expect((await readError('+f5-d6+c: +02 10')).message).toContain('move 3: "+c: +02 10" is not');
  });
});

describe('words after the moves', () => {
  test.each([
    'Tiger',
    'Ox',
    'Parallel Opening',
    'X-square Opening',
    'No-Cat (Continuation)',
    'Rose f4 line',
    'Ada, then Bo',
    'player1 vs player2',
    '虎定石（Ａ）',
    'Tiger, move 5',
    '+4',
    '2024 Open',
  ])('%j is a comment', async (words) => {
    expect(await textOf(`${TIGER}   ${words}`)).toBe(`${TIGER}{${words}}`);
    expect(await readMoves(`f5 d6 c3 ${words}\nf5 f6 e6 - ${words}`)).toEqual(['f5d6c3', 'f5f6e6']);
  });

  test.each([
    ['41-23', 18],
    ['(23-41)', -18],
    ['41 - 23', 18],
    ['W+18', -18],
    ['White won 41-23', -18],
    ['White wins, 23-41 (+18).', -18],
    ['Black wins by 4 discs', 4],
    ['Draw 32-32', 0],
  ])('%j is the result, on the line or under it', async (words, score) => {
    for (const between of [' ', '\n']) {
      const record = await readQuietly(TIGER + between + words);
      expect([record.moves, record.result.score, record.tree]).toEqual([TIGER, score, undefined]);
    }
  });

  test.each([
    'f5 d6 cc3 d3',
    'f5 d6 c d3',
    'f5 d6 oops c3 d3',
    'f5 d6 then c3',
    'f5d6 c3d3c',
    'f5 d6 3c',
    'f5 d6 cd',
  ])('a slip is no name: %j', async (text) => {
    expect((await readError(text)).code).toBe('syntax');
  });

  test('a lesson has words on and between its lines', async () => {
    expect(await textOf('1. f5 The usual start\n2. d6 Perpendicular\n3. c3')).toBe(
      'f5{The usual start}d6{Perpendicular}c3',
    );
    expect(await readMoves('Black: f5\nNow White has three replies.\nWhite: d6')).toEqual(['f5d6']);
  });

  test('a name may stand before a game', async () => {
    expect(await readMoves(`Ada vs Bo ${WHOLE_GAME}\nBo vs Cy: ${TIGER}`)).toEqual([
      WHOLE_GAME,
      TIGER,
    ]);
  });
});

describe('lines of words', () => {
  test.each([
    'Sent from my phone',
    '--\nAda',
    'https://club.example/',
    'It went wrong at g2, I think',
    'f5 was fine',
    'Opening was f5d6c3',
  ])('a footer %j is told, and is no game', async (footer) => {
    expect(await readMoves(`${TIGER}\n${footer}`)).toEqual([TIGER]);
    await expect(readQuietly(`${TIGER}\n${footer}`)).rejects.toThrow('passed over');
  });

  const fields = (black, notes = '') =>
    `Round: 3\nBlack: ${black}\nWhite: \nTournament: Club\nYear: 2025\nBlack disks: 8\nWhite disks: 56\nNotes: ${notes}\n`;

  test("Othello Sensei's fields", async () => {
    const record = await readQuietly(
      `${TIGER}\n${fields('Ada', 'f5d6c3 again\nf5 f6 was better: see\nc3 d3')}`,
    );
    expect(record).toMatchObject({
      moves: TIGER,
      black: 'Ada',
      white: null,
      event: 'Club',
      date: '2025',
      result: { score: -48 },
      tags: { Round: '3' },
    });
    expect(record.tree.comment).toBe('f5d6c3 again\nf5 f6 was better: see\nc3 d3');
  });

  test.each([
    ['under', (name) => `${TIGER}\n${fields(name)}`],
    ['over', (name) => `Black: ${name}\nMoves: ${TIGER}\n`],
    ['around', (name) => `Black: ${name}\n${TIGER}\nResult: 8-56\n`],
  ])('fields %s each game go to their own', async (_, make) => {
    for (const gap of ['', '\n']) {
      const records = await readAll(['Ada', 'Bo', 'Cy'].map(make).join(gap));
      expect(records.map(({ black }) => black)).toEqual(['Ada', 'Bo', 'Cy']);
      expect(new Set(records.map(({ result }) => result?.score)).size).toBe(1);
    }
  });

  test('a name among the fields may look like a square', async () => {
    expect(await readQuietly(`${TIGER}\n${fields('a1')}`)).toMatchObject({
      moves: TIGER,
      black: 'a1',
    });
  });

  test('a title that starts with moves does not hide the PGN under it', async () => {
    expect(await readOne(`f5 d6 games\n[Black "Ada"]\n${TIGER}`)).toMatchObject({ black: 'Ada' });
  });
});

describe('comments and variations without tags', () => {
  test.each([
    '{Start} 1. f5 d6 {Good; ｆ５} (1... f6 2. e6) 2. c3',
    '{Start}\n1. f5 d6 {Good; ｆ５}\n(1... f6\n2. e6)\n2. c3',
    '{Start}f5d6{Good; ｆ５}(f6e6)c3',
    `https://example.org/#/analyse?${new URLSearchParams({ moves: 'f5f6', tree: '{Start}f5d6{Good; ｆ５}(f6e6)c3' })}`,
  ])('%j', async (text) => {
    expect(await textOf(text)).toBe('{Start}f5d6{Good; ｆ５}(f6e6)c3');
  });

  test('one that is never closed is refused', async () => {
    expect((await readError('1. f5 d6 {Good\n2. c3')).message).toContain('no closing "}"');
  });
});

test.each([
  ['after the board and its moves', 'START e4e5 20-16'],
  ['after moves under the board', 'START\ne4e5 Black won 20-16'],
  ['on a line of its own', 'START\ne4e5\n20-16'],
  ['as a winner', 'start,moves,winner\nSTART,e4e5,20-16'],
])("a count of discs %s is scored by the board's own size", async (_, text) => {
  const { result } = await readOne(text.replace('START', new Game(6).start));
  expect(result).toMatchObject({ winner: 'black', score: 4 });
});
