import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { makeScore, startPosition } from '../../src/rules/index.ts';
import { flipline, jsonLines, startFlipline, tempFolder } from '../support/cli.ts';
import { BLACK_STUCK } from '../support/games.ts';
import { minimax, randomEndgame, scoreOfLine } from '../support/positions.ts';

const games = [1, 2, 3].map((seed) => randomEndgame(seed, 7));
const [game] = games;
const solve = (args, options) => flipline(['solve', ...args], options);

test('solves a position, a transcript, a file and standard input, in order', async () => {
  const file = join(tempFolder(), 'problems.obf');
  writeFileSync(file, `${games[2].position};\n`);
  const args = [game.position, games[1].transcript, file, '-', '--json'];
  const { status, stdout, stderr } = await solve(args, { input: game.position });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const lines = jsonLines(stdout);
  expect(lines).toEqual(
    [...games, game].map((each, i) => ({
      position: each.position,
      move: lines[i].pv[0],
      score: minimax(each),
      pv: expect.any(Array),
      nodes: expect.any(Number),
      seconds: expect.any(Number),
    })),
  );
  for (const { position, pv, score } of lines) expect(scoreOfLine(position, pv)).toBe(score);
});

test('draws the board for one position, and a table for several', async () => {
  const one = await solve([game.position]);
  expect(one.stdout).toContain('a  b  c  d  e  f  g  h');
  expect(one.stdout).toContain(`(${makeScore(minimax(game))})`);
  const rows = (await solve(games.map((each) => each.position))).stdout.split('\n');
  expect(rows.slice(1, 4).map((row) => Number(row.trim().split(/ +/)[4]))).toEqual(
    games.map(minimax),
  );
});

test('takes a position typed without quotes, even one that starts like a flag', async () => {
  const cells = `--${'X'.repeat(61)}O`;
  const { stdout } = await solve([cells, 'O', '--json']);
  expect(jsonLines(stdout)).toMatchObject([{ position: `${cells} O` }]);
});

test('a forced pass, a full board and a wipe-out are ordinary input', async () => {
  const full = `${'X'.repeat(40)}${'O'.repeat(24)} O`;
  const { status, stdout, stderr } = await solve([
    BLACK_STUCK,
    full,
    'f5d6c5f6e7f4g5e6e3',
    '--json',
  ]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(jsonLines(stdout)).toMatchObject([
    { move: 'pass' },
    { move: null, score: -16, pv: [] },
    { move: null, score: -64, pv: [] },
  ]);
});

test("reports a mismatch with a file's scores, and solves the rest", async () => {
  const score = minimax(game);
  const input = [score, score + 2, score].map((n) => `${game.position} ${makeScore(n)}`).join('\n');
  const { status, stdout, stderr } = await solve(['-', '--json'], { input });
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toHaveLength(3);
  expect(stderr).toMatch(/^flipline: standard input, line 2.*: mismatch: .*\n$/);
  expect(stderr).toContain(`${makeScore(score)}, but the file says ${makeScore(score + 2)}`);
});

test('a bad record is reported with its place, and the rest are done', async () => {
  const input = [game.position, game.position.slice(1), startPosition(4), game.position].join('\n');
  const { status, stdout, stderr } = await solve(['-', '--json'], { input });
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([{}, { score: -10 }, {}]);
  expect(stderr).toMatch(/^.*line 2.*63 squares.*\n$/);
});

describe('bad input gets one line and its status', () => {
  test.each([
    ['63 cells', [game.position.slice(1)], 1, /63 squares/],
    ['an unknown letter', [`XXQ${game.position.slice(3)}`], 1, /Q.* on c1/],
    ['no side to move', [game.position.slice(0, 64)], 1, /no side to move/],
    ['an illegal move', ['f5d6a1'], 1, /move 3: a1 is not legal/],
    ['a missing file', ['missing.obf'], 1, /missing.obf: no such file/],
    ['missing weights', [game.position, '--weights', 'missing.bin'], 1, /missing.bin: no such/],
    ['a table too large', [game.position, '--hash', 999999], 1, /999999/],
    ['no threads', [game.position, '--threads', 0], 2, /--threads.*1 to 64/],
    ['too many threads', [game.position, '--threads', 65], 2, /--threads.*1 to 64/],
    ['no input', [], 2, /missing required argument/],
  ])('%s', async (_, args, expected, message) => {
    const { status, stdout, stderr } = await solve(args);
    expect({ status, stdout }).toEqual({ status: expected, stdout: '' });
    expect(stderr).toMatch(/^flipline: .*\n$/);
    expect(stderr).toMatch(message);
  });
});

test('a position too deep says so and shows progress; Ctrl-C keeps earlier answers', async () => {
  const { child, output, done } = startFlipline(['solve', game.position, 'f5d6', '--json']);
  await vi.waitFor(() => expect(output.stderr).toMatch(/58 empty.*\n.*depth \d+/), 60_000);
  child.kill('SIGINT');
  const { status, stdout } = await done;
  expect(status).toBe(130);
  expect(jsonLines(stdout)).toMatchObject([{ score: minimax(game) }]);
});

test('a closed pipe ends the command quietly', async () => {
  const input = `${game.position}\n`.repeat(5000);
  const { child, done } = startFlipline(['solve', '-', '--json'], { input });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test('a long solve reports its progress to a pipe, though it is not too deep to end', async () => {
  const { position } = randomEndgame(3, 20, 12);
  const { child } = startFlipline(['solve', position, '--threads', 1], { input: '' });
  expect((await once(child.stderr, 'data'))[0]).toMatch(/^flipline: depth \d+ at \d+%.* nodes\n/);
});
