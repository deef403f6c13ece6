import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game, startPosition } from '../../src/rules/index.ts';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';
import { BLACK_STUCK, WHITE_PASSES } from '../support/games.ts';

const WIPEOUT = 'e6f4e3f6g5d6e7f5c5';
const ENDING = '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X';

async function analyze(...args) {
  const { status, stdout, stderr } = await flipline(['analyze', ...args, '--json', '--seed', 1]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout);
}

test('scores every move, best first, each with a legal line', async () => {
  const [{ position, moves }] = await analyze('f5d6c3d3c4', '--depth', 4, '--no-book');
  expect(position).toBe(Game.fromTranscript('f5d6c3d3c4').position);
  expect(moves.map(({ move }) => move).sort()).toEqual(new Game(position).legalMoves().sort());
  expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
  for (const { move, kind, depth, pv } of moves) {
    expect({ move, kind, depth }).toEqual({ move: pv[0], kind: 'search', depth: 4 });
    expect(Game.fromTranscript(pv.join(''), position).history).toHaveLength(pv.length);
  }
});

test('a level proves an ending, and a depth alone does not', async () => {
  const [{ moves }] = await analyze(ENDING, '--moves', 2);
  expect(moves).toMatchObject([{ move: 'g7', score: 32, kind: 'exact' }, { kind: 'exact' }]);
  const [shallow] = await analyze(ENDING, '--moves', 1, '--depth', 3);
  expect(shallow.moves).toMatchObject([{ kind: 'search', depth: 3 }]);
});

test('gives one pass when the side must pass, and no move when the game is over', async () => {
  const lines = await analyze(BLACK_STUCK, WHITE_PASSES, WIPEOUT, '--level', 4);
  expect(lines.map(({ moves }) => moves.map(({ move }) => move))).toEqual([['pass'], ['pass'], []]);
});

test('reports bad records with their places, and does the rest', async () => {
  const inputs = ['f5a1', startPosition(6), 'f5', WIPEOUT];
  const { status, stdout, stderr } = await flipline(['analyze', ...inputs, '--depth', 2]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^flipline: argument 1.*a1.*\nflipline: argument 2.*6×6.*\n$/);
  expect(stdout).toMatch(/White to move, 59 empty.*\nmove +score +kind +depth +line\n[df][46] /);
  expect(stdout).toContain('The game is over: +64 for Black.');
});

test.each([
  ['--weights', 'too large to be a flipline weights file'],
  ['--book', 'use `flipline book import`'],
])('%s refuses by name a file too large for Node to read whole', async (flag, cause) => {
  const file = join(tempFolder(), 'vast.dat');
  writeFileSync(file, '');
  truncateSync(file, 3 * 2 ** 30);
  const { status, stderr } = await flipline(['analyze', 'f5', flag, file]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^flipline: .*vast.dat.*${cause}\n$`));
});
