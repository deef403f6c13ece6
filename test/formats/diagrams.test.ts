import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawBoard } from '../../src/cli/output/draw-board.ts';
import { FormatError, readPosition } from '../../src/formats/index.ts';
import { Game, WHITE } from '../../src/rules/index.ts';
import { playChoices } from '../support/games.ts';
import { DIAGRAMS, SHEETS } from './drawings.ts';
import {
  readAll,
  readError,
  readMoves,
  readOne,
  readQuietly,
  TIGER,
  WHOLE_GAME,
} from './support.ts';

const games = fc
  .tuple(
    fc.constantFrom(4, 6, 8, 8, 8, 10, 16, 26),
    fc.array(fc.nat(99), { minLength: 3, maxLength: 64, size: 'max' }),
  )
  .map(([size, picks]) => playChoices(new Game(size), picks))
  .filter(({ discs, empties }) => discs.black * discs.white * empties > 0);
const SEEDED = { seed: 3, numRuns: 12 };

const tiger = Game.fromTranscript(TIGER);
const later = Game.fromTranscript(WHOLE_GAME.slice(0, 40));
const cells = tiger.position.slice(0, 64);
const own = (game) => drawBoard(game.board, { legal: game.legalMoves() });
const startsOf = async (text) => (await readAll(text)).map((entry) => entry.message ?? entry.start);

describe.each(Object.entries(DIAGRAMS))('a board: %s', (_, draw) => {
  test('is read at any size', async () => {
    const property = fc.asyncProperty(games, async (game) => {
      expect(await startsOf(draw(game)), draw(game)).toEqual([game.position]);
    });
    await fc.assert(property, SEEDED);
  });

  test('keeps its own side to move beside another board', async () => {
    const text = [tiger, later, tiger].map(draw).join('\n\n');
    expect(await startsOf(text)).toEqual([tiger.position, later.position, tiger.position]);
  });

  test('is refused without one of its rows', async () => {
    const lines = draw(later).split('\n');
    const rows = [...lines.keys()].filter(
      (index) =>
        lines[index].match(/[XOxoBW*●○◯⚫⚪12]/gu)?.length > 3 &&
        !/[a-hＡ]/i.test(lines[index].replace(/B/g, '')),
    );
    for (const row of rows) {
      const entries = await readAll(lines.toSpliced(row, 1).join('\n'));
      expect(entries.filter((entry) => !(entry instanceof FormatError))).toEqual([]);
    }
  });
});

test.each(Object.entries(SHEETS))('a score sheet is read: %s', async (_, draw) => {
  const property = fc.asyncProperty(games, async (game) => {
    expect(await readMoves(draw(game)), draw(game)).toEqual([game.transcript]);
  });
  await fc.assert(property, SEEDED);
  expect(await readMoves(draw(Game.fromTranscript(WHOLE_GAME)))).toEqual([WHOLE_GAME]);
});

test.each([
  [/\b12\b/, '11', 'move 11: the score sheet has it on both'],
  [/\b12\b/, ' .', 'move 12: the score sheet has later moves, but not this one'],
  [/O {2}X/, 'X  O', 'only the usual start'],
])('a score sheet with %s as %j is refused', async (slip, typed, cause) => {
  expect((await readError(SHEETS.labelled(later).replace(slip, typed))).message).toContain(cause);
});

describe('the side to move', () => {
  test('is shown by the marks of legal moves', async () => {
    expect(await startsOf(`= \n${own(tiger)}\n\n= \n${own(later)}`)).toEqual([
      tiger.position,
      later.position,
    ]);
  });

  test('is asked for where nothing shows it, unless the caller gives it', async () => {
    const text = drawBoard(tiger.board);
    await expect(readPosition(text)).rejects.toThrow('no side to move');
    expect(await readPosition(text, { turn: WHITE })).toBe(tiger.position);
    expect(await readPosition(own(later), { turn: WHITE })).toBe(later.position);
  });

  test.each([
    [`Black to move\n${drawBoard(tiger.board)}\nWhite to move`, 'both Black and White'],
    [`${own(tiger)}\nBlack to move`, 'ambiguous * on b3'],
    [`${cells} 12`, 'no side to move: 12 looks like a score'],
    [`${cells},12`, 'no side to move: 12 looks like a score'],
    [`${cells} -4`, 'no side to move: -4 looks like a score'],
    [`${cells} 1`, 'no side to move: 1 looks like a score'],
    [`${cells}0`, 'no side to move: 0 looks like a score'],
  ])('%j is in doubt', async (text, doubt) => {
    expect((await readError(text)).message).toContain(doubt);
  });
});

describe('marks that could mean two things', () => {
  const digits = (black, white, between) =>
    cells
      .match(/.{8}/g)
      .map((row) => [...row].map((cell) => ({ X: black, O: white, '-': 0 })[cell]).join(between));

  test.each([
    digits(1, 2, ' ').join('\n'),
    digits(1, 2, '').join('\n'),
    digits(1, 2, '').join(''),
    digits(2, 1, ',').join(','),
    `[[${digits(' 1', -1, ' ').join(']\n [')}]]`,
    `array([[${digits('1.', '-1.', ', ').join('],\n [')}]])`,
  ])('digits do not say which is Black: %j', async (board) => {
    expect((await readError(`${board}\nWhite to move`)).message).toContain('which colour is Black');
  });

  test('a star that is no legal move is refused in a board string too', async () => {
    expect((await readError(`*${tiger.position.slice(1)}`)).message).toContain('ambiguous * on a1');
  });

  test("a terminal's discs are read by their colours, and refused without them", async () => {
    const text = `${own(tiger).replaceAll('X', '\u001b[30m●\u001b[39m').replaceAll('O', '\u001b[97m●\u001b[39m')}\nWhite to move`;
    expect(await readPosition(text)).toBe(tiger.position);
    await expect(readPosition(own(tiger).replace(/[XO]/g, '●'))).rejects.toThrow(
      '● for every disc',
    );
  });

  test.each([
    [' .  .  X', ' .  X'],
    [' .  .  X', ' .  .  .  X'],
    [' .  .  X', ' .  Q  X'],
  ])('a row with %j as %j is named', async (right, typed) => {
    const text = `${drawBoard(tiger.board).replace(`3 ${right}`, `3 ${typed}`)}\nWhite to move`;
    expect((await readError(text)).message).toMatch(/row 3/);
  });
});

describe('what stands under a board', () => {
  test('moves go on from it', async () => {
    for (const moves of ['f4 c5', '3... f4 4. c5', 'Moves: f4c5']) {
      const record = await readQuietly(`${own(tiger)}\nWhite to move\n${moves}`);
      expect(record).toMatchObject({ start: tiger.position, moves: 'f4c5' });
    }
  });

  test.each([
    [
      'White to move, 55 empty. 0 nodes in 0.00 s.',
      'move  score  kind  depth  line',
      'f4    +0.75  book     12  f4 c5 b3',
      'b3    -1.00  book     12',
    ],
    ['White to move, 55 empty. With perfect play, a draw.', 'Best move: f4 (+0)', 'Line: f4 c5 b3'],
    [
      'Tiger (虎). White to move. Found in 1 of 1 game.',
      'move  games',
      'f4        1  100.0%',
      'f4    Ada  Bo  47-17',
    ],
    ['Black (X) 6, White (O) 3', 'White to move: f4', 'Black plays c5.'],
  ])("flipline's report is no part of the game: %s", async (...report) => {
    const record = await readOne(`${own(tiger)}\n\n${report.join('\n')}`);
    expect(record).toMatchObject({ start: tiger.position, moves: '', black: null, result: null });
  });
});

test('the position of any one game is read, and of two is refused', async () => {
  for (const text of [
    TIGER,
    `[Event "a"]\n${TIGER}`,
    `${tiger.position}; F4:+0;`,
    `${tiger.position} Tiger`,
  ]) {
    expect(await readPosition(text)).toBe(tiger.position);
  }
  await expect(readPosition(`${TIGER}\n${TIGER}`)).rejects.toThrow('this is a second');
});
