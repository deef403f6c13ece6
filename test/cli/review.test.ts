import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nodeAt } from '../../src/formats/index.ts';
import { turnsOf } from '../../src/formats/record/record.ts';
import { Game } from '../../src/rules/index.ts';
import { TIGER, WHOLE_GAME } from '../formats/support.ts';
import { flipline, jsonLines, startFlipline, tempFolder } from '../support/cli.ts';
import { hasRedis, startRedis } from '../support/redis.ts';

const QUICK = ['--level', 2, '--exact', 10, '--no-book'];
const NAME = '<img src=x onerror=alert(1)>';
const PGN = `[Black "${NAME}"]\n[White "村上"]\n[Result "32-32"]\n${WHOLE_GAME}\n`;

test('prints a table with the passes, a graph and the losses, within 80 columns', async () => {
  const { status, stdout } = await flipline(['review', WHOLE_GAME, ...QUICK]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +1 +Black +f5 +[+-]\d+\.\d +depth 2 +f5/m);
  expect(stdout).toMatch(/^ +43 .*\n +White +pass\n +44 +Black/m);
  expect(stdout).toMatch(/^ +0 ~+─{11,}$/m);
  expect(stdout).toMatch(/^discs lost +in all +midgame +endgame\nBlack +\d/m);
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test('writes a page with a diagram for each mistake, where names stay text', async () => {
  const cwd = tempFolder();
  const args = ['review', '-', ...QUICK, '--json', '--html', 'game.html'];
  const [review] = jsonLines((await flipline(args, { cwd, input: PGN })).stdout);
  expect(review).toMatchObject({ black: NAME, white: '村上', result: { text: '32-32' } });
  const mistakes = review.moves.filter(({ grade }) => /mistake|blunder/.test(grade));
  const page = readFileSync(join(cwd, 'game.html'), 'utf8');
  expect(mistakes).not.toEqual([]);
  const figures = page.match(/(?<=<figure id="game-1-move-)\d+/g).map(Number);
  expect(figures.sort((a, b) => a - b)).toEqual(mistakes.map(({ number }) => number));
  expect(page).toContain('&lt;img src=x onerror=alert(1)&gt; (Black) against 村上 (White)');
  expect(page).toContain('recorded as a draw');
  expect(page).not.toMatch(/<img|<script|<link|https?:|url\(/);
});

test('a batch keeps its order, reports bad games, and gives what each game gives alone', async () => {
  const small = `${new Game(6).start} e4`;
  const input = [TIGER, 'f5f6e6a1', WHOLE_GAME, small, 'f5f6e6f4'].join('\n');
  const batch = await flipline(['review', '-', ...QUICK, '--json', '--threads', 2], { input });
  expect(batch.status).toBe(1);
  expect(batch.stderr).toMatch(/^.*game 2, move 4: a1 is not legal.*\n$/);
  const reviews = jsonLines(batch.stdout);
  expect(reviews.map(({ transcript }) => transcript)).toEqual([
    TIGER,
    WHOLE_GAME,
    'e4',
    'f5f6e6f4',
  ]);
  const alone = await flipline(['review', WHOLE_GAME, ...QUICK, '--json', '--threads', 1]);
  expect(jsonLines(alone.stdout)).toEqual([reviews[1]]);
});

test('a page that could not be written, or would replace the game, is refused at once', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'game.pgn'), PGN);
  const run = (html) => flipline(['review', 'game.pgn', ...QUICK, '--html', html], { cwd });
  expect(await run('./game.pgn')).toMatchObject({ status: 2, stdout: '' });
  expect(await run('missing/game.html')).toEqual({
    status: 1,
    stdout: '',
    stderr: 'flipline: missing: no such file or directory\n',
  });
  expect(readFileSync(join(cwd, 'game.pgn'), 'utf8')).toBe(PGN);
});

test.each(['pgn', 'sgf'])(
  '--to %s adds verdicts and better lines to what the game had',
  async (to) => {
    const input = PGN.replace('f5d6', 'f5 {mine} d6 (f6 e6) ');
    const run = async (args, text) => (await flipline([...args, '-'], { input: text })).stdout;
    const [review] = jsonLines(await run(['review', ...QUICK, '--threads', 1, '--json'], input));
    const annotated = await run(['review', ...QUICK, '--threads', 1, '--to', to], input);
    const [record] = jsonLines(await run(['convert', '--to', 'json'], annotated));
    expect(record).toMatchObject({ black: NAME, moves: WHOLE_GAME });
    expect(nodeAt(record.tree, ['f5']).comment).toBe('mine');
    expect(nodeAt(record.tree, ['f5', 'f6', 'e6'])).toBeDefined();

    const turns = turnsOf(record);
    const mistakes = review.moves.filter(({ grade }) => /mistake|blunder/.test(grade));
    expect(mistakes.some(({ reasons }) => reasons.length > 0)).toBe(true);
    for (const { move, best, pv, reasons } of mistakes) {
      const before = turns.slice(0, turns.indexOf(move));
      const { comment } = nodeAt(record.tree, [...before, move]);
      expect(comment).toMatch(RegExp(`${reasons.length > 0 ? '\\. It .*' : ''} ${best} was best`));
      expect(nodeAt(record.tree, [...before, ...pv.slice(0, 7)])).toBeDefined();
    }
  },
);

test('reviews only the games that the filters keep, and names the nearest players if none', async () => {
  const input = 'black,white,date,moves\nAda,Bo,2019,f5d6\nBo,Cy,2021,f5f6\n';
  const run = (...flags) => flipline(['review', '-', ...QUICK, '--json', ...flags], { input });
  const { stdout } = await run('--player', 'bo', '--year', '2020-');
  expect(jsonLines(stdout)).toMatchObject([{ transcript: 'f5f6' }]);
  const none = await run('--black', 'Adda');
  expect([none.stdout, none.stderr]).toEqual(['', expect.stringContaining('the nearest are Ada;')]);
});

test('Ctrl-C ends a long review quietly', async () => {
  // The first game is reviewed at once, and its report shows that the second is under way.
  const games = [`${new Game(4).position} b1`, WHOLE_GAME.slice(0, 20)];
  const { child, done } = startFlipline(['review', ...games, '--exact', 60, '--threads', 1]);
  child.stdout.once('data', () => child.kill('SIGINT'));
  expect(await done).toMatchObject({ status: 130, stderr: '' });
});

test.runIf(hasRedis())('a worker gives the review that this machine gives', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  startFlipline(['worker', '--redis', redis.url, '--threads', 1]);
  const args = ['review', '-', '--level', 2, '--exact', 10, '--threads', 1, '--json'];
  const here = await flipline(args, { input: PGN });
  const there = await flipline([...args, '--redis', redis.url], { input: PGN });
  expect(jsonLines(here.stdout)).toHaveLength(1);
  expect(there).toMatchObject({ status: 0, stdout: here.stdout });
});
