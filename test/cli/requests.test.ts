import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { Game } from '../../src/rules/index.ts';
import { TIGER, WHOLE_GAME } from '../formats/support.ts';
import { flipline, jsonLines, startFlipline } from '../support/cli.ts';

const LATE = Game.fromTranscript(WHOLE_GAME.slice(0, 104)).position;

test.each([['analyze', '--depth', 1], ['solve'], ['review', '--depth', 1, '--exact', 0]])(
  '%s answers each line before it gets the next',
  async (command, ...flags) => {
    const { child, done } = startFlipline([command, '-', '--json', '--hash', 2, ...flags]);
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (request) => {
      child.stdin.write(`${typeof request === 'string' ? request : JSON.stringify(request)}\n`);
      return JSON.parse((await answers.next()).value);
    };
    expect(await ask({ id: [0, 'a'], position: LATE })).toMatchObject({ id: [0, 'a'] });
    expect(await ask({ id: 0, moves: 'f5f5' })).toEqual({
      id: 0,
      error: { code: 'illegal-move', message: expect.stringContaining('line 2, game 2, move 2') },
    });
    expect(await ask(`${LATE};`)).not.toHaveProperty('id');
    child.stdin.end();
    expect((await done).status).toBe(1);
  },
);

test('generated games are labelled in order on several threads, as they are on one', async () => {
  const generate = ['generate', '--games', 80, '--empties', 9, '--seed', 5];
  const games = (await flipline(generate)).stdout.trim().split('\n');
  const input = `id,moves\n${games.map((moves, id) => `${id},${moves}`).join('\n')}`;
  const label = async (threads) =>
    jsonLines(
      (await flipline(['solve', '-', '--json', '--threads', threads], { input })).stdout,
    ).map(({ id, position, score }) => ({ id, position, score }));
  const labels = await label(3);
  expect(labels).toMatchObject(
    games.map((moves, id) => ({ id: `${id}`, position: Game.fromTranscript(moves).position })),
  );
  expect(await label(1)).toEqual(labels);
});

test('depth 0 is the evaluation that depth 1 looks at', async () => {
  const analyze = async (moves, depth) =>
    jsonLines(
      (await flipline(['analyze', moves, '--depth', depth, '--no-book', '--json'])).stdout,
    )[0];
  const [best] = (await analyze(TIGER, 1)).moves;
  const after = await analyze(TIGER + best.move, 0);
  expect(after.moves).toEqual([]);
  expect(after.score).toBeCloseTo(-best.score, 1);
});

test('generate gives every game that there is, and says when that is too few', async () => {
  const { status, stdout, stderr } = await flipline(['generate', '--games', 99, '--empties', 57]);
  expect([status, new Set(stdout.trim().split('\n')).size]).toEqual([0, 56]);
  expect(stderr).toContain('only 56 distinct games');
});

test.each([
  ['--rating', 1200],
  ['--level', 9],
])('generate %s %d repeats by its seed on any number of threads', async (...strength) => {
  const flags = ['--games', 3, '--empties', 46, '--seed', 1, '--hash', 2, '--json', ...strength];
  const [one, two] = await Promise.all(
    [1, 2].map(async (threads) =>
      jsonLines((await flipline(['generate', ...flags, '--threads', threads])).stdout),
    ),
  );
  expect(two).toEqual(one);
  expect(new Set(one.map(({ moves }) => moves)).size).toBe(3);
  expect(one.map(({ moves }) => moves.length)).toEqual([28, 28, 28]);
});
