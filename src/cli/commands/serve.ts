import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../../assets/package-root.node.ts';
import { FliplineError } from '../../error.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, integer } from '../flags/flags.ts';
import { print, printJson } from '../output/output.ts';
import { PAGE_HEADERS } from '../site/page-headers.ts';

const APP = fileURLToPath(new URL('dist/web/', PACKAGE_ROOT));
const PACKAGE = fileURLToPath(PACKAGE_ROOT);
/** The app's names for the package's assets. An install that runs no scripts leaves them out. */
const APP_ASSETS = new URL('dist/web-assets.json', PACKAGE_ROOT);
const LOOPBACK = '127.0.0.1';
/** A browser keeps games by address, so the port stays the same from run to run. */
const DEFAULT_PORT = 8064;
const PLAIN_RANGE = /^bytes=(\d{1,15})-(\d{1,15})?$/;

export function define(command: Command): void {
  command
    .description('serve the web app on this machine')
    .option(
      '--port <n>',
      'the port to listen on; 0 takes any free one',
      integer(0, 65535),
      DEFAULT_PORT,
    );
  addFlags(command, 'json').action(serve);
}

async function serve({ port, json }: { port: number; json?: boolean }): Promise<void> {
  if (!existsSync(APP))
    throw new FliplineError('not-built', 'the web app is not built: run npm run build:web');
  const server = createServer(serveApp()).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new FliplineError('port-in-use', `port ${port} is in use: choose another with --port`);
  });

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await (json ? printJson({ url }) : print(url));
  await once(stopSignal(), 'abort');
  server.close();
  server.closeAllConnections();
}

function serveApp(): RequestListener {
  // `dev` looks each file up afresh, so the server survives a rebuild or an upgrade under it.
  const files = sirv(APP, { dev: true, etag: true });
  const packageFiles = sirv(PACKAGE, { dev: true, etag: true });
  const serveAsset: RequestListener = (request, response) => {
    const list = existsSync(APP_ASSETS) ? JSON.parse(readFileSync(APP_ASSETS, 'utf8')) : {};
    const [name] = (request.url ?? '').slice(1).split('?');
    if (!Object.hasOwn(list, name)) response.writeHead(404).end();
    else packageFiles(Object.assign(request, { url: `/${list[name]}` }), response);
  };
  return (request, response) => {
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    const [, first, last] = PLAIN_RANGE.exec(request.headers.range ?? '') ?? [];
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (Number(first) > Number(last)) {
      response.writeHead(416).end();
    } else {
      // sirv misreads every other range, or throws. HTTP lets a server send the whole file instead.
      if (first === undefined || Number(last) === 0) request.headers.range = undefined;
      files(request, response, () => serveAsset(request, response));
    }
  };
}
