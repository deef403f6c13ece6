import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import { flipline, jsonLines, tempFolder } from '../support/cli.ts';

test('seven puzzles fill two sheets, and a game that holds one gives it and says so', async () => {
  const cwd = tempFolder();
  const flags = ['--empties', 6, '--seed', 1, '--json', '--html', 'sheet.html'];
  const own = await flipline(['puzzles', '--count', 7, ...flags], { cwd });
  expect(own).toMatchObject({ status: 0, stderr: '' });
  const puzzles = jsonLines(own.stdout);
  for (const { position, move, score, pv } of puzzles) {
    const { result } = Game.fromTranscript(pv.join(''), position);
    expect([pv[0], result.winner, Math.abs(result.score)]).toEqual([
      move,
      new Game(position).turn,
      score,
    ]);
  }
  const [, ...sheets] = readFileSync(join(cwd, 'sheet.html'), 'utf8').split('<div class="sheet">');
  expect(sheets.map((sheet) => sheet.match(/to play and win/g).length)).toEqual([6, 1]);
  const answers = [...sheets[1].matchAll(/<li><b>(\w+)/g)].map(([, move]) => move);
  expect(answers).toEqual(puzzles.map(({ move }) => move));

  const [{ position, pv, move }] = puzzles;
  const game = { start: position, moves: pv.join('').replaceAll('pass', ''), black: '<i>Ann' };
  writeFileSync(join(cwd, 'club.json'), JSON.stringify(game));
  const club = await flipline(['puzzles', 'club.json', '--title', '<u>&', ...flags], { cwd });
  expect(club).toMatchObject({ status: 0, stderr: expect.stringContaining('only 1 of 6 puzzles') });
  expect(jsonLines(club.stdout)).toMatchObject([{ position, game: { black: '<i>Ann', move } }]);
  const page = readFileSync(join(cwd, 'sheet.html'), 'utf8');
  expect(page).toMatch(/<h1>&lt;u&gt;&amp;<[\s\S]*&lt;i&gt;Ann/);
  expect(page).not.toMatch(/<[iu]>/);
});
