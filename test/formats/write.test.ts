import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lossesInFormat, makeGames, toGame, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { anyGame, choices, playChoices, WHITE_PASSES } from '../support/games.ts';
import { readAll, readOne, recordOf, TIGER } from './support.ts';

const SEEDED = { seed: 4, numRuns: 150 };

const PIECES = [
  ...'"\'[](){}\\,;=+-@%#|<>&:*',
  ...['村上', 'é', '😀', ' ', 'f5d6c3', 'Ada', ';)', '(;GM[2]', '"]', 'B[f5]', 'moves', '1-0'],
];
const name = fc.option(
  fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
    .map((pieces) => pieces.join('').trim() || null),
);
const oddStart = fc
  .constantFrom(4, 6, 8, 8, 10)
  .chain((size) =>
    fc.tuple(
      fc.string({ unit: fc.constantFrom(...'XO--'), minLength: size ** 2, maxLength: size ** 2 }),
      fc.constantFrom('X', 'O'),
      choices,
    ),
  )
  .map(([cells, side, picks]) => playChoices(new Game(`${cells} ${side}`), picks));
const result = fc.option(
  fc.constantFrom(
    { text: '0-1', winner: 'white', score: null },
    { text: 'B+4', winner: 'black', score: 4 },
    { text: '+0.000', winner: 'draw', score: 0 },
  ),
);
const records = fc.array(
  fc
    .tuple(
      fc.oneof(anyGame, oddStart),
      fc.record(
        { black: name, white: name, event: name, date: name, result },
        { noNullPrototype: true },
      ),
    )
    .map(([game, details]) => toRecord(game, details)),
  { minLength: 1, maxLength: 3 },
);

const pick = (keys) => (record) =>
  Object.fromEntries(keys.map((key) => [key, record[key] ?? record.message]));
const GAME = ['size', 'start', 'moves', 'discs', 'finished'];
const DETAILS = ['black', 'white', 'event', 'date'];

test.each([
  ['transcript', GAME],
  ['csv', [...GAME, ...DETAILS]],
  ...['ggf', 'pgn', 'sgf', 'json'].map((format) => [
    format,
    [...GAME, ...DETAILS, 'passes', 'finalPass'],
  ]),
])('%s gives back the games that were written', async (format, keys) => {
  await fc.assert(
    fc.asyncProperty(records, async (written) => {
      const read = await readAll(makeGames(written, format));
      expect(read.map(pick(keys))).toEqual(written.map(pick(keys)));
      for (const [i, record] of written.entries()) {
        if (format === 'transcript' || !record.result) continue;
        expect(read[i].result.winner).toBe(record.result.winner);
        if (record.result.score !== null) expect(read[i].result.score).toBe(record.result.score);
      }
    }),
    SEEDED,
  );
});

test('OBF gives back the last positions', async () => {
  await fc.assert(
    fc.asyncProperty(records, async (written) => {
      const read = await readAll(makeGames(written, 'obf'));
      expect(read.map(pick(['start']))).toEqual(
        written.map((record) => ({ start: toGame(record).position })),
      );
    }),
    SEEDED,
  );
});

test('each format is spelled as other programs expect', () => {
  const record = recordOf('f5d6', { black: 'A "x"', white: 'B]' });
  const cells = '---------------------------O*------*O---------------------------';
  expect(['ggf', 'sgf', 'pgn'].map((format) => makeGames([record], format))).toEqual([
    `(;GM[Othello]PB[A "x"]PW[B\\]]TY[8]RE[?]BO[8 ${cells} *]B[F5]W[D6];)\n`,
    '(;GM[2]FF[4]CA[UTF-8]SZ[8]PB[A "x"]PW[B\\]]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])\n',
    '[Event "?"]\n[Date "????.??.??"]\n[Black "A \\"x\\""]\n[White "B]"]\n[Result "*"]\n\n1. f5 d6 *\n\n',
  ]);
});

test('no cell of a CSV is a formula', () => {
  const record = recordOf(TIGER, { black: '=1+1', white: '@SUM(A1)', event: '-2', date: '+3' });
  expect(makeGames([record], 'csv').split('\n')[1]).toMatch(/^'=1\+1,'@SUM\(A1\),'\+3,'-2,/);
});

test('a name cannot start a line of its own', async () => {
  const record = recordOf(TIGER, { black: 'Ada\n[White "Eve"]\u001b[2J' });
  expect(await readOne(makeGames([record], 'pgn'))).toMatchObject({
    black: 'Ada [White "Eve"] [2J',
    white: null,
  });
});

test('a variation is written as the line on the board, not the game that it left', () => {
  const game = Game.fromTranscript(TIGER);
  game.undo();
  game.undo();
  game.play('g5');
  expect(makeGames([toRecord(game)], 'transcript')).toBe('f5d6c3g5\n');
});

test('what a format cannot hold is named', () => {
  const result = { text: '0-1', winner: 'white', score: null };
  const record = recordOf(`${WHITE_PASSES}pa`, {
    black: 'Ada',
    xot: true,
    result,
    tags: { Site: 'x' },
  });
  expect(
    ['json', 'pgn', 'ggf', 'transcript'].map((format) =>
      lossesInFormat(record, format).map((loss) => loss.name ?? loss.code),
    ),
  ).toEqual([[], [], ['xot', 'Site'], ['names', 'xot', 'closing-passes', 'results', 'Site']]);
});
