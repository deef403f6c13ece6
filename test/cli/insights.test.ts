import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';

const QUICK = ['--level', 2, '--no-book', '--threads', 1];
const NAME = '<b>Bo</b>';
const WIPEOUT = 'f5d6c5f6e7f4g5e6e3';
const input = `black,white,date,moves
Ada,${NAME},2019,${WIPEOUT}
Cy,${NAME},2021,${WIPEOUT}
${NAME},Cy,2022,${WIPEOUT}
`;

test('gives the same from games and from their reviews, and a page where names stay text', async () => {
  const cwd = tempFolder();
  const reviews = (await flipline(['review', '-', ...QUICK, '--json'], { input })).stdout;
  writeFileSync(join(cwd, 'reviews.json'), JSON.stringify(jsonLines(reviews), null, 2));
  const args = ['--player', 'bo', '--json', ...QUICK];
  const fromGames = await flipline(['insights', '-', ...args, '--html', 'bo.html'], { input, cwd });
  const [insights] = jsonLines(fromGames.stdout);
  expect(insights).toMatchObject({ games: 3, wins: 1, draws: 0, losses: 2 });
  expect(insights.repeated[0]).toMatchObject({ move: 'e6', games: 2 });
  expect(await flipline(['insights', 'reviews.json', ...args], { cwd })).toEqual(fromGames);

  const page = readFileSync(join(cwd, 'bo.html'), 'utf8');
  expect(page).toContain('<h1>&lt;b&gt;Bo&lt;/b&gt;</h1>');
  expect(page).toContain('It lets Black take every disc.');
  expect(page).not.toMatch(/<b>|<script|https?:|NaN|undefined/);
});

test('reads the reviews around the answers for games that could not be read', async () => {
  const bad = 'Ada,Bo,f5f5';
  const table = `id,black,white,moves\n1,${bad}\n2,Ada,Bo,${WIPEOUT}\n3,${bad}\n`;
  const reviews = (await flipline(['review', '-', ...QUICK, '--json'], { input: table })).stdout;
  const args = ['insights', '-', '--player', 'Bo', '--no-review', '--json'];
  const { status, stdout, stderr } = await flipline(args, { input: reviews });
  expect(jsonLines(stdout)).toMatchObject([{ games: 1, reviewed: 1 }]);
  expect(stderr).toMatch(/line 1: skipped.*\n.*line 3: skipped/);
  expect(status).toBe(0);
});

test('takes the filters, and can leave the reviews out', async () => {
  const args = ['insights', '-', '--player', 'bo', '--year', '2020-', '--no-review'];
  const { stdout } = await flipline(args, { input });
  expect(stdout).toContain('2 games: 1 won, 0 drawn, 1 lost. None reviewed.');
  expect(stdout).toMatch(/^2022 +1 +1 +0 +0 +100% █+$/m);
});

test('--xot leaves the dealt moves out without reviews too', async () => {
  const firstDeparture = async (...flags) => {
    const args = ['insights', '-', '--player', 'bo', '--no-review', '--json', ...flags];
    const [{ departures }] = jsonLines((await flipline(args, { input })).stdout);
    return Math.min(...departures.flatMap(({ found }) => found.map(({ number }) => number)));
  };
  expect(await firstDeparture()).toBeLessThan(9);
  expect(await firstDeparture('--xot')).toBeGreaterThan(8);
});

test('an unknown name gets the nearest, and a damaged review is named by its line', async () => {
  expect(await flipline(['insights', '-', '--player', 'Adda'], { input })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^flipline: no player is named "Adda": the nearest are Ada;.*\n$/,
    ),
  });
  const damaged = await flipline(['insights', '-', '--player', 'Ada'], { input: '{"losses":{}}' });
  expect(damaged).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 1: .*"black" is missing/),
  });
});
