import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { ROOT } from './run.ts';

/** Bundles the built `flipline/engine` as a user's project would, into a page with `createEngine`. */
export async function buildEnginePage(folder: string): Promise<string> {
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="main.js"></script>');
  writeFileSync(
    join(folder, 'main.js'),
    "import { createEngine } from 'flipline/engine'; Object.assign(window, { createEngine });",
  );
  const alias = { 'flipline/engine': join(ROOT, 'dist/engine/index.js') };
  await build({
    root: folder,
    base: './',
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
  });
  return join(folder, 'dist');
}

/** Serves a folder on loopback, with the headers that give a page shared memory. */
export async function serveIsolated(folder: string): Promise<{ url: string; server: Server }> {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
