import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FormatError, makeGames } from '../../src/formats/index.ts';
import { MAX_GAME_SIZE } from '../../src/formats/limits.ts';
import { Game } from '../../src/rules/index.ts';
import {
  readAll,
  readError,
  readMoves,
  readOne,
  readQuietly,
  recordOf,
  START,
  TIGER,
  utf8,
} from './support.ts';

const ROSE = 'f5d6c5f4e3c6d3f6e6d7';
const BOARD = Game.fromTranscript(TIGER).position;
const [SQUARES, SIDE] = BOARD.split(' ');
const json = (value, indent?) => JSON.stringify(value, null, indent);

describe('a row', () => {
  const asCsv = (row) => `${Object.keys(row)}\n${Object.values(row).map((cell) => `"${cell}"`)}`;

  test.each([
    [
      { blackPlayerName: 'Ada', white_player: 'Bo', moves: TIGER },
      { black: 'Ada', white: 'Bo' },
    ],
    [
      { Tournament: 'Open', year: 2024, kifu: TIGER },
      { event: 'Open', date: '2024' },
    ],
    [
      { moves: TIGER, winner: -1, Round: 3 },
      { result: { winner: 'white' }, tags: { Round: '3' } },
    ],
    [{ moves: TIGER, date: 1709370942000 }, { date: '2024-03-02 09:15:42 GMT' }],
    [
      { moves: "['f5', 'd6']", board: 2 },
      { moves: 'f5d6', tags: { board: '2' } },
    ],
    [{ moves: '[37, 43]' }, { moves: 'f5d6' }],
    [
      { id: 'a7', position: BOARD, score: -4 },
      { start: BOARD, place: { id: 'a7' } },
    ],
    [{ board: SQUARES, side_to_move: 'white' }, { start: BOARD }],
    [
      { player: 'Ada', board: SQUARES, turn: SIDE },
      { start: BOARD, tags: { player: 'Ada' } },
    ],
    [{ n: 1, fen: '8/8/8/3pP3/3Pp3/8/8/8 b' }, { start: START }],
    [
      { position: BOARD, pv: 'f4e3f3' },
      { start: BOARD, moves: '' },
    ],
    [
      { position: BOARD, moves: TIGER },
      { start: START, moves: TIGER },
    ],
  ])('%j reads alike from JSON and CSV', async (row, record) => {
    expect(await readQuietly(json(row))).toMatchObject(record);
    expect(await readQuietly(asCsv(row))).toMatchObject(record);
  });

  test.each([
    [['Ada', 'Bo']],
    [{ white: 'Bo', black: 'Ada' }],
    [
      [
        { name: 'Bo', color: 'white' },
        { name: 'Ada', color: 'black' },
      ],
    ],
  ])('takes its names from the players %j', async (players) => {
    const record = await readQuietly(json({ players, moves: [37, 43] }));
    expect(record).toMatchObject({ black: 'Ada', white: 'Bo', moves: 'f5d6' });
  });

  test.each([
    ['{"id": 7, "moves": "f5f5"}', 7],
    ['{"id": ["a", 1], "position": "XO"}', ['a', 1]],
    ['{"id": "cut", "moves": "f5', 'cut'],
    ['{"id": 12345678901234567890, "moves": "a1"}', '12345678901234567890'],
    ['id,position\n007,XOXO', '007'],
  ])('that is bad keeps its id: %s', async (text, id) => {
    expect((await readError(text)).place.id).toEqual(id);
  });
});

describe('a list', () => {
  const squares = (moves) => moves.match(/../g);

  test.each([
    json([TIGER, ROSE]),
    json([TIGER, ROSE], 2),
    `['${TIGER}', '${ROSE}']`,
    json([squares(TIGER), squares(ROSE)], 1),
    json({ title: 'Two [games]', tags: ['a'], games: [TIGER, ROSE] }),
    json({ data: { items: [{ moves: TIGER }, { transcript: ROSE }] }, date: '2024' }, 2),
    `${json({ moves: TIGER })}\n${ROSE}`,
    `${json(squares(TIGER))}\n${json(squares(ROSE), 2)}`,
    `37 43 18\n19 26\n37, 43, 34, 29, 20, 42, 19, 45, 44, 51`,
    `虎=${TIGER}\n　// a, b\n　3番 (本線)＝${ROSE.toUpperCase()}`,
    `# a | b\n# name | moves\n# c\n\nTiger | ${TIGER}\n# Old | f5f6e6 "\nRose | ${ROSE}`,
    json({ start: '2024-01-01 10:00', board: 3, games: [TIGER, ROSE] }),
    `,moves\n0,${TIGER}\n1,${ROSE}`,
    `# name | moves | score\nTiger | ${TIGER}\nRose | ${ROSE} | +2`,
    `# Moves, by name\n${TIGER}\n${ROSE}`,
    `no,moves\n#1,${TIGER}\n// note\n#2,${ROSE}`,
    `https://example.org/game/1\n${TIGER}\nhttps://example.org/game/2\n${ROSE}`,
    `${TIGER}\nhttps://example.org/game/1\n\nhttps://example.org/game/2 ${ROSE}`,
  ])('of two games is read whole: %j', async (text) => {
    const records = await readAll(text, { onWarning: (message) => expect.unreachable(message) });
    expect(records.map(({ moves }) => moves)).toEqual([TIGER, ROSE]);
  });

  test('in an object may be larger than one game, and a bad item fails alone', async () => {
    const game = { moves: TIGER, note: 'x'.repeat(MAX_GAME_SIZE / 2) };
    const entries = await readAll(json({ games: [{ moves: 'a1' }, game, 'what', game, game] }));
    expect(entries.map(({ code }) => code ?? 'read').join()).toBe(
      'illegal-move,read,syntax,read,read',
    );
  });

  test('names a link whose moves are missing', async () => {
    const entries = await readAll(`https://a.org/game/1\nhttps://a.org/game/2\n${TIGER}`);
    expect(entries.map(({ code, tags }) => code ?? tags.Link)).toEqual([
      'link-without-moves',
      'https://a.org/game/2',
    ]);
  });

  test('stops after 100 errors, unless a game was read', async () => {
    const bad = '{"moves": "a1"}\n'.repeat(500);
    expect((await readMoves(bad)).slice(100)).toEqual([
      'stopped after 100 errors with no game read',
    ]);
    expect(await readMoves(`{"moves": "f5"}\n${bad}`)).toHaveLength(501);
  });
});

describe('a board', () => {
  test.each([
    `> setboard ${SQUARES}${SIDE}`,
    `SETBOARD ${SQUARES.match(/.{8}/g).join(' ')} ${SIDE}`,
    `Position: ${BOARD}`,
    `,position\n0,${BOARD}`,
    `${BOARD} B3:+2 F4:-4`,
    '8/8/2Pp4/2PPP3/3pPP2/3p4/8/8[PPpp] b - - 0 3',
  ])('is read from %s', async (text) => {
    expect((await readQuietly(text)).start).toBe(BOARD);
  });

  test('takes the moves of a play command, and scores without semicolons', async () => {
    expect(await readMoves(`>setboard ${BOARD}\n>play f4`)).toEqual(['f4']);
    expect((await readOne(`${BOARD} F4:-4 B3:+2`)).expected.score).toBe(2);
  });

  test('is refused if its FEN could be upside down', async () => {
    const { message } = await readError('8/8/2PP4/2PPP3/3pPP2/3p4/8/8 b - - 0 3');
    expect(message).toContain('upside down');
  });

  test('that is cut short is an error of its own', async () => {
    const entries = await readAll([BOARD, 'XOXO- X', START, BOARD].join('\n'));
    expect(entries.map(({ code, start }) => code ?? start)).toEqual([
      BOARD,
      'bad-position',
      START,
      BOARD,
    ]);
  });

  test('is never lost to a bad line above or below it', async () => {
    const bad = fc.tuple(
      fc.string({ unit: fc.constantFrom(...'XO-'), minLength: 1, maxLength: 100, size: 'max' }),
      fc.constantFrom('', ' X', 'X', ' X;', ' Z', ' O f5'),
    );
    const property = fc.asyncProperty(bad, fc.constantFrom('', ';'), async (parts, end) => {
      // With the next board, 80 squares are a 12×12 board that was wrapped.
      fc.pre(parts.join('').length !== 80);
      const entries = await readAll([BOARD + end, parts.join(''), START + end, BOARD].join('\n'));
      const starts = entries.filter((entry) => !(entry instanceof FormatError)).map((e) => e.start);
      expect([starts[0], ...starts.slice(-2)]).toEqual([BOARD, START, BOARD]);
    });
    await fc.assert(property, {
      seed: 1,
      endOnFailure: true,
      numRuns: Number(process.env.RUNS ?? 400),
    });
  });
});

describe('a result', () => {
  test.each([
    '(;GM[Othello]RE[-127.000]B[f5];)',
    '(;GM[2]RE[B+65];B[f5])',
    '[Result "70-10"]\nf5',
    '[Result "0-0"]\nf5',
    'moves,black_discs,white_discs\nf5,40,40',
    '{"moves": "f5", "result": {"text": "-127", "winner": "white", "score": -127}}',
    'f5d6\nBlack: Ada\nBlack disks: 0\nWhite disks: 64',
    'f5\nBlack: Ada\nBlack disks: 64\nWhite disks: 0',
  ])('is not invented from %j', async (text) => {
    expect((await readOne(text)).result).toBeNull();
  });

  test.each([
    ['(;GM[Othello]KM[4]RE[-66.000]B[f5];)', -62],
    ['(;GM[Othello]TY[10]RE[+70]B[g6];)', 70],
    ['moves,black_discs,white_discs\nf5d6,0,64', -64],
    [`Zugfolge: ${TIGER}\n\nBo  (W)  24:40  (B)  Ada`, 16],
  ])('is kept from %j', async (text, score) => {
    expect((await readOne(text)).result.score).toBe(score);
  });
});

describe('a file', () => {
  test('of SGF is decoded as each game declares', async () => {
    // In Shift-JIS, 0x83 0x5C is ソ and ends in the byte of a backslash.
    const text = '(;GM[2]PB[\x83\\]CA[SJIS];B[f5])\n(;CA[ISO-8859-1]GM[2]PB[\xe9];B[f5])';
    const records = await readAll(Buffer.from(text, 'latin1'));
    expect(records.map(({ black }) => black)).toEqual(['ソ', 'é']);
  });

  test('that is a workbook is refused, or skipped in a folder', async () => {
    const data = zipSync({ '[Content_Types].xml': utf8(''), 'xl/workbook.xml': utf8('') });
    expect((await readError(data)).message).toContain('save a table as CSV');
    expect(await readMoves([{ data, optional: true }, TIGER])).toEqual([TIGER]);
  });

  test('that is a zip may have an entry for its root', async () => {
    expect(await readMoves(zipSync({ '/': utf8(''), a: utf8(TIGER) }))).toEqual([TIGER]);
  });
});

test.each([
  ['2024-03-02', '2024.03.02', '2024-03-02', '2024-03-02'],
  ['2024.??.??', '2024.??.??', '2024', '2024'],
  ['2024年3月', '2024.03.??', '2024-03', '2024-03'],
  ['2003.12.15_12:33:18.MST', '2003.12.15', '2003-12-15', '2003.12.15_12:33:18.MST'],
  ['Sat Mar 02 09:15:42 GMT 2024', '2024.03.02', '2024-03-02', '2024-03-02 09:15:42 GMT'],
  ['2024-03-02T09:15:42.5Z', '2024.03.02', '2024-03-02', '2024-03-02 09:15:42 GMT'],
  ['25/3/2024', '2024.03.25', '2024-03-25', '2024-03-25'],
  ['01/02/2024', '01/02/2024', '01/02/2024', '01/02/2024'],
  ['2023-02-30', '2023-02-30', '2023-02-30', '2023-02-30'],
])('the date %s is written as PGN, SGF and GGF spell it', async (date, ...wanted) => {
  const written = ['pgn', 'sgf', 'ggf'].map((format) =>
    makeGames([recordOf('f5', { date })], format),
  );
  expect((await readAll(written)).map((record) => record.date)).toEqual(wanted);
});

// A writer that looked back over the run at each space would need many minutes.
test('a comment with a long run of spaces is written', () => {
  const tree = { comment: `a\n${' '.repeat(900_000)}[b`, children: [] };
  expect(makeGames([recordOf('', { tree })], 'pgn')).toContain(' &#91;b}');
});

test.each([[''], [' '], [[]]])('a position of %j is said to be empty', async (position) => {
  expect((await readError(json({ position }))).reason).toBe('the position is empty');
});
