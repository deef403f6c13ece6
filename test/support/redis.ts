import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';

/** Whether tests can start a Redis. Where they cannot they are skipped, except under CI. */
export function hasRedis() {
  if (!spawnSync('redis-server', ['--version']).error) return true;
  if (process.env.CI) throw new Error('redis-server is not installed');
  process.stderr.write('Skipped the many-machine tests: install redis-server to run them.\n');
  return false;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A `redis-server` of our own on loopback, which saves nothing, so a restart loses everything. */
export async function startRedis(password = 'hunter2') {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', password];
  let server;

  async function start() {
    server = spawn('redis-server', args, { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => text.includes('Ready to accept') && resolve());
      server.on('exit', () => reject(new Error('redis-server did not start')));
    });
  }

  async function stop() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }

  await start();
  return { url: `redis://:${password}@127.0.0.1:${port}`, port, password, start, stop };
}
