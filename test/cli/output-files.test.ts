import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { flipline, PROGRAM, ROOT, start, startFlipline, tempFolder } from '../support/cli.ts';
import { WHITE_PASSES } from '../support/games.ts';

const BOOK = join(ROOT, 'test/book/fixtures/version-1.bin');
const EXPORT = ['book', 'export', '--book', BOOK, '--to', 'edax', '--threads', 1, '--out'];

/** Runs a line of shell in which `flipline` is the built command. */
function shell(line, cwd) {
  const script = `node="$1" program="$2"; flipline() { "$node" "$program" "$@"; }; ${line}`;
  return start('sh', ['-c', script, 'sh', process.execPath, PROGRAM], { cwd, input: '' }).done;
}

describe.skipIf(process.platform === 'win32')('an output file', () => {
  test('replaces its own kind, and another kind only when forced', async () => {
    const cwd = tempFolder();
    const read = () => readFileSync(join(cwd, 'file'), 'latin1');
    writeFileSync(join(cwd, 'file'), 'notes');
    expect(await flipline([...EXPORT, 'file'], { cwd })).toMatchObject({
      status: 2,
      stderr: 'flipline: --out file: that file is not an Edax book; --force replaces it\n',
    });
    expect(read()).toBe('notes');
    expect(await flipline([...EXPORT, 'file', '--force'], { cwd })).toMatchObject({ status: 0 });
    expect(read()).toMatch(/^XADEKOOB/);
    expect(await flipline([...EXPORT, 'file'], { cwd })).toMatchObject({ status: 0 });
  });

  test('never replaces the weights, under any name, even when forced', async () => {
    const cwd = tempFolder();
    copyFileSync(join(ROOT, 'assets/weights.bin'), join(cwd, 'weights'));
    symlinkSync('weights', join(cwd, 'link'));
    const run = await flipline([...EXPORT, 'link', '--weights', 'weights', '--force'], { cwd });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('one of the inputs') });
    expect(readFileSync(join(cwd, 'weights'), 'latin1').slice(0, 4)).toBe('FLPW');
  });

  test('is written through a named pipe, and through standard output', async () => {
    const pipe = join(tempFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [run, read] = await Promise.all([flipline([...EXPORT, pipe]), readFile(pipe, 'latin1')]);
    expect([run.status, read.slice(0, 8), lstatSync(pipe).isFIFO()]).toEqual([0, 'XADEKOOB', true]);
    expect((await flipline([...EXPORT, '/dev/stdout'])).stdout).toMatch(/^XADEKOOB/);
  });

  test.each([
    'review --html games/a.txt games/b.txt',
    'review games --force --html games/a.txt',
    'review - --force --html games/a.txt < games/a.txt',
    'diagram f5 --out games/a.txt',
  ])('%s keeps the game', async (line) => {
    const cwd = tempFolder();
    mkdirSync(join(cwd, 'games'));
    for (const name of ['a.txt', 'b.txt']) writeFileSync(join(cwd, 'games', name), 'f5d6');
    expect(await shell(`flipline ${line}`, cwd)).toMatchObject({ status: 2, stdout: '' });
    expect(readFileSync(join(cwd, 'games/a.txt'), 'utf8')).toBe('f5d6');
  });

  test('is written though the reader of standard output has gone', async () => {
    const cwd = tempFolder();
    const args = ['review', 'f5d6', 'f5f6', 'f5f4', '--depth', 1, '--threads', 1, '--html', 'page'];
    const { child, done } = startFlipline(args, { cwd, input: '' });
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: 'flipline: wrote page\n' });
    expect(readFileSync(join(cwd, 'page'), 'utf8')).toMatch(/<\/html>\s*$/);
  });

  test.each([
    'diagram f5 --out file',
    'book grow --book file --positions 60 --depth 1 --threads 1',
  ])('%s past a limit on its size gets a message, and leaves nothing', async (line) => {
    const cwd = tempFolder();
    const run = await shell(`ulimit -f 1; flipline ${line}`, cwd);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/file: .*too large/) });
    expect(readdirSync(cwd).filter((name) => name !== 'file')).toEqual([]);
  });

  test('standard output that a full disk cuts short is an error', async () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'games.txt'), `${WHITE_PASSES}\n`.repeat(20));
    const run = await shell('ulimit -f 1; flipline convert games.txt --to transcript > out', cwd);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/output.*too large/) });
  });
});
