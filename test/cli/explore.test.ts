import { expect, test } from 'vitest';
import { TIGER } from '../formats/support.ts';
import { flipline, jsonLines, startFlipline } from '../support/cli.ts';

const input = `black,white,date,result,moves
Ada,Bo,2019,1-0,${TIGER}f4
Bo,Cy,2021,0-1,c4e3f6e6f5c5
Cy,Ada,2022,1-0,f5f6`;
const explore = (...args) => flipline(['explore', ...args, '--games', '-'], { input });

test('shows the moves, their results and the games', async () => {
  const { status, stdout } = await explore(TIGER);
  expect(status).toBe(0);
  expect(stdout).toContain('Tiger (虎定石). White to move. Found in 2 of 3 games.');
  expect(stdout).toMatch(/^f4 +2 +100.0% +50.0% +0.0% +50.0%$/m);
  expect(stdout).toMatch(/^f4 +Bo +Cy +5-5 unfinished, recorded as a win for White +2021$/m);
});

test.each([
  [[], 3],
  [['--player', 'ada'], 2],
  [['--year', '2021'], 1],
  [['--year', '2020-'], 2],
  [['--year', '-2021', '--black', 'bo'], 1],
])('with %j counts %i games from the start', async (flags, games) => {
  const { stdout } = await explore('--json', ...flags);
  expect(jsonLines(stdout)).toMatchObject([{ games, moves: [{ games }] }]);
});

test.each(['21', '2022-2019', '20192020'])('--year %s is wrong usage', async (years) => {
  expect((await explore('--year', years)).status).toBe(2);
});

test('Ctrl-C is heard in the middle of one large input', async () => {
  const games = `(;GM[2];B[a1])\n${'(;GM[2];B[f5];W[d6])\n'.repeat(200_000)}`;
  const { child, done } = startFlipline(['explore', '--games', '-'], { input: games });
  child.stderr.once('data', () => child.kill('SIGINT'));
  expect(await done).toMatchObject({ status: 130, stdout: '' });
});

test("keeps a player's two colours apart", async () => {
  const { stdout } = await explore('f5', '--player', 'ada');
  expect(stdout).toMatch(/ada as Black: the opponents' moves\n.*\nd6 +1 +100.0%.*\nall +1 /);
  expect(stdout).toMatch(/ada as White: own moves\n.*\nf6 +1 +100.0%.*\nall +1 /);
});
