import { expect, test } from 'vitest';
import { parseTreeText, toRecord, treeToRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { addGames, filterGames, gamesOf } from '../../web/src/game-store/model/batches.ts';
import { gameIds } from '../../web/src/game-store/model/game-id.ts';
import { mergeGames } from '../../web/src/game-store/model/merge.ts';
import { pack } from '../../web/src/game-store/model/packed-record.ts';
import { idsAfter } from '../../web/src/game-store/worker/derived.ts';
import { backlogOf, listGames } from '../../web/src/game-store/worker/listing.ts';
import './group-by.ts';

const record = (moves, details = {}, size = 8) =>
  toRecord(Game.fromTranscript(moves, new Game(size).start), details);

function batch(id, records) {
  const idOf = gameIds();
  const games = records.map((one, index) => ({ id: idOf(one), number: index + 1, ...pack(one) }));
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
  ['Perpendicular name', [1]],
  ['斜め取り', [2]],
])('the search for %s finds games %j', (text, numbers) => {
  expect(
    listGames(COLLECTION, { text, limit: 9, order: 'arrival' }).games.map(({ number }) => number),
  ).toEqual(numbers);
});

test('a ranked search takes its first games after sorting', () => {
  const ids = gamesOf(COLLECTION)
    .map(({ id }) => id)
    .slice(1)
    .reverse();
  const { games, total } = listGames(COLLECTION, { ids, order: 'ids', limit: 2 });
  expect([games.map(({ number }) => number), total]).toEqual([[4, 3], 3]);
});

test('the newest game is first, and one without a date goes by the day that it came', () => {
  const dated = ['1977', '2024.3.2', '2024-11-01', null].map((date) => record('f5d6', { date }));
  const batches = [{ ...batch('a', dated), added: Date.UTC(2024, 5) }];
  const { games } = listGames(batches, { limit: 9 });
  expect(games.map(({ number }) => number)).toEqual([3, 4, 2, 1]);
  const reviewed = new Map([[games[0].id, 'f5d6']]);
  expect(backlogOf(batches, reviewed)).toEqual({ total: 4, waiting: 3, next: games[1].id });
  expect(backlogOf(batches, reviewed, games[3].id).next).toBe(games[3].id);
});

test('a file joins a source of its name only if it continues it', () => {
  const file = (id, ...lines) => ({
    ...batch(
      id,
      lines.map((moves) => record(moves)),
    ),
    source: 'games.pgn',
  });
  const mine = [{ ...file('a', 'f5d6', 'f5f6'), own: true }];
  const placeOf = (stored, arriving) =>
    mergeGames(stored, [arriving], false).added.map(({ source, own }) => [source, own]);
  expect(placeOf(mine, file('b', 'f5d6', 'f5f6', 'f5f4'))).toEqual([['games.pgn', true]]);
  expect(placeOf(mine, file('b', 'f5d6', 'c4c3', 'c4e3'))).toEqual([['games.pgn (2)', false]]);
  const both = mergeGames(mine, [file('b', 'c4c3', 'c4e3')], false).batches;
  expect(placeOf(both, file('c', 'c4c3', 'c4e3', 'c4c5'))).toEqual([['games.pgn (2)', false]]);
});

test('a restore does not bring back as unfinished a game that has ended since', () => {
  const filed = { ...batch('a', [record('f5d6')]), added: 20 };
  const { id } = filed.games[0];
  const idOf = idsAfter(mergeGames([filed], []));
  const ids = [10, 30].map((changed) => idOf({ kind: 'unfinished', id, changed }));
  expect(ids).toEqual([undefined, id]);
});
