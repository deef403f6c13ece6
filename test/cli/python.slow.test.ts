import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROGRAM, ROOT, start } from '../support/cli.ts';

test('the Python example labels positions, and has its agent rated', async () => {
  const script = join(ROOT, 'examples/python/train.py');
  const { done } = start('python3', [script, process.execPath, PROGRAM], { input: '' });
  const { status, stdout, stderr } = await done;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const [, low, high] = /^Labelled 2000 positions.\nLevel \S+ \((\S+) to (\S+)\)/.exec(stdout);
  expect(Number(low)).toBeLessThan(Number(high));
  expect(Number(high)).toBeLessThan(8);
});
