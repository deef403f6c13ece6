import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game, startPosition } from '../../src/rules/index.ts';
import { flipline, jsonLines, ROOT, tempFolder } from '../support/cli.ts';
import { BLACK_STUCK, WHITE_PASSES } from '../support/games.ts';

const BOOK = join(ROOT, 'test/book/fixtures/version-1.bin');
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

test('shows the doubt in an estimate, and which moves are too close to tell', async () => {
  const blunderNear = 'f5f6e6f4g5g6g7';
  const { stdout } = await flipline(['analyze', blunderNear, ENDING, '--level', 10, '--seed', 1]);
  const [estimates, proofs] = stdout.split(/^The true score is within the doubt.*$/m);
  expect(estimates).toMatch(/^\w\d +[-+]\d+\.\d +±\d+\.\d +best +search/m);
  expect(estimates).toMatch(/±\d+\.\d +close /);
  expect(estimates).toMatch(/±\d+\.\d +(mistake|blunder) /);
  expect(proofs).toMatch(/^g7 +\+32 +best +exact/m);
  expect(proofs).not.toMatch(/±|close/);
});

test('gives one pass when the side must pass, and no move when the game is over', async () => {
  const lines = await analyze(BLACK_STUCK, WHITE_PASSES, WIPEOUT, '--level', 4);
  expect(lines.map(({ moves }) => moves.map(({ move }) => move))).toEqual([['pass'], ['pass'], []]);
});

test('reports bad records with their places, and does the rest', async () => {
  const inputs = ['f5a1', startPosition(6), 'f5', WIPEOUT];
  const { status, stdout, stderr } = await flipline([
    'analyze',
    ...inputs,
    '--depth',
    2,
    '--book',
    BOOK,
  ]);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^flipline: argument 1.*a1.*\nflipline: argument 2.*version-1.bin: this book is for 8×8, not 6×6\n$/,
  );
  expect(stdout).toMatch(/White to move, 59 empty.*\nmove +score .* line\n[df][46] /);
  expect(stdout).toContain('The game is over: +64 for Black.');
});

test.each([
  ['--weights', 'past the limit of 16 MB'],
  ['--book', 'use `flipline book import`'],
])('%s refuses by name a file too large for Node to read whole', async (flag, cause) => {
  const file = join(tempFolder(), 'vast.dat');
  writeFileSync(file, '');
  truncateSync(file, 3 * 2 ** 30);
  const { status, stderr } = await flipline(['analyze', 'f5', flag, file]);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^flipline: .*vast.dat.*${cause}\n$`));
});
