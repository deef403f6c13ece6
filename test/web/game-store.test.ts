import { expect, test } from 'vitest';
import { parseTreeText, toRecord, treeToRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  addGames,
  filterGames,
  gamesOf,
  mergeGames,
} from '../../web/src/game-store/model/batches.ts';
import { gameIds } from '../../web/src/game-store/model/game-id.ts';
import { searchBatches } from '../../web/src/game-store/worker/search.ts';

const record = (moves, details = {}, size = 8) =>
  toRecord(Game.fromTranscript(moves, new Game(size).start), details);

function batch(id, records) {
  const idOf = gameIds();
  const games = records.map((one, index) => ({ id: idOf(one), number: index + 1, record: one }));
  return { id, source: id, own: false, added: 0, games };
}

test('an id never changes, and a repeated game gets its own', () => {
  const ids = gamesOf([batch('a', [record('f5d6'), record('f5d6'), record('f5f6')])]).map(
    ({ id }) => id,
  );
  expect(ids).toMatchInlineSnapshot(`
    [
      "1pg6kn71ko1379",
      "1pg6kn71ko1379-2",
      "14olm920ku2rvw",
    ]
  `);
});

test('equal games of different players each gain their names, once', () => {
  const about = { date: '2024', result: { text: '32', winner: 'draw', score: 0 } };
  const nameless = batch('a', [record('f5d6', about), record('f5d6', about)]);
  const named = batch(
    'b',
    ['One', 'Two'].map((black) => record('f5d6', { ...about, black })),
  );
  const { batches, completed } = mergeGames([nameless], [named]);
  expect(completed).toBe(2);
  expect(gamesOf(batches)).toEqual(
    nameless.games.map((game, index) => ({ ...game, record: named.games[index].record })),
  );
  for (const again of [nameless, named])
    expect(mergeGames(batches, [again]).batches).toEqual(batches);
});

test('a bare transcript is not taken for a named game, and a copy with notes adds them once', () => {
  const stored = [batch('a', [record('f5d6')])];
  expect(
    gamesOf(mergeGames(stored, [batch('b', [record('f5d6', { black: 'One' })])]).batches),
  ).toHaveLength(2);

  const noted = [batch('b', [treeToRecord(parseTreeText('f5{Usual}d6(f6)'))])];
  const { batches } = mergeGames(stored, noted);
  expect(gamesOf(batches)).toEqual(gamesOf(noted));
  expect(mergeGames(batches, noted).completed).toBe(0);
});

test('a deleted game returns to its place, beside its twin', () => {
  const all = [batch('a', [record('f5d6'), record('f5d6'), record('f5f6')])];
  const isSecond = ({ number }) => number === 2;
  const rest = filterGames(all, (game) => !isSecond(game));
  expect(addGames(rest, filterGames(all, isSecond))).toEqual(all);
});

const COLLECTION = [
  batch('a', [
    record('f5d6c3', { black: 'First Name', date: '2024' }),
    record('c4c3', { white: 'r2d2' }),
    record('f5f4'),
    record('g6e7', {}, 10),
  ]),
];

test.each([
  ['f5 d6', [1]],
  ['1. F5 D6 2. C3', [1]],
  ['ｆ５ｄ６', [1]],
  ['d3c5', [1]],
  ['e6f6', [2]],
  ['f5', [1, 2, 3]],
  ['d5f4', [4]],
  ['Name, First', [1]],
  ['f5 name 2024', [1]],
  ['f5f4 name', []],
  ['R2D2', [2]],
  ['z99', []],
])('the search for %s finds games %j', (text, numbers) => {
  expect(searchBatches(COLLECTION, { text, limit: 9 }).games.map(({ number }) => number)).toEqual(
    numbers,
  );
});

test('a ranked search takes its first games after sorting', () => {
  const ids = gamesOf(COLLECTION)
    .map(({ id }) => id)
    .slice(1)
    .reverse();
  const { games, total } = searchBatches(COLLECTION, { ids, ranked: true, limit: 2 });
  expect([games.map(({ number }) => number), total]).toEqual([[4, 3], 3]);
});
