import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flipline, ROOT, startFlipline, tempFolder } from '../support/cli.ts';

test('serve answers any range, and serves on', async () => {
  const { child } = startFlipline(['serve', '--port', 0, '--json']);
  const { url } = JSON.parse((await once(child.stdout, 'data'))[0]);
  const whole = await (await fetch(url)).text();
  for (const [range, status, body] of [
    ['bytes=5-2', 416],
    ['bytes=5-0', 416],
    ['bytes=99999999-', 416],
    ['bytes=2-5', 206, whole.slice(2, 6)],
    ['bytes=2-', 206, whole.slice(2)],
    ['bytes=0-0', 206, whole[0]],
    ['bytes=-5', 206, whole.slice(-5)],
    ['bytes=0-99999999999999999999', 206, whole],
    ['lines=9-1,3', 200, whole],
  ]) {
    const response = await fetch(url, { headers: { range } });
    const text = await response.text();
    expect([response.status, response.ok ? text : undefined], range).toEqual([status, body]);
  }
});

test('site writes the whole app, over an earlier one but over no other page', async () => {
  const cwd = tempFolder();
  const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
  writeFileSync(join(cwd, 'index.html'), 'my club');
  expect(await flipline(['site', '.'], { cwd })).toMatchObject({
    status: 2,
    stderr: "flipline: index.html is not flipline's; --force replaces it\n",
  });
  expect(listing(cwd)).toEqual(['index.html']);

  expect(await flipline(['site', 'www/reversi'], { cwd })).toMatchObject({ status: 0 });
  writeFileSync(join(cwd, 'www/reversi/sw.js'), 'an earlier version');
  expect(await flipline(['site', 'www/reversi'], { cwd })).toMatchObject({ status: 0 });
  expect(listing(join(cwd, 'www/reversi'))).toEqual(listing(join(ROOT, 'dist/web')));
  expect(readFileSync(join(cwd, 'www/reversi/sw.js'))).toEqual(
    readFileSync(join(ROOT, 'dist/web/sw.js')),
  );
});
