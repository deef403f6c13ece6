import { describe, expect, test } from 'vitest';
import { outcomeOf, toGame } from '../../src/formats/index.ts';
import { BLACK, Game, WHITE } from '../../src/rules/index.ts';
import { BLACK_STUCK, WHITE_PASSES } from '../support/games.ts';
import { readAll, readError, readMoves, readOne, START, TIGER, WHOLE_GAME } from './support.ts';

describe('GGF', () => {
  const board = `BO[8 ${START.replaceAll('X', '*')}]`;
  const ggf = (fields, moves = 'B[f5]W[d6]') => `(;GM[Othello]${fields}${board}${moves};)`;

  test('keeps the details, and takes no move from a key that ends in B', async () => {
    const fields = 'PC[GGS/os]DT[947375357]PB[a1]PW[b]RB[2100.5]KB[c4]TY[8]RE[?]';
    expect(await readOne(`1 ${ggf(fields, 'B[F5//0.01]W[d6/2.39/x]')}`)).toMatchObject({
      moves: 'f5d6',
      black: 'a1',
      white: 'b',
      event: 'GGS/os',
      date: '2000-01-08 23:49:17 GMT',
      result: null,
      tags: { BlackElo: '2100.5' },
    });
  });

  test.each([
    ['RE[+2.000]', { winner: 'black', score: 2 }],
    ['RE[-64.00:r]', { winner: 'white', score: null }],
    ['RE[+4:l]', { winner: null, score: null }],
    ['KM[-3.13]RE[-22.87]', { winner: 'white', score: -26 }],
  ])('reads %s', async (fields, result) => {
    expect((await readOne(ggf(fields))).result).toMatchObject(result);
  });

  test('honours a final pass', async () => {
    const text = `(;GM[Othello]BO[8 ${BLACK_STUCK.replaceAll('X', '*')}]B[PA//3.107];)`;
    const game = toGame(await readOne(text));
    expect([game.turn, game.legalMoves()]).toEqual([WHITE, ['g5', 'h6']]);
  });

  test.each([
    ['TY[8a]', 'anti-Reversi'],
    ['TY[88]', 'octagonal'],
  ])('names the variant %s', async (type, name) => {
    const { code, message } = await readError(ggf(type));
    expect([code, message]).toEqual(['variant', expect.stringContaining(name)]);
  });

  test('a game that is cut off or out of turn takes no other with it', async () => {
    const games = [ggf('').slice(0, -5), ggf('', 'B[f5]B[d6]'), ggf('')];
    expect(await readMoves(games.join('\n'))).toEqual([
      'line 1, game 1: the game is cut off: it does not end with ";)"',
      "line 2, game 2, move 2: d6 is given for Black, but it is White's turn",
      'f5d6',
    ]);
  });
});

describe('PGN', () => {
  test('takes no square from a tag, a comment or a variation', async () => {
    const text = '[Black "a1 \\"b2\\""]\n[White "?"]\n\n1. f5 {or e6} d6 (1... f6 2. e6) 2. c3! *';
    expect(await readOne(text)).toMatchObject({
      moves: 'f5d6c3',
      black: 'a1 "b2"',
      white: null,
      omitted: ['move marks'],
    });
  });

  test('goes by the rules when pairs drift out of step after a pass', async () => {
    const pairs = WHOLE_GAME.toUpperCase().match(/(..){1,2}/g);
    const lines = pairs.map((pair, i) => `${2 * i + 1}. ${pair.slice(0, 2)} ${pair.slice(2)}`);
    const game = `[Date "1977"]\n${lines.join('\n')}\n`;
    expect(await readMoves(game + game)).toEqual([WHOLE_GAME, WHOLE_GAME]);
  });

  test.each([
    ['47-17', 'black'],
    ['1-0', 'black'],
    ['0-1', 'white'],
    ['1/2-1/2', 'draw'],
    ['½-½', 'draw'],
    ['１７－４７', 'white'],
    ['*', null],
  ])('a game that stops early counts by its result, %s', async (result, winner) => {
    const record = await readOne(`[Result "${result}"]\n1. f5 d6`);
    expect([record.finished, outcomeOf(record).winner]).toEqual([false, winner]);
  });

  test('a recorded result that differs from the replay is kept beside it', async () => {
    const record = await readOne('[Result "0-64"]\nf5 d6 c5 f6 e7 f4 g5 e6 e3');
    expect(record).toMatchObject({ discs: { black: 13, white: 0 }, result: { score: -64 } });
    expect(outcomeOf(record)).toEqual({ winner: 'black', score: 64 });
  });

  test('only the Variant tag makes a game XOT', async () => {
    const moves = '1. f5 d6 2. c4 d3 3. c3 f4 4. f6 g5';
    expect((await readOne(`[Variant "xot"]\n${moves}`)).xot).toBe(true);
    expect((await readOne(`[Event "xot"]\n${moves}`)).xot).toBeUndefined();
    expect((await readError(`[Variant "anti"]\n${moves}`)).code).toBe('variant');
  });

  test('an error names the line of the move', async () => {
    const game = (move) => `[Event "x"]\n\n1. f5 d6\n2. c3 ${move}\n\n`;
    expect(await readMoves(game('d3') + game('h8') + game('d3'))).toEqual([
      'f5d6c3d3',
      'line 9, game 2, move 4: h8 is not legal for White',
      'f5d6c3d3',
    ]);
  });
});

describe('SGF', () => {
  test.each([
    ['letter and digit', '(;GM[2]FF[4]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6];B[c3])'],
    ['two letters', '(;GM[2]AB[ed][de]AW[dd][ee];B[fe];W[df];B[cc])'],
    ['a move in the root', '(;GM[2]B[F5];W[D6];B[C3];)'],
    ['variations', '(;GM[2];B[f5]C[a \\] and a (;];W[d6](;B[c3])(;B[c5];W[f4]))'],
  ])('reads the main line with %s', async (_, text) => {
    expect(await readOne(text)).toMatchObject({ start: START, moves: 'f5d6c3' });
  });

  test.each(['', ';W[]', ';W[tt]', ';W[PA]'])('reads a pass written %j', async (pass) => {
    const { history } = Game.fromTranscript(WHOLE_GAME.slice(0, WHITE_PASSES.length + 2));
    const nodes = history.map(({ color, move }) =>
      move === 'pass' ? pass : `;${color === BLACK ? 'B' : 'W'}[${move}]`,
    );
    expect((await readOne(`(;GM[2]${nodes.join('')})`)).passes).toEqual([43]);
  });

  test('one bad tree takes no other with it', async () => {
    const trees = ['(;GM[1]SZ[19];B[pd])', '(;GM[2];B[f5]', '(;GM[2];B[f5])'];
    expect(await readMoves(trees.join('\n'))).toEqual([
      expect.stringContaining('game 1: this is a game of Go'),
      expect.stringContaining('game 2: the game is cut off'),
      'f5',
    ]);
  });
});

describe('JSON', () => {
  const players = [{ name: 'Ada' }, { name: 'Bo' }];

  test("reads Othello Quest's dealt moves, passes and ending", async () => {
    const { history } = Game.fromTranscript(WHOLE_GAME.slice(0, WHITE_PASSES.length + 2));
    const moves = history.slice(8).map(({ move }) => ({ m: move === 'pass' ? '-' : move, t: 9 }));
    const position = { startPos: WHOLE_GAME.slice(0, 16), moves: [...moves, { s: 'LOSE:RESIGN' }] };
    expect(await readOne(JSON.stringify({ players, position }))).toMatchObject({
      black: 'Ada',
      white: 'Bo',
      moves: WHOLE_GAME.slice(0, 88),
      xot: true,
      result: { text: 'LOSE:RESIGN' },
    });
  });

  test('reads an array, and says what a bad object lacks', async () => {
    const games = [{ moves: TIGER }, { name: 'x' }, { moves: ['F5', 'd6'] }];
    expect(await readMoves(JSON.stringify(games))).toEqual([
      TIGER,
      'line 1, game 2: this JSON is not a game: its field "moves" is missing',
      'f5d6',
    ]);
  });
});

describe('CSV', () => {
  test.each([',', ';', '\t'])("reads eOthello's columns, split by %j", async (delimiter) => {
    const rows = ['eOthello_game_id,winner,game_moves', `7,-1,${TIGER}`, '8,0,d3c5f6', '9,1,e6f4'];
    const records = await readAll(rows.join('\n').replaceAll(',', delimiter));
    expect(records.map(({ moves, result }) => [moves, result.winner])).toEqual([
      [TIGER, 'white'],
      ['d3c5f6', 'draw'],
      ['e6f4', 'black'],
    ]);
  });

  test('a winner that cannot be understood is kept as text, and told once', async () => {
    const warnings = [];
    const text = 'winner,moves\n１,f5\n(1),f5\nn/a,f5';
    const records = await readAll(text, { onWarning: (message) => warnings.push(message) });
    expect(records.map(({ result }) => result.winner)).toEqual(['black', null, null]);
    expect(warnings).toEqual(['line 3, game 2: the result "(1)" names no winner or draw']);
  });

  test('finds the moves under any heading, or none', async () => {
    expect(await readMoves(`id,record\n1,${TIGER}`)).toEqual([TIGER]);
    expect(await readMoves(`Ada,Bo,${TIGER}\nCy,Di,${TIGER}`)).toEqual([TIGER, TIGER]);
  });

  test('a bad row is named, and the rest are read', async () => {
    const rows = ['black,moves', '', 'Ada,f5f5', '', ',', `Doe, Jo,${TIGER}`, `"Doe, Jo",${TIGER}`];
    expect(await readMoves(rows.join('\n'))).toEqual([
      'line 3, game 1, move 2: f5 is not legal for White',
      expect.stringContaining('line 6, game 2: the row has 3 cells under 2 headings'),
      TIGER,
    ]);
  });
});
