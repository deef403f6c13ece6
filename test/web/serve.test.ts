import { once } from 'node:events';
import { expect, test } from 'vitest';
import { flipline, startFlipline } from '../support/cli.ts';

async function serve() {
  const server = startFlipline(['serve', '--port', 0, '--json']);
  const [line] = await once(server.child.stdout, 'data');
  return { ...server, url: new URL(JSON.parse(line).url) };
}

test('serves the app on loopback, isolated and under a strict policy, until Ctrl-C', async () => {
  const { url, child, done } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  const response = await fetch(url);
  expect(await response.text()).toContain('<title>flipline</title>');
  expect((await fetch(`${url}sw.js`)).headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cross-origin-opener-policy')).toBe('same-origin');
  expect(response.headers.get('cross-origin-embedder-policy')).toBe('require-corp');
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(response.headers.get('content-security-policy')).not.toMatch(/'unsafe-/);
  child.kill('SIGINT');
  expect(await done).toMatchObject({ status: 130, stderr: '' });
});

test('serves nothing but the app', async () => {
  const { url } = await serve();
  for (const path of ['missing', '..%2findex.js', '..%2f..%2fpackage.json', '%']) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('a port that is taken or impossible gets one line', async () => {
  const { url } = await serve();
  const taken = await flipline(['serve', '--port', url.port]);
  expect(taken.status).toBe(1);
  expect(taken.stderr).toMatch(/^.*port \d+ is in use: choose another with --port\n$/);
  expect((await flipline(['serve', '--port', 70000])).status).toBe(2);
});
