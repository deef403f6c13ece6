import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openOutput, SVG_PICTURE } from '../src/cli/output/output-file.ts';
import { replaceFile } from '../src/write.node.ts';
import { tempFolder } from './support/cli.ts';

vi.mock('node:fs/promises', { spy: true });

test.skipIf(process.platform === 'win32')('a replaced file keeps its links and mode', async () => {
  const folder = tempFolder();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old');
  chmodSync(file, 0o660);
  symlinkSync(file, link);
  await replaceFile(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o660]);
});

test.each([
  ['win32', 'new'],
  ['linux', 'old'],
])(
  'on %s, a rename that is refused once leaves the %s file, and no draft',
  async (platform, left) => {
    const stub = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    onTestFinished(() => stub.mockRestore());
    const folder = tempFolder();
    const file = join(folder, 'file');
    writeFileSync(file, 'old');
    rename.mockRejectedValueOnce(Object.assign(new Error('in use'), { code: 'EPERM' }));
    const failure = await replaceFile(file, 'new').catch(({ path }) => path);
    expect(failure).toBe(left === 'old' ? file : undefined);
    expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['file'], left]);
  },
);

test('an output is not taken for an input whose inode number rounds to the same double', async () => {
  const folder = tempFolder();
  const [input, out] = [join(folder, 'game.txt'), join(folder, 'game.svg')];
  writeFileSync(input, 'f5');
  writeFileSync(out, '<svg/>');
  stat.mockImplementation(async (path, options) => {
    const ino = 2n ** 60n + (path === out ? 1n : 0n);
    return Object.assign(statSync(path, options), { ino: options?.bigint ? ino : Number(ino) });
  });
  onTestFinished(() => stat.mockReset());
  const command = new Command().exitOverride().setOptionValue('out', out);
  expect(await openOutput(command, 'out', SVG_PICTURE, [input])).toMatchObject({ path: out });
});
