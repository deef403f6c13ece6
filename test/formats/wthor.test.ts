import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  readAll,
  readError,
  readMoves,
  TIGER,
  utf8,
  WHOLE_GAME,
  wthorGames,
  wthorNames,
} from './support.ts';

const games = wthorGames([{ moves: WHOLE_GAME }, { moves: TIGER, score: 44 }]);
const players = wthorNames(['???', 'Doe Ada', 'Roe Bo'], 20);
const tournaments = wthorNames(['???', 'Coupe de Pérenchies'], 26);
const files = { 'WTH_2024.wtb': games, 'WTHOR.JOU': players, 'WTHOR.TRN': tournaments };

test.each([
  ['loose', Object.entries(files).map(([name, data]) => ({ name, data }))],
  ['without file names', [tournaments, games, players]],
  ['as Files', Object.entries(files).map(([name, data]) => new File([data], name))],
  ['zipped', zipSync({ ...files, 'readme.txt': utf8('Hello'), '__MACOSX/._x': games })],
  [
    'zipped apart',
    [zipSync({ 'year.zip': zipSync({ games }) }), zipSync({ players, tournaments })],
  ],
])('reads a year with its tables, %s', async (_, input) => {
  const about = { black: 'Doe Ada', white: 'Roe Bo', event: 'Coupe de Pérenchies', date: '2024' };
  expect(await readAll(input)).toMatchObject([
    { ...about, moves: WHOLE_GAME, finished: true },
    { ...about, moves: TIGER, finished: false, result: { text: '44', winner: 'black', score: 24 } },
  ]);
});

test('without the tables it reads the games, and says how to get the names', async () => {
  const warnings = [];
  const records = await readAll(games, { onWarning: (message) => warnings.push(message) });
  expect(records.map(({ black }) => black)).toEqual([null, null]);
  expect(warnings).toEqual([expect.stringContaining('.JOU')]);
});

test('a fault is named by its byte, and the other games are read', async () => {
  const data = wthorGames([{ moves: 'f5a1' }, { moves: TIGER }, { moves: TIGER }]).subarray(0, -1);
  expect(await readMoves({ name: 'x.wtb', data })).toEqual([
    'x.wtb, byte 16, game 1, move 2: a1 is not legal for White',
    TIGER,
    'x.wtb, byte 152, game 3: the file is cut off: its header promises 3 games',
  ]);
});

test('a damaged zip is an error, never other games', async () => {
  const zip = zipSync({ 'a.txt': utf8('f5d6c3') }, { level: 0 });
  expect((await readError(zip.subarray(0, -30))).code).toBe('unreadable');
  zip[Buffer.from(zip).indexOf('c3') + 1] = '4'.charCodeAt(0);
  expect((await readError(zip)).code).toBe('unreadable');
});

test('a name table is handed to the caller, also from a zip without games', async () => {
  const heard = [];
  const [players, events] = [wthorNames(['Ada'], 20), wthorNames(['Open'], 26)];
  await readAll(zipSync({ players, events }), {
    onNameTable: (kind, bytes) => heard.push([kind, Buffer.from(bytes)]),
  });
  expect(heard).toEqual([
    ['players', players],
    ['tournaments', events],
  ]);
});
