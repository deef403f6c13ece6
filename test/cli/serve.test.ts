import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startFlipline } from '../support/cli.ts';

test('serve answers any range, and serves on', async () => {
  const { child } = startFlipline(['serve', '--port', 0, '--json']);
  const { url } = JSON.parse((await once(child.stdout, 'data'))[0]);
  const whole = await (await fetch(url)).text();
  for (const [range, status, body] of [
    ['bytes=5-2', 416, ''],
    ['bytes=5-0', 416, ''],
    ['bytes=99999999-', 416, ''],
    ['bytes=2-5', 206, whole.slice(2, 6)],
    ['bytes=2-', 206, whole.slice(2)],
    ['bytes=0-0', 200, whole],
    ['bytes=-5', 200, whole],
    ['bytes=0-99999999999999999999', 200, whole],
    ['lines=9-1,3', 200, whole],
  ]) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([status, body]);
  }
});
