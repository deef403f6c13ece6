import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { findOpening, listOpenings } from '../src/analysis/index.ts';
import {
  FormatError,
  makeGames,
  makeTreeText,
  outcomeOf,
  parseGames,
} from '../src/formats/index.ts';
import { makeIsoDate, parseDate } from '../src/formats/record/date.ts';
import { Game } from '../src/rules/index.ts';
import { flipline, jsonLines } from '../test/support/cli.ts';
import { dataPath } from './data.ts';

const read = (...names) => readFileSync(dataPath(...names));
const expected = JSON.parse(read('games', 'expected.json').toString());

async function readRecords(input) {
  const records = [];
  for await (const entry of parseGames(input)) {
    if (entry instanceof FormatError) throw entry;
    records.push(entry);
  }
  return records;
}

const countMoves = ({ moves }) => moves.match(/[a-z]/g)?.length ?? 0;
const gameFiles = readdirSync(dataPath('games')).filter((name) => name !== 'expected.json');

test.each(gameFiles)('%s reads as expected.json says', async (name) => {
  const { games, totalMoves, first } = expected[name];
  const records = await readRecords(read('games', name));
  expect(records).toHaveLength(games);
  expect(records.reduce((sum, record) => sum + countMoves(record), 0)).toBe(totalMoves);
  expect(
    records.slice(0, first.length).map((record) => ({
      size: record.size,
      start: record.start,
      moves: record.moves,
      passes: record.passes.filter((played) => played < countMoves(record)).length,
      ...record.discs,
      finished: record.finished,
      recordedResult: record.result?.text,
    })),
  ).toEqual(first.map((game) => ({ size: 8, start: new Game().start, ...game })));
});

test.each(gameFiles)('%s survives each format that holds games', async (name) => {
  const records = await readRecords(read('games', name));
  const kept = (record) => [
    record.start,
    record.moves,
    record.black,
    record.white,
    record.date && makeIsoDate(parseDate(record.date)),
    record.event,
    outcomeOf(record).winner,
  ];
  for (const format of ['ggf', 'pgn', 'sgf', 'csv', 'json']) {
    expect((await readRecords(makeGames(records, format))).map(kept)).toEqual(records.map(kept));
  }
});

const typed = ['typed', 'saved'].flatMap((folder) =>
  Object.entries(JSON.parse(read(folder, 'expected.json').toString())).map(([name, wanted]) => [
    folder,
    name,
    wanted,
  ]),
);

test.each(typed)(
  '%s/%s, as people type or save it, is read rightly',
  async (folder, name, wanted) => {
    const { games, refused, quiet } = wanted;
    const { status, stdout, stderr } = await flipline([
      'convert',
      dataPath(folder, name),
      '--json',
    ]);
    if (refused) {
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr.replaceAll(name, '')).toMatch(new RegExp(refused, 'i'));
      return;
    }
    expect([status, quiet ? stderr : '']).toEqual([0, '']);
    expect(jsonLines(stdout)).toMatchObject(games);
  },
);

test("each line of Zebra's names is a game, with the name as its comment", async () => {
  const [count, ...lines] = read('openings', 'names-zebra.txt').toString().trim().split('\n');
  const records = await readRecords(read('openings', 'names-zebra.txt'));
  expect(records).toHaveLength(Number(count));
  expect(records.map(({ tree }) => makeTreeText(tree).toLowerCase())).toEqual(
    lines.map((line) =>
      line
        .trim()
        .toLowerCase()
        .replace(/\s+(.*)/, (_, name) => `{${name.replace(/\s+/g, ' ')}}`),
    ),
  );
});

test('the whole WTHOR archive, zipped, has its known counts', async () => {
  const files = readdirSync(dataPath('wthor')).map((name) => [name, read('wthor', name)]);
  const games = await readRecords(zipSync(Object.fromEntries(files), { level: 1 }));
  const count = (holds) => games.filter(holds).length;
  const wins = (winner) => count((game) => game.finished && outcomeOf(game).winner === winner);
  const isFull = ({ discs }) => discs.black + discs.white === 64;
  expect({
    games: games.length,
    fromF5: count(({ moves }) => moves.startsWith('f5')),
    withPass: count(({ passes }) => passes.length > 0),
    full: count(isFull),
    endedEarly: count((game) => game.finished && !isFull(game)),
    unfinished: count(({ finished }) => !finished),
    results: ['black', 'white', 'draw'].map(wins),
    wipeouts: count(({ finished, discs }) => finished && discs.black * discs.white === 0),
    misrecorded: count((game) => game.finished && game.result.score !== outcomeOf(game).score),
    repeats: games.length - new Set(games.map(({ moves }) => moves)).size,
  }).toEqual({
    games: 137_548,
    fromF5: 137_548,
    withPass: 80_200,
    full: 130_689,
    endedEarly: 6_446,
    unfinished: 413,
    results: [62_358, 67_046, 7_731],
    wipeouts: 1_155,
    misrecorded: 0,
    repeats: 41,
  });
  expect(games.filter(({ date }) => date === '1981')[147]).toMatchObject({
    discs: { black: 11, white: 37 },
    result: { text: '44', winner: 'black' },
  });
  expect(games.some(({ event }) => event?.includes('Pérenchies'))).toBe(true);
});

test('explore finds the same games of the archive in a mirrored, transposed line', async () => {
  const explore = async (line) => {
    const { stdout } = await flipline(['explore', line, '--games', dataPath('wthor'), '--json']);
    return jsonLines(stdout)[0];
  };
  const [plain, turned] = await Promise.all([explore('f5d6c3d3c4'), explore('c4e3f5e6f6')]);
  const counts = ({ moves }) => moves.map(({ games, blackWins }) => [games, blackWins]);
  expect(plain.games).toBeGreaterThan(10_000);
  expect([turned.games, counts(turned)]).toEqual([plain.games, counts(plain)]);
  expect([plain.moves[0].move, turned.moves[0].move]).toEqual(['f4', 'c5']);
});

test.each([
  ['ffo/fforum-1-19.obf', 19],
  ['ffo/fforum-20-39.obf', 20],
  ['ffo/fforum-40-59.obf', 20],
  ['ffo/fforum-60-79.obf', 20],
  ['endgames/hard-20.obf', 276],
  ['endgames/hard-25.obf', 311],
  ['endgames/hard-30.obf', 289],
])('%s gives a score for each legal move', async (name, positions) => {
  const records = await readRecords(read(name));
  expect(records).toHaveLength(positions);
  for (const { start, expected } of records) {
    const scored = expected.moves.map(({ move }) => move);
    expect(scored.sort()).toEqual(new Game(start).legalMoves().sort());
  }
});

test('each line of the XOT list is a game of its own', async () => {
  const records = await readRecords(read('openings', 'xot-large.txt'));
  expect(records.map(countMoves)).toEqual(Array(10_784).fill(8));
});

test("our English names agree with Zebra's wherever both name a position", () => {
  const lines = read('openings', 'names-zebra.txt').toString().trim().split('\n').slice(1);
  const pairs = lines.flatMap((line) => {
    const [, moves, theirs] = /(\S+)\s+(.*)/.exec(line);
    const ours = findOpening(Game.fromTranscript(moves).position)?.name.en;
    return ours ? [[ours.toLowerCase().replace('flat rose', 'flat'), theirs.toLowerCase()]] : [];
  });
  expect(pairs.filter(([ours, theirs]) => !theirs.includes(ours))).toEqual([]);
  expect(pairs.length).toBeGreaterThan(0.8 * listOpenings().length);
});
