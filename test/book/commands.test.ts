import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadBook } from '../../src/book/index.node.ts';
import { walkTree } from '../../src/formats/index.ts';
import {
  flipline,
  jsonLines,
  PROGRAM,
  ROOT,
  start,
  startFlipline,
  tempFolder,
} from '../support/cli.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { checkEdax, leastImage, writeEdax, writeEgaroucid } from './foreign.ts';
import { at, BEFORE_PASS } from './support.ts';

const QUICK = ['--depth', 2, '--threads', 1, '--hash', 1];
const PATIENTLY = { timeout: 60_000 };

/** A folder to work in, and `book` commands that run there on mine.bin. */
function workspace() {
  const cwd = tempFolder();
  const path = (name) => join(cwd, name);
  const begin = (...args) => startFlipline(['book', ...args, '--book', 'mine.bin'], { cwd });
  const run = (...args) => begin(...args).done;
  async function json(...args) {
    const { status, stdout, stderr } = await run(...args, '--json');
    expect(status, stderr).toBe(0);
    return jsonLines(stdout).at(-1);
  }
  const mine = path('mine.bin');
  return { cwd, path, mine, begin, run, json, load: () => loadBook(mine) };
}

const F5 = { position: at('f5').position, value: -1, leaf: [-1, 'd6'] };

describe('book grow', () => {
  test('adds the number asked for, and goes on where it stopped', async () => {
    const { json } = workspace();
    expect(await json('grow', '--positions', 30, ...QUICK)).toMatchObject({ positions: 30 });
    expect(await json('grow', '--positions', 20, ...QUICK)).toMatchObject({ added: 20 });
    const info = await json('info');
    expect(info).toMatchObject({ positions: 50, version: 3, depths: { 2: 50 } });
    expect(info.plies.slice(0, 2)).toEqual([1, 1]);
  });

  test('stops when its time is up, even within a search', async () => {
    const { json } = workspace();
    const endless = ['--depth', 60, '--threads', 1];
    expect(await json('grow', '--minutes', 0.01, ...endless)).toMatchObject({ searches: 0 });
  });

  test.each([
    ['SIGKILL', null],
    ['SIGINT', 130],
  ])('leaves a sound book after %s, and resumes', async (signal, status) => {
    const { begin, json, mine, load } = workspace();
    const { child, done } = begin('grow', ...QUICK);
    await vi.waitUntil(() => existsSync(mine), PATIENTLY);
    const saved = (await load()).size;
    child.kill(signal);
    const ended = await done;
    expect(ended.status).toBe(status);
    const kept = (await load()).size;
    // Ctrl-C must leave time for the last save, which the summary follows.
    if (signal === 'SIGINT') expect(ended.stdout).toMatch(`has ${kept.toLocaleString('en')} pos`);
    expect(kept).toBeGreaterThanOrEqual(Math.max(saved, 1));
    expect(await json('grow', '--positions', 5, ...QUICK)).toMatchObject({ positions: kept + 5 });
  });

  test('keeps the work of two writers', async () => {
    const { json, load } = workspace();
    const lines = ['f5d6c3d3c4', 'f5f6e6f4e3'];
    await Promise.all(
      lines.map((line) => json('grow', '--from', line, '--positions', 20, ...QUICK)),
    );
    const book = await load();
    expect(book.size).toBe(40);
    for (const line of lines) expect(book.moves(at(line))).not.toEqual([]);
  });

  test('deepens a book without adding to it, and has no more to do the second time', async () => {
    const { json, load } = workspace();
    await json('grow', '--positions', 20, ...QUICK);
    const deepen = () => json('grow', '--positions', 0, '--deepen', 5, ...QUICK);
    expect(await deepen()).toMatchObject({ positions: 20, added: 0 });
    expect((await load()).value(at('')).depth).toBe(5);
    expect(await deepen()).toMatchObject({ searches: 0 });
  });

  test('follows games, and reports those that it cannot use', async () => {
    const { run, load } = workspace();
    const small = '-----OX--XO----- X';
    const { status, stderr } = await run('grow', '--games', 'f5d6c3', 'f5a1', small, ...QUICK);
    expect([status, (await load()).size]).toEqual([1, 4]);
    expect(stderr).toMatch(/argument 2.*a1.*\n.*argument 3.*not 4×4/);
  });

  test.each([
    [['--plies', 4], '--plies goes with --games'],
    [['--games', 'f5', '--from', 'f5'], 'cannot be used with'],
    [['--deepen', 9], 'give --positions'],
    [['--minutes', 1e9], 'at most 28800'],
  ])('refuses %j', async (args, message) => {
    const { status, stderr } = await workspace().run('grow', ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('gives the same book on any number of threads', async () => {
    const [one, three] = [workspace(), workspace()];
    await one.json('grow', '--positions', 60, ...QUICK);
    await three.json('grow', '--positions', 60, '--depth', 2, '--threads', 3, '--hash', 3);
    expect(readFileSync(three.mine)).toEqual(readFileSync(one.mine));
  });

  test.runIf(hasRedis())('gives the same book through Redis', async () => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    startFlipline(['worker', '--redis', redis.url, '--threads', 1]);
    const [here, there] = [workspace(), workspace()];
    await here.json('grow', '--positions', 30, ...QUICK);
    await there.json('grow', '--positions', 30, ...QUICK, '--redis', redis.url);
    expect(readFileSync(there.mine)).toEqual(readFileSync(here.mine));
  });
});

describe('book show', () => {
  test("lists moves in the asker's orientation, and says when there are none", async () => {
    const { path, run, json } = workspace();
    writeFileSync(path('theirs.dat'), writeEdax([F5]));
    await json('import', 'theirs.dat');
    expect(await json('show', 'c4')).toEqual({
      position: at('c4').position,
      score: -1,
      margin: 2,
      depth: 21,
      moves: [{ move: 'e3', score: -1, margin: 2, kind: 'book', depth: 21, pv: ['e3'], lines: 1 }],
    });
    expect(await json('show')).toMatchObject({ score: null, moves: [] });
    const { stdout } = await run('show', 'f5', 'f5d6');
    expect(stdout).toMatch(/d6 +-1\.0 +±2\.0 +0\.0 +21 +\d+ +d6\nNot in the book: f4 f6/);
    expect(stdout).toMatch('Black to move. This position is not in the book.');
  });
});

test("book lines writes the moves given, and then the book's lines, as one game", async () => {
  const { json, load, run } = workspace();
  await json('grow', '--from', 'f5d6', 'f5f6', '--plies', 2, '--positions', 20, ...QUICK);
  const { children } = (await load()).lines(at('f5'), { within: 30 });
  const pathsOf = (tree) => [...walkTree(tree)].map(({ path }) => path.join(''));
  const { tree } = await json('lines', 'f5', '--within', 30, '--to', 'json');
  expect(pathsOf(tree)).toEqual(pathsOf({ children: [{ move: 'f5', children }] }));
  expect(pathsOf(tree)).toEqual(expect.arrayContaining(['f5d6', 'f5f6']));
  expect(await run('lines', '--within', '-1')).toMatchObject({ status: 2, stdout: '' });
});

describe('book import', () => {
  test('reads standard input', async () => {
    const { cwd, load } = workspace();
    const input = writeEgaroucid([F5]);
    await flipline(['book', 'import', '-', '--book', 'mine.bin'], { cwd, input });
    expect((await load()).value(at('f5'))).toEqual({ score: -1, margin: 2, depth: 21 });
  });

  test('leaves the book byte for byte when either file is bad', async () => {
    const { path, mine, run, json } = workspace();
    const theirs = writeEdax([F5, { ...F5, position: at('f5f6').position, leaf: [0, 'e6'] }]);
    writeFileSync(path('theirs.dat'), theirs);
    writeFileSync(path('cut.dat'), theirs.subarray(0, -1));
    await json('grow', '--positions', 3, ...QUICK);
    const sound = readFileSync(mine);
    const damaged = Buffer.from(sound).fill(7, 30, 31);

    for (const [before, file, message] of [
      [sound, 'cut.dat', 'cut.dat is cut off at byte 125, in position 2 of 2'],
      [sound, 'none.dat', 'none.dat: no such file or directory'],
      [
        damaged,
        'theirs.dat',
        `mine.bin is corrupt: bytes 24 to ${sound.length - 1} fail their checksum`,
      ],
    ]) {
      writeFileSync(mine, before);
      const { status, stderr } = await run('import', file);
      expect([status, stderr, readFileSync(mine)]).toEqual([1, `flipline: ${message}\n`, before]);
    }
  });

  test('leaves the book as it was when the disk takes only part of the new one', async () => {
    const { cwd, path, mine, json } = workspace();
    await json('grow', '--positions', 60, ...QUICK);
    const before = readFileSync(mine);
    writeFileSync(path('theirs.dat'), writeEdax([F5]));
    const command = [process.execPath, PROGRAM, 'book', 'import', 'theirs.dat', '--book', mine];
    const { status } = await start('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command], {
      cwd,
    }).done;
    expect(status).not.toBe(0);
    expect(readFileSync(mine)).toEqual(before);
  });

  test('reports an illegal move, and takes the rest', async () => {
    const { path, run, load } = workspace();
    const bad = { position: at('f5f6').position, value: 3, leaf: [3, 'a1'] };
    writeFileSync(path('theirs.dat'), writeEdax([F5, bad]));
    const { status, stderr } = await run('import', 'theirs.dat');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/position 2, byte 84: a1 is not/)]);
    const book = await load();
    expect([book.size, book.moves(at('f5f6'))]).toEqual([2, []]);
  });
});

describe('book export', () => {
  const TO_EDAX = ['export', '--to', 'edax', '--out'];

  test('writes a pass and the missing leaves, and leaves the book alone', async () => {
    const { path, mine, json } = workspace();
    await json('grow', '--games', `${BEFORE_PASS}e3`, ...QUICK);
    writeFileSync(
      path('theirs.egbk3'),
      writeEgaroucid([{ position: at('f5d6c3').position, value: 4 }]),
    );
    await json('import', 'theirs.egbk3');
    const before = readFileSync(mine);

    expect(await json(...TO_EDAX, 'out.dat')).toMatchObject({ positions: 12, searches: 1 });
    const { records } = checkEdax(readFileSync(path('out.dat')));
    expect(records.get(leastImage(at(BEFORE_PASS).position)).links[0][1]).toBe(64);
    expect(records.get(leastImage(at('f5d6c3').position)).value).toBe(4);
    expect(readFileSync(mine)).toEqual(before);
  });

  test('never writes over the book that it reads', async () => {
    const { run, json, load } = workspace();
    await json('grow', '--positions', 2, ...QUICK);
    const { status, stderr } = await run(...TO_EDAX, 'mine.bin');
    expect([status, stderr]).toEqual([2, expect.stringContaining('one of the inputs')]);
    expect((await load()).size).toBe(2);
  });
});

test("the library leaves its host's signals alone", async () => {
  const script = `import('flipline/book').then(() => console.log(process.listenerCount('SIGINT')))`;
  const { stdout } = await start(process.execPath, ['-e', script], { cwd: ROOT }).done;
  expect(stdout.trim()).toBe('0');
});

test.each(['grow', 'import'])('book %s must be told which book to write', async (command) => {
  const { status, stderr } = await flipline([
    'book',
    command,
    ...(command === 'import' ? ['-'] : []),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--book')]);
});
