import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { START, TIGER, wthorGames, wthorNames } from '../formats/support.ts';
import { flipline, jsonLines, startFlipline, tempFolder } from '../support/cli.ts';

test('takes text, standard input, files and folders, in order', async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, 'archive'));
  writeFileSync(join(cwd, 'game.dat'), '[Black "Ada"]\n1. f5 f4');
  writeFileSync(join(cwd, 'archive/1.wtb'), wthorGames([{ moves: TIGER }]));
  writeFileSync(join(cwd, 'archive/2.jou'), wthorNames(['???', 'Bo', 'Cy'], 20));
  const args = ['convert', 'f5d6', '-', 'game.dat', 'archive', START, '--to', 'json'];
  const { status, stdout, stderr } = await flipline(args, { cwd, input: 'F5 F6' });
  expect([status, stderr]).toEqual([0, '']);
  expect(jsonLines(stdout)).toMatchObject([
    {
      start: START,
      moves: 'f5d6',
      black: null,
      white: null,
      discs: { black: 3, white: 3 },
      finished: false,
    },
    { moves: 'f5f6' },
    { moves: 'f5f4', black: 'Ada' },
    { moves: TIGER, black: 'Bo', white: 'Cy' },
    { start: START, moves: '' },
  ]);
});

test('reports each bad input in a line, does the rest, and ends with status 1', async () => {
  const args = ['convert', 'missing.pgn', '-', '--to', 'transcript'];
  expect(await flipline(args, { cwd: tempFolder(), input: `f5d6c3d3a1\n${TIGER}\n` })).toEqual({
    status: 1,
    stdout: `${TIGER}\n`,
    stderr: [
      'flipline: missing.pgn: no such file or directory\n',
      'flipline: standard input, line 1, game 1, move 5: a1 is not legal for Black\n',
    ].join(''),
  });
});

test('reports a dangling link in a folder, and reads the rest', async () => {
  const cwd = tempFolder();
  symlinkSync('gone', join(cwd, 'a.pgn'));
  writeFileSync(join(cwd, 'b.txt'), TIGER);
  expect(await flipline(['convert', '.', '--to', 'transcript'], { cwd })).toEqual({
    status: 1,
    stdout: `${TIGER}\n`,
    stderr: 'flipline: a.pgn: no such file or directory\n',
  });
});

test('a name cannot reorder or break a line of the terminal', async () => {
  const { stderr } = await flipline(['convert', 'a\u202Eb\u2066c\u2028d.pgn', '--to', 'pgn']);
  expect(stderr).toBe('flipline: abc d.pgn: no such file or directory\n');
});

test('says once what the format cannot hold', async () => {
  const input = '[Black "Ada"]\n[Site "Club"]\nf5 {good}\n'.repeat(2);
  expect(await flipline(['convert', '-', '--to', 'transcript'], { input })).toEqual({
    status: 0,
    stdout: 'f5\nf5\n',
    stderr: 'flipline: left out of the transcript output: names, comments, Site tags\n',
  });
});

test('keeps comments and variations where the format can, and says so where it cannot', async () => {
  const input = '[Black "Ada"]\n1. f5 {the usual} d6 (f6 {diagonal} e6) 2. c3';
  const sgf = await flipline(['convert', '-', '--to', 'sgf'], { input });
  const pgn = await flipline(['convert', '-', '--to', 'pgn'], { input: sgf.stdout });
  expect(sgf.stderr + pgn.stderr).toBe('');
  expect(pgn.stdout).toMatch(/f5 \{the usual\}.*d6 \(.*f6 \{diagonal\}.*e6\).*c3/is);
  const ggf = await flipline(['convert', '-', '--to', 'ggf'], { input });
  expect(ggf.stderr).toBe('flipline: left out of the ggf output: comments, variations\n');
});

test('takes only the games that the filters ask for', async () => {
  const game = (black, white, year, moves) =>
    `[Black "${black}"]\n[White "${white}"]\n[Date "${year}"]\n${moves}\n`;
  const input =
    game('Ada', 'Bo', 2019, 'f5') + game('Bo', 'Ada', 2020, 'e6') + game('Bo', 'Cy', 2020, 'd3');
  const moves = async (...flags) =>
    jsonLines((await flipline(['convert', '-', '--json', ...flags], { input })).stdout).map(
      (each) => each.moves,
    );
  expect(await moves('--player', 'ada')).toEqual(['f5', 'e6']);
  expect(await moves('--white', 'ada', '--year', '2020-')).toEqual(['e6']);
});

test.each([[[]], [['--to', 'docx']], [['--to', 'pgn', '--json']]])(
  '%j is wrong usage',
  async (flags) => {
    expect(await flipline(['convert', 'f5', ...flags])).toMatchObject({ status: 2, stdout: '' });
  },
);

test('ends quietly when the pipe closes', async () => {
  const input = `${TIGER}\n`.repeat(20_000);
  const { child, done } = startFlipline(['convert', '-', '--to', 'ggf'], { input });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});
