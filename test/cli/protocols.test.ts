import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadBook } from '../../src/book/index.node.ts';
import { makeGgf } from '../../src/formats/codecs/ggf.ts';
import { toRecord } from '../../src/formats/record/record.ts';
import { Game } from '../../src/rules/index.ts';
import { flipline, ROOT, startFlipline, tempFolder } from '../support/cli.ts';
import { BLACK_STUCK } from '../support/games.ts';

const ENDLESS = ['--depth', 50, '--no-book', '--threads', 1];

const until = (output, text) => vi.waitFor(() => expect(output.stdout).toContain(text), 60_000);

test('nboard plays out an ending that starts with a pass', async () => {
  const script = [
    'nboard 2',
    'set depth 4',
    `set game ${makeGgf(toRecord(new Game(BLACK_STUCK)))}`,
    'ping 1',
    'go',
    'move PA//3.107',
    'hint 2',
    'go',
  ];
  const { status, stdout } = await flipline(['nboard'], { input: script.join('\r\n') });
  expect(status).toBe(0);
  const [pass, reply] = [...stdout.matchAll(/^=== (\w\w)\/([-\d.]+)\//gm)];
  expect([pass[1], reply[1]]).toEqual(['PA', expect.stringMatching(/G5|H6/)]);
  expect(Number(reply[2])).toBe(-Number(pass[2]));
  expect(stdout).toMatch(/^set myname flipline4\npong 1\n/);
  expect(stdout).toMatch(/^search G5\S* \S+ 0 100%$/m);
  expect(stdout).toMatch(/^search H6\S* \S+ 0 100%$/m);
});

test('nboard solves an ending that is deeper than its depth', async () => {
  const ending = '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X';
  const input = `set depth 10\nset game ${makeGgf(toRecord(new Game(ending)))}\ngo\n`;
  const { stdout } = await flipline(['nboard', '--threads', 1], { input });
  expect(stdout).toMatch(/^search G7\S* 32.00 0 100%\n.*\n=== G7\/32.00\//m);
});

test('nboard answers ping and quit during a search that would never end', async () => {
  const { child, output, done } = startFlipline(['nboard', ...ENDLESS]);
  child.stdin.write('move F5\nhint 3\n');
  await until(output, 'search ');
  child.stdin.write('ping 7\n');
  await until(output, 'pong 7');
  child.stdin.write('ping 8\n');
  await until(output, 'pong 8');
  expect(output.stdout).toMatch(/pong 7\npong 8\n$/);
  child.stdin.write('go\n');
  await until(output, 'status Thinking');
  child.stdin.write('quit\n');
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test('gtp loads a file and shows its board', async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'game.sgf'), '(;GM[2]FF[4]SZ[8];B[f5];W[d6])');
  const input = 'loadsgf missing.sgf\nloadsgf game.sgf\nshowboard\nquit\n';
  const [missing, loaded, board] = (await flipline(['gtp'], { input, cwd })).stdout.split('\n\n');
  expect([missing, loaded]).toEqual(['? cannot load file', '= ']);
  expect(board).toContain('5  .  .  *  O  X  X  .  .\n6  .  .  *  O  .  .  .  .');
});

test("nboard's learn adds the game to the book that it was given, and plays from it", async () => {
  const path = join(tempFolder(), 'book.bin');
  copyFileSync(join(ROOT, 'test/book/fixtures/version-1.bin'), path);
  const [before, game] = ['f5f4g3g4', 'f5f4g3g4h3'].map((moves) => Game.fromTranscript(moves));
  expect((await loadBook(path)).value(before)).toBeUndefined();
  const [setBefore, setGame] = [before, game].map((each) => `set game ${makeGgf(toRecord(each))}`);
  const input = ['set depth 2', setGame, 'learn', 'ping 1', setBefore, 'hint 9'].join('\n');
  const { stdout } = await flipline(['nboard', '--book', path, '--threads', 1], { input });
  expect(stdout).toMatch(/^learned\npong 1\n.*^book H3/ms);
  expect((await loadBook(path)).value(game)).toMatchObject({ depth: 2 });
});
