import { join as command } from 'shlex';
import { describe, expect, test } from 'vitest';
import { PROGRAM, start, tempFolder } from '../support/cli.ts';

const FLIPLINE = command([process.execPath, PROGRAM]);

test.runIf(process.platform === 'linux')(
  'a limit on address space is named as the cause',
  async () => {
    const line = `ulimit -v 6000000; exec ${FLIPLINE} analyze f5 --depth 1 --threads 1 --no-book`;
    const run = await start('sh', ['-c', line]).done;
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^flipline: .*ulimit -v.*\n$/),
    });
  },
);

describe.skipIf(process.platform === 'win32')('input without an end', () => {
  test.each([
    ['book info --book /dev/zero', 'not a flipline book'],
    ['analyze f5 --weights /dev/zero', 'limit of 16 MB'],
    ['convert - --to pgn < /dev/zero', 'limit of 256 MB'],
    ['gtp --threads 1 < /dev/zero', 'limit of 1 MB'],
  ])('%s is refused', async (line, cause) => {
    const run = await start('sh', ['-c', `exec ${FLIPLINE} ${line}`]).done;
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });

  test('a book is read no further than its header says', async () => {
    const book = command([new URL('../book/fixtures/version-1.bin', import.meta.url).pathname]);
    const line = `cat ${book} /dev/zero | ${FLIPLINE} book import - --book new.bin`;
    const run = await start('sh', ['-c', line], { cwd: tempFolder() }).done;
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('past its end') });
  });
});
