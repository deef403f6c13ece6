import { describe, expect, test } from 'vitest';
import { makeTreeText, toGame } from '../../src/formats/index.ts';
import { BLACK, Game } from '../../src/rules/index.ts';
import { egaroucidSave, goguiSgf } from './samples.ts';
import {
  readAll,
  readError,
  readMoves,
  readOne,
  readQuietly,
  START,
  TIGER,
  WHOLE_GAME,
} from './support.ts';

const { position } = Game.fromTranscript(TIGER);
const cells = position.slice(0, 64);
const whole = Game.fromTranscript(WHOLE_GAME);

describe('Egaroucid', () => {
  test('a whole game, whose boards are too large for a double', async () => {
    const record = await readQuietly(egaroucidSave(whole));
    expect(record).toMatchObject({ start: START, moves: WHOLE_GAME, black: 'Ada', white: 'Bo' });
    expect(record.result.score).toBe(whole.result.score);
    expect(makeTreeText(record.tree)).toMatch(/^\{Club\}f5d6/);
  });

  test('a game that begins late, with White to move', async () => {
    const start = Game.fromTranscript(WHOLE_GAME.slice(0, 82)).position;
    const moves = WHOLE_GAME.slice(82);
    const save = egaroucidSave(Game.fromTranscript(moves, start));
    expect(await readOne(save)).toMatchObject({ start, moves });
  });

  const tenMoves = egaroucidSave(Game.fromTranscript(WHOLE_GAME.slice(0, 20)));
  const edited = (discs, fields) =>
    tenMoves.replace(new RegExp(`(?<="${discs}": .*) }`), `, ${fields} }`);
  const from = (played) => ({
    start: Game.fromTranscript(WHOLE_GAME.slice(0, 2 * played)).position,
    moves: WHOLE_GAME.slice(2 * played, 20),
  });

  test('dealt moves are XOT if there are eight, and otherwise no part of the game', async () => {
    const mark = '"is_random_generated_position": true';
    expect(await readQuietly(edited(12, mark))).toMatchObject({ ...from(0), xot: true });
    expect(await readQuietly(edited(9, mark))).toMatchObject(from(5));
  });

  test('a game starts again where its board was edited, with a warning', async () => {
    const codes = [];
    const onWarning = (_, { code }) => codes.push(code);
    expect(await readOne(edited(10, '"policy": -1'), { onWarning })).toMatchObject(from(6));
    expect(codes).toEqual(['edited-board']);
  });

  test('a save whose boards were rounded is refused', async () => {
    const rounded = JSON.stringify(JSON.parse(egaroucidSave(whole)));
    expect((await readError(rounded)).message).toMatch(/saved/);
  });
});

describe('JSON with a board', () => {
  test.each([
    { board: position, moves: [] },
    { Board: cells, turn: 'white' },
    { initial_board: cells.match(/.{8}/g), side_to_move: 'O' },
    { board: cells.match(/.{8}/g).map((row) => [...row.replaceAll('-', ' ')]), player: 'W' },
    { position, move: 'f4', score: 0, expected: 0 },
    { position, moves: [{ move: 'f4', score: 0 }] },
  ])('%j', async (game) => {
    expect(await readOne(JSON.stringify(game))).toMatchObject({ start: position, moves: '' });
  });

  test('the moves follow the board, or lead to it', async () => {
    const games = [
      { board: position, moves: ['f4'] },
      { board: position, moves: TIGER },
      { board: 3, position: 'first', moves: TIGER },
      { start: START, transcript: TIGER, moves: [{ move: 'f5', loss: 0 }] },
    ];
    const records = await readAll(JSON.stringify(games));
    expect(records.map(({ start, moves }) => [start, moves])).toEqual([
      [position, 'f4'],
      [START, TIGER],
      [START, TIGER],
      [START, TIGER],
    ]);
  });

  test.each([
    [{ board: cells }, 'no side to move'],
    [{ board: [...cells].map((cell) => 'O-X'.indexOf(cell) - 1), turn: 'X' }, 'which colour'],
    [{ board: { a1: 'X' }, moves: '' }, '"board" should be'],
  ])('%j is refused', async (game, cause) => {
    expect((await readError(JSON.stringify(game))).message).toContain(cause);
  });
});

test.each([[{ m: 'd6' }, { s: 'SCORE:-12' }], [{ m: 'd6', s: 'SCORE:-12' }]])(
  "Othello Quest's score is Black's margin: %j",
  async (...ending) => {
    const record = await readQuietly(
      JSON.stringify({ position: { moves: [{ m: 'f5' }, ...ending] } }),
    );
    expect(record).toMatchObject({ moves: 'f5d6', result: { winner: 'white', score: -12 } });
  },
);

test("the summary after a match's games is no error", async () => {
  expect(await readMoves(`{"moves":"f5"}\n{"games":1,"wins":1,"elo":null}`)).toEqual(['f5']);
});

describe("Edax's PGN", () => {
  const pgn = (tags) => `[Event "?"]\n${tags}\n[Black "Ada"]\n\n 1. f5 d6\n{? wins} 0-1\n\n`;

  test.each([
    ['0.0.0', '2025.??.??'],
    ['2024.5.1', '2024.5.1'],
  ])('has a second date, %s', async (second, date) => {
    const text = pgn(`[Date "2025.??.??"]\n[Date "${second}"]\n[Time "255.0.0"]`);
    expect(await readMoves(text + text)).toEqual(['f5d6', 'f5d6']);
    expect(await readQuietly(text)).toMatchObject({ date, black: 'Ada' });
  });

  test('any other tag that comes twice is told', async () => {
    await expect(readQuietly(pgn('[Black "Bo"]'))).rejects.toThrow('line 3: a second Black tag');
  });

  test('tags with no moves are still a game each', async () => {
    expect(await readMoves('[Event "a"]\n[Black "b"]\n[Event "c"]\nf5')).toEqual(['', 'f5']);
  });
});

describe("GoGui's SGF", () => {
  test.each(['AP[gogui-twogtp:1.5.1]', ''])('counts rows from the bottom, with %j', async (ap) => {
    expect(await readOne(goguiSgf(whole, ap))).toMatchObject({ moves: WHOLE_GAME, finished: true });
  });

  test('also in a position that was set up', async () => {
    const record = await readOne('(;FF[4]AP[GoGui:1.4]SZ[8]AB[ah]AW[bh]PL[B];B[ch])');
    expect([record.start.slice(0, 3), record.moves]).toEqual(['XO-', 'c1']);
  });

  test('a file with no GM that counts from the top stays as it is', async () => {
    expect(await readMoves('(;FF[4]SZ[8];B[fe];W[df])')).toEqual(['f5d6']);
  });
});

test("GGS's live form has a bar before each line", async () => {
  const lines = [
    'PB[Ada]PW[Bo]',
    `BO[8 ${START.replaceAll('X', '*')}]`,
    'B[f5//0.4]',
    'W[d6]',
    ';)',
  ];
  const record = await readOne(
    `/os: join .12 (;GM[Othello]PC[GGS/os]\n|${lines.join('\n|')}\nREADY\n`,
  );
  expect([record.moves, record.white, toGame(record).turn]).toEqual(['f5d6', 'Bo', BLACK]);
});

describe('CSV', () => {
  test("WTHOR's columns", async () => {
    const headings = 'tournamentId,tournamentName,blackPlayerId,blackPlayerName,whitePlayerName';
    const text = `${headings},blackScore,blackTheoreticalScore,transcript\n1,Open,7,Ada,Bo,46,30,${TIGER}`;
    expect(await readQuietly(text)).toMatchObject({
      black: 'Ada',
      white: 'Bo',
      event: 'Open',
      result: { winner: 'black', score: 28 },
      tags: { blackTheoreticalScore: '30' },
    });
  });

  test('the discs of a game that goes on are no result', async () => {
    expect((await readOne(`black_discs,white_discs,moves\n6,3,${TIGER}`)).result).toBeNull();
  });

  test.each([
    ['45413', '2024-05-01'],
    ['45413.75', '2024-05-01'],
    ['2024', '2024'],
    ['20240501', '20240501'],
  ])("a spreadsheet's date %s is %s", async (cell, date) => {
    expect((await readOne(`date,moves\n${cell},${TIGER}`)).date).toBe(date);
  });
});

describe('text that is not UTF-8', () => {
  test.each([
    ['Shift-JIS', [0x82, 0x65, 0x82, 0x54, 0x82, 0x64, 0x82, 0x53]],
    ['EUC-JP', [0xa3, 0xc6, 0xa3, 0xb5, 0xa3, 0xc4, 0xa3, 0xb6]],
    ['JIS', Buffer.from('\u001b$B#F#5#D#6\u001b(B')],
  ])('%s is named as the cause', async (_, bytes) => {
    expect((await readError(Uint8Array.from(bytes))).message).toContain('not UTF-8');
  });

  test('so is UTF-16 with no byte-order mark', async () => {
    expect((await readError(Buffer.from(TIGER, 'utf16le'))).message).toContain('not UTF-8');
  });

  test('moves under a name in Latin-1 are read, with a warning', async () => {
    const bytes = Buffer.from(`[Black "René"]\n${TIGER}`, 'latin1');
    expect(await readMoves(bytes)).toEqual([TIGER]);
    await expect(readQuietly(bytes)).rejects.toThrow('not UTF-8');
  });
});
