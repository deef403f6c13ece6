import { expect, test } from 'vitest';
import {
  exploreGames,
  findInsights,
  gameTest,
  isSameGame,
  matchNames,
} from '../../src/analysis/index.ts';
import { keepWanted } from '../../src/cli/flags/game-filters.ts';
import { recordOf, TIGER } from '../formats/support.ts';

test.each([
  ['lee', ['Ann Lee', 'LEE', 'Leeds'], ['LEE']],
  ['lee', ['Leeds', 'Ann Lee', 'Lee, Bo'], ['Ann Lee', 'Lee, Bo']],
  ['lee', ['Leeds', 'Bo'], ['Leeds']],
  ['René Roy', ['ROY, Rene', 'Roy Rene Jr'], ['ROY, Rene']],
  ['山田太郎', ['山田　太郎', '山田太郎助'], ['山田　太郎']],
  [' ', ['Bo'], []],
])('"%s" among %j means %j', (typed, names, meant) => {
  expect(matchNames(typed, names)).toEqual(meant);
});

test('a name means the same games everywhere, in whatever order they come', async () => {
  const games = ['Leeds', 'Ann Lee', 'Lee', 'LEE'].map((black, index) =>
    recordOf(TIGER, { black, white: `Rival ${index}` }),
  );
  for (let turn = 0; turn < games.length; turn++) {
    games.push(games.shift());
    const filter = { player: 'lee' };
    const meant = games.filter(({ black }) => /^lee$/i.test(black));
    const streamed = [];
    for await (const game of keepWanted(games, filter)) streamed.push(game);
    expect(streamed).toEqual(meant);
    expect(games.filter(gameTest(filter, games))).toEqual(meant);
    expect(exploreGames(games, undefined, filter)).toMatchObject({
      games: 2,
      found: { length: 2 },
    });
    expect(findInsights(games, filter).games).toBe(2);
  }
});

const KNOWN = { black: 'Lee Ann', white: 'Bo', date: '1977.10.29', event: 'Open' };
const NAMELESS = { black: null, white: null };
const won = (winner) => ({ result: { text: '', winner, score: null } });

test.each([
  [{}, { event: 'Open - 1977', black: 'ann lee' }, true],
  [{}, { date: '1977' }, true],
  [{}, { date: '1977-10-29' }, true],
  [{}, { date: '1977.??.??' }, true],
  [{}, { date: null }, true],
  [{}, NAMELESS, true],
  [{ ...NAMELESS, date: null }, { ...NAMELESS, date: null }, true],
  [{}, { date: '1977.10.2' }, false],
  [{ date: '2/3/1977' }, { date: '9/3/1977' }, false],
  [{}, { white: 'Bob' }, false],
  [{}, { black: 'Bo', white: 'Lee Ann' }, false],
  [{}, { ...NAMELESS, date: '1977' }, false],
  [{ date: null }, { ...NAMELESS, date: null }, false],
  [{ tags: { Round: '1' } }, { tags: { Round: '2' } }, false],
  [won('black'), won('white'), false],
])('%j and %j are the same game: %s', (one, other, same) => {
  const [a, b] = [one, other].map((details) => recordOf(TIGER, { ...KNOWN, ...details }));
  expect([isSameGame(a, b), isSameGame(b, a)]).toEqual([same, same]);
  expect(isSameGame(a, recordOf('f5d6', { ...KNOWN, ...other }))).toBe(false);
});

test('insights count a double once', () => {
  const games = [{}, { event: 'The Open' }, { date: '1978' }].map((details) =>
    recordOf(TIGER, { ...KNOWN, ...details }),
  );
  expect(findInsights(games, { player: 'Bo' }).games).toBe(2);
});
