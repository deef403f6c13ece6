import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { join as command } from 'shlex';
import { expect, test } from 'vitest';
import { parseGames } from '../../src/formats/index.ts';
import { flipline, jsonLines, PROGRAM, ROOT, tempFolder } from '../support/cli.ts';
import { BLACK_STUCK, WHITE_PASSES } from '../support/games.ts';

const RHINO = '/usr/games/gtp-rhino';
const LIGHT = ['--no-book', '--seed', '1', '--hash', '1'];

const itself = (...args) => command([process.execPath, PROGRAM, ...args, ...LIGHT]);
const faulty = (fault) =>
  command([process.execPath, join(ROOT, 'test/support/faulty-engine.js'), fault]);

async function match(opponent, ...args) {
  const run = await flipline(['match', '--opponent', opponent, ...LIGHT, '--json', ...args]);
  const games = jsonLines(run.stdout);
  return { ...run, summary: games.pop(), games };
}

function hasRhino() {
  if (existsSync(RHINO)) return true;
  if (process.env.CI) throw new Error(`${RHINO} is not installed`);
  process.stderr.write('Skipped the games against GRhino: install grhino to play them.\n');
  return false;
}

const rhinoTest = test.runIf(hasRhino());

test('rate places a level of its own, beginning with random moves', async () => {
  const args = ['rate', '--opponent', itself('gtp', '--level', '3'), '--games', 24, '--seed', 1];
  const { status, stdout } = await flipline([...args, '--hash', 1, '--json']);
  const games = jsonLines(stdout);
  const { level, levelLow, levelHigh, rating } = games.pop();
  expect([status, games.length]).toEqual([0, 24]);
  expect(games.slice(0, 2)).toMatchObject([
    { against: 0, color: 'white' },
    { against: 0, color: 'black' },
  ]);
  expect(Math.abs(level - 3)).toBeLessThan(2);
  expect([levelLow < level, level < levelHigh]).toEqual([true, true]);
  expect(Math.abs(rating - (600 + 200 * level))).toBeLessThanOrEqual(15);
});

rhinoTest('beats GRhino in real games, and saves them', async () => {
  const file = join(tempFolder(), 'games.ggf');
  const flags = ['--games', 6, '--level', 9, '--save', file];
  const { status, stderr, games, summary } = await match(`${RHINO} -b 0 -m 1 -e 4 -w 4`, ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(summary.score).toBeGreaterThan(0.5);
  expect(summary.wins).toBe(games.filter(({ discs }) => discs > 0).length);
  expect(summary.eloLow).toBeLessThan(summary.elo);

  const saved = [];
  for await (const record of parseGames(readFileSync(file))) saved.push(record);
  expect(saved).toMatchObject(
    games.map(({ color, moves }) => ({ [color]: 'flipline', moves, finished: true })),
  );
});

rhinoTest('takes GRhino through a pass of either side, which it refuses to be sent', async () => {
  const flags = ['--games', 2, '--depth', 2, '--openings', WHITE_PASSES];
  expect(await match(RHINO, ...flags)).toMatchObject({ status: 0, summary: { games: 2 } });
});

test.each([
  ['gtp', ['gtp', '--depth', '2']],
  ['nboard', ['nboard', '--depth', '2']],
])('is level with itself over %s, from a file of openings', async (protocol, args) => {
  const file = join(tempFolder(), 'openings.txt');
  writeFileSync(file, `F5D6C3D3C4F4F6G5\r\n\r\n${WHITE_PASSES}\r\n`);
  const flags = ['--protocol', protocol, '--depth', 2, '--games', 4, '--openings', file];
  const { status, games, summary } = await match(itself(...args), ...flags);
  expect(status).toBe(0);
  expect(games.map(({ color }) => color)).toEqual(['black', 'white', 'black', 'white']);
  expect(games[2].moves).toMatch(WHITE_PASSES);
  expect(summary).toMatchObject({ games: 4, score: 0.5, discs: 0, elo: 0 });
});

test.each(['gtp', 'nboard'])('plays on another board over %s', async (protocol) => {
  const flags = ['--protocol', protocol, '--size', 4, '--depth', 2, '--games', 2];
  const { status, games, summary } = await match(itself(protocol, '--depth', '2'), ...flags);
  expect([status, games[0].start]).toEqual([0, '-----OX--XO----- X']);
  expect(summary).toMatchObject({ games: 2, discs: 0 });
});

test('a sequential test ends a one-sided match early', async () => {
  const flags = ['--depth', 4, '--games', 200, '--sprt', '0,100'];
  const { summary } = await match(itself('gtp', '--level', '1'), ...flags);
  expect(summary.sprt.accepted).toBe(100);
  expect(summary.games).toBeLessThan(50);
});

test("an opponent's fault fails the match, with no score", async () => {
  const { status, stdout, stderr } = await match(faulty('crash'), '--depth', 1, '--games', 2);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^flipline: game 1: the opponent crashed \(status 3\).*\n$/);
});

test.each([
  [['--openings', 'f5a1'], 1, 'a1 is not legal'],
  [['--openings', BLACK_STUCK], 1, 'GTP cannot set up a position'],
  [['--openings', 'f5', '--size', 6], 1, 'on 8×8, and the match on 6×6'],
  [['--size', 10, '--book', join(ROOT, 'assets/book.bin')], 1, 'book.bin: this book is for 8×8'],
  [['--save', 'no/such/folder.ggf'], 1, 'no such file'],
  [['--sprt', '10,0'], 2, 'the lower first'],
  [['--equal-time', '--level', 3], 2, '--equal-time'],
])('refuses %j before it plays', async (flags, expected, cause) => {
  const { status, stdout, stderr } = await match(faulty('resign'), ...flags);
  expect({ status, stdout }).toEqual({ status: expected, stdout: '' });
  expect(stderr).toContain(cause);
});

test('--save adds to a GGF file as people keep it, and leaves any other file alone', async () => {
  const file = join(tempFolder(), 'games');
  const save = () => match(faulty('resign'), '--depth', 1, '--games', 1, '--save', file);
  writeFileSync(file, '\uFEFFClub night\r\n\r\n(;GM[Othello]PB[Ann]B[F5];)');
  expect(await save()).toMatchObject({ status: 0 });
  const saved = [];
  for await (const record of parseGames(readFileSync(file))) saved.push(record.black);
  expect(saved).toEqual(['Ann', 'flipline']);

  const pgn = '[Black "Ann"]\n1. f5 d6 *\n';
  writeFileSync(file, pgn);
  expect(await save()).toMatchObject({ status: 1, stderr: expect.stringContaining('GGF') });
  expect(readFileSync(file, 'utf8')).toBe(pgn);
});
