// A limit on the size of files stops a write at a known byte. The system then signals the process:
// left to its default, that kills it on the spot; heard and ignored, it acts as a full disk.
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { join as command } from 'shlex';
import { describe, expect, test } from 'vitest';
import { flipline, PROGRAM, ROOT, start, startFlipline, tempFolder } from '../support/cli.ts';
import { WHITE_PASSES } from '../support/games.ts';

/** The default comes back when the last listener goes, so this takes away every one that is added. */
const KILL = `const disarm = () => queueMicrotask(() => process.removeAllListeners('SIGXFSZ'));
  process.on('newListener', disarm).on('SIGXFSZ', () => {});`;
const BLOCK_BYTES = 512;

const QUICK = ['--depth', 1, '--threads', 1];
const BOOK = join(ROOT, 'test/book/fixtures/version-1.bin');
const RUN = join(ROOT, 'test/training/fixtures/run-v1');
const OPPONENT = command([process.execPath, PROGRAM, 'gtp', '--no-book', '--depth', '1']);
const SAVED_GAMES = '(;GM[Othello]B[F5];)\n'.repeat(20);

const withFile = (contents) => (folder) => writeFileSync(join(folder, 'file'), contents);
const withBook = withFile(readFileSync(BOOK));
const withRun = (folder) => cpSync(RUN, folder, { recursive: true });
const TRAIN = ['train', '.', '--extend', '--games', 20, ...QUICK];
const MATCH = ['match', '--opponent', OPPONENT, '--games', 1, '--save', 'file', ...QUICK];

const REPLACERS = [
  ['book grow', withBook, ['book', 'grow', '--book', 'file', '--positions', 60, ...QUICK], 1],
  ['book import', withBook, ['book', 'import', join(ROOT, 'assets/book.bin'), '--book', 'file'], 1],
  [
    'book export',
    withFile('XADEKOOB old'),
    ['book', 'export', '--book', BOOK, '--to', 'edax', '--out', 'file'],
    1,
  ],
  [
    'review --html',
    withFile('<!doctype html>'),
    ['review', WHITE_PASSES, '--html', 'file', ...QUICK],
    1,
  ],
  ["train's games", withRun, TRAIN, 1],
  ["train's model", withRun, TRAIN, 100],
];

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );

async function interrupt(preload, prepare, args, blocks) {
  const cwd = tempFolder();
  prepare(cwd);
  const before = contentsOf(cwd);
  const limited = ['-c', `ulimit -c 0 && ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath];
  const nodeFlags = ['--import', `data:text/javascript,${preload}`];
  const { child, done } = start('sh', [...limited, ...nodeFlags, PROGRAM, ...args], { cwd });
  return { ...(await done), signal: child.signalCode, cwd, before, after: contentsOf(cwd) };
}

describe.skipIf(process.platform === 'win32')('an interrupted write', () => {
  const kill = (...how) => interrupt(KILL, ...how);

  test.each(REPLACERS)(
    'a kill in the midst of %s leaves the old files whole',
    async (_, prepare, args, blocks) => {
      const { signal, before, after } = await kill(prepare, args, blocks);
      expect(signal).toBe('SIGXFSZ');
      expect(after).toMatchObject(before);
      const drafts = Object.keys(after).filter((name) => !(name in before));
      expect(drafts.map((name) => after[name].length)).toContain(blocks * BLOCK_BYTES);
    },
  );

  test("a kill in the midst of a match's game leaves the games before it whole", async () => {
    const { signal, after } = await kill(withFile(SAVED_GAMES), MATCH, 1);
    expect(signal).toBe('SIGXFSZ');
    expect(after.file.startsWith(`${SAVED_GAMES}(;GM[Othello]`)).toBe(true);
  });

  test('training goes on after a kill, and clears the draft away', async () => {
    const { cwd } = await kill(withRun, TRAIN, 100);
    expect(await flipline(TRAIN, { cwd })).toMatchObject({ status: 0 });
    expect(readdirSync(cwd).sort()).toEqual([
      'model-20.bin',
      'run.json',
      'samples-20.bin',
      'weights.bin',
    ]);
  });

  test('training that was suspended until its lock lapsed leaves the later run alone', async () => {
    const cwd = tempFolder();
    const first = startFlipline(['train', '.', '--games', 100_000, '--size', 6, ...QUICK], { cwd });
    await Promise.race([once(first.child.stdout, 'data'), first.done]);
    first.child.kill('SIGSTOP');
    utimesSync(join(cwd, 'run.lock'), 0, 0);
    expect(await flipline(TRAIN, { cwd })).toMatchObject({ status: 0 });
    const later = contentsOf(cwd);
    first.child.kill('SIGCONT');
    expect(await first.done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/lost its lock/),
    });
    expect(contentsOf(cwd)).toEqual(later);
  });

  test.each([...REPLACERS, ['match --save', withFile(SAVED_GAMES), MATCH, 1]])(
    'a full disk during %s is reported, and loses nothing',
    async (_, prepare, args, blocks) => {
      const { status, stderr, before, after } = await interrupt('', prepare, args, blocks);
      expect(status).toBe(1);
      expect(stderr).toMatch(/^(flipline: .*\n)*flipline: .*(file|\.bin): .*file too large.*\n$/);
      expect(after).toMatchObject(before);
      expect(Object.keys(after).filter((name) => /\.\d+$/.test(name))).toEqual([]);
    },
  );
});
