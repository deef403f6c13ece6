import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toGame } from '../../src/formats/index.ts';
import { BLACK, Game, WHITE } from '../../src/rules/index.ts';
import { BLACK_STUCK, choices, playChoices, WHITE_PASSES } from '../support/games.ts';
import { readAll, readError, readMoves, readOne, START, TIGER, WHOLE_GAME } from './support.ts';

describe('transcripts', () => {
  test.each([
    'F5D6C3D3C4',
    'F5d6C3d3C4',
    'f5 d6 c3 d3 c4',
    'F5-D6-C3-D3-C4',
    'f5, d6, c3, d3, c4',
    'f5,d6,c3,d3,c4',
    'f5\td6\tc3\td3\tc4',
    'f5\nd6\nc3\nd3\nc4',
    '1. F5 d6 2. C3 d3 3. C4',
    '1) f5 2) d6 3) c3 4) d3 5) c4',
    '1) f5 d6\n2) c3 d3!\n3) c4',
    'Ada (B) vs Bo: f5d6c3d3c4',
    '1.f5 2.d6 3.c3 4.d3 5.c4',
    '1. f5 d6\n2. c3 d3\n3. c4',
    'Ｆ５　ｄ６　Ｃ３ｄ３ｃ４',
    '"f5d6c3d3c4"',
    'Moves: f5d6c3d3c4',
    `${START} f5d6c3d3c4`,
  ])('%j is the Tiger', async (text) => {
    expect(await readOne(text)).toMatchObject({ start: START, moves: TIGER, size: 8 });
  });

  test('pasted PlayOK text loads with no format chosen', async () => {
    expect(await readMoves('1. F5 f4 2. F3 g4')).toEqual(['f5f4f3g4']);
  });

  test.each([7, 20, 40, 80])('a game wrapped at %i moves a line is one game', async (width) => {
    const lines = WHOLE_GAME.match(new RegExp(`(..){1,${width}}`, 'g'));
    expect(await readMoves(lines.join('\n'))).toEqual([WHOLE_GAME]);
  });

  test('a bad game is named by line, game and move, and the rest are read', async () => {
    const data = `${TIGER}\n\nf5d6c3d3a1f4\nf5f6e6f4\n`;
    expect(await readMoves({ name: 'club.txt', data })).toEqual([
      TIGER,
      'club.txt, line 3, game 2, move 5: a1 is not legal for Black',
      'f5f6e6f4',
    ]);
  });

  test.each([
    ['f5d6c3z9', 'move 4: z9 is not a square'],
    ['f5d6c3d', 'move 4: "d" is not a move'],
    [`${WHOLE_GAME}a1`, 'comes after the end of the game'],
  ])('%s is refused', async (text, message) => {
    expect((await readError(text)).message).toContain(message);
  });

  test('the plain spelling, which has a fast path, reads as any other does', async () => {
    const square = fc.stringMatching(/^[a-h][1-8]$/);
    await fc.assert(
      fc.asyncProperty(choices, square, async (picks, last) => {
        const moves = playChoices(new Game(), [0, ...picks]).transcript + last;
        expect(await readAll(moves)).toEqual(await readAll(moves.toUpperCase()));
      }),
      { seed: 4 },
    );
  });

  test('a result after the moves is kept beside the discs', async () => {
    expect(await readOne(`${TIGER} 40-24`)).toMatchObject({
      discs: { black: 6, white: 3 },
      result: { text: '40-24', winner: 'black', score: 16 },
    });
  });

  test('a line that was taken for a title is told', async () => {
    const warnings = [];
    await readAll(`Club night\n${TIGER}`, { onWarning: (message) => warnings.push(message) });
    expect(warnings).toEqual(['line 1: "Club night" was taken for a title']);
  });

  test('a warning and an illegal move come as facts too', async () => {
    const facts = [];
    const [error] = await readAll('Club night\nf5d6a1', {
      onWarning: (_, fact) => facts.push(fact),
    });
    expect(facts).toEqual([{ code: 'text-passed-over', place: { line: 1 } }]);
    expect(error.ply).toEqual({ color: BLACK, move: 'a1' });
    expect(() => Game.fromTranscript('f5a1')).toThrow(
      expect.objectContaining({ ply: { color: WHITE, move: 'a1' } }),
    );
  });

  test.each(['', ' \n', 'Dear Ada,\nsee you at the club.'])('%j is no game', async (text) => {
    expect((await readError(text)).code).toBe('unknown-format');
  });
});

describe('passes', () => {
  const next = WHOLE_GAME.slice(WHITE_PASSES.length, WHITE_PASSES.length + 2);

  test('a game that stops where White must pass leaves White only the pass', async () => {
    const game = toGame(await readOne(WHITE_PASSES));
    expect([game.turn, game.legalMoves()]).toEqual([WHITE, ['pass']]);
  });

  test.each(['', 'pa', 'PA', 'ps', 'PS', ' pass ', ' -- ', '@@@@'])(
    'a forced pass written %j is accepted, and shows in the record',
    async (pass) => {
      const record = await readOne(WHITE_PASSES + pass + next);
      expect(record).toMatchObject({ moves: WHITE_PASSES + next, passes: [43] });
      expect(toGame(record).history[43]).toEqual({ color: WHITE, move: 'pass' });
    },
  );

  test.each(['pa', 'ps', ' pass ', ' -- '])('%j is an error where a move exists', async (pass) => {
    expect(await readError(`f5d6${pass}c3`)).toMatchObject({
      code: 'illegal-move',
      message: 'line 1, game 1, move 3: Black has a move and cannot pass',
    });
  });

  test('a board whose named side is stuck is a pass, with its colours as they are', async () => {
    const record = await readOne(BLACK_STUCK);
    expect(record).toMatchObject({ start: BLACK_STUCK, finished: false });
    const game = toGame(record);
    expect(game.turn).toBe(BLACK);
    game.play('pass');
    expect(game.position).toBe(`${BLACK_STUCK.slice(0, 64)} O`);
    expect(game.legalMoves()).toEqual(['g5', 'h6']);
    expect(await readOne(`${BLACK_STUCK} g5`)).toMatchObject({ moves: 'g5', passes: [0] });
  });
});

describe('boards', () => {
  const { position } = Game.fromTranscript(TIGER);
  const cells = position.slice(0, 64);

  test.each([
    ['with no space', `${cells}O`],
    ['in rows', `${cells.match(/.{8}/g).join('\n')}\nO`],
    [
      'in spaced rows',
      `${cells
        .match(/.{8}/g)
        .map((row) => [...row].join(' '))
        .join('\n')}\nWhite`,
    ],
    ['wrapped', position.replace(/.{51}/, '$&\n')],
    ['in stars and dots', position.replaceAll('X', '*').replaceAll('-', '.')],
    ['in b and w', position.replaceAll('X', 'b').replaceAll('O', 'w')],
    ['in digits', position.replaceAll('X', '0').replaceAll('O', '1')],
  ])('a board %s', async (_, text) => {
    expect(await readOne(text)).toMatchObject({ start: position, moves: '' });
  });

  test.each([
    [cells, 'no side to move'],
    [`${cells.slice(1)} O`, 'has 63 squares, not 64'],
    [`?${cells.slice(1)} O`, '"?" on a1'],
    [`${'- - X O - - -\n'.repeat(7)}X`, 'is 7×7'],
    ['8/8/8/3pP3/3Pp3/8/8/7 b', 'as row 1'],
    ['8/8/8/3PP3/3PP3/8/8/8 B', 'is in capitals'],
  ])('%s is refused', async (text, cause) => {
    expect(await readError(text)).toMatchObject({
      code: 'bad-position',
      message: expect.stringContaining(cause),
    });
  });

  test('OBF scores are sorted, and fillers and comments dropped', async () => {
    const { expected } = await readOne(`% set 1\n${position}; B3:-2; F4:+0; --:-127;\n`);
    expect(expected).toEqual({
      score: 0,
      moves: [
        { move: 'f4', score: 0 },
        { move: 'b3', score: -2 },
      ],
    });
  });

  test("Edax's FEN lists row 8 first, with p for Black", async () => {
    expect((await readOne('8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1')).start).toBe(START);
    const { start } = await readOne('p7/8/8/3pP3/3Pp3/8/8/7P w - - 0 1');
    expect([start[56], start[7], start[65]]).toEqual(['X', 'O', 'O']);
  });
});

describe('links', () => {
  test.each([
    `https://example.org/hamlite.html?kifu=${TIGER}&start_move=7`,
    `example.org/?lang=en&analyse=${TIGER.toUpperCase()}`,
    `https://example.org/#${TIGER}`,
    'https://example.org/?m=f5%20d6%20c3+d3+c4',
    `My game: https://example.org/?moves=${TIGER}`,
  ])('%s holds the Tiger', async (link) => {
    expect(await readMoves(link)).toEqual([TIGER]);
  });

  test('a bad board in a link is named', async () => {
    expect((await readError(`https://example.org/?b=${START.slice(1, 64)}+X`)).code).toBe(
      'bad-position',
    );
  });

  test.each([
    ['https://www.eothello.com/game/1050515', 'paste the moves'],
    ['eothello.com/game/1050515', 'paste the moves'],
    ['See my game at https://www.eothello.com/game/1050515', 'paste the moves'],
    ['http://questgames.net/game/f5d6c3d3c4.json', "paste the game's JSON"],
    ['https://example.org/?id=f5d6c3', 'paste the moves'],
  ])('%s holds only an id', async (link, advice) => {
    const { code, message } = await readError(link);
    expect(code).toBe('link-without-moves');
    expect(message).toContain(advice);
  });
});
