import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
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
