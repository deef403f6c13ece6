import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import compression from 'compression';
import send from 'send';
import { FliplineError } from '../../error.ts';
import { stopSignal } from '../exit.ts';
import { addFlags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { print, printJson } from '../output/output.ts';
import { PACKAGE, siteFiles } from '../site/files.ts';
import { EMBED_HEADERS, PAGE_HEADERS } from '../site/page-headers.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps games by address, so the port stays the same from run to run. */
const DEFAULT_PORT = 8064;
const FOR_OTHER_SITES = /^embed\/|\.(bin|json|wasm)$/;

/** Scripts and styles go compressed, for a phone behind a tunnel. A range is of the plain bytes. */
const compress = compression({
  filter: ({ url = '', headers }) => /\.(js|css)$/.test(url) && !headers.range,
});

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
  siteFiles(); // Fails if the app is not built.
  const server = createServer(answer).listen(port, LOOPBACK);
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

function answer(request: IncomingMessage, response: ServerResponse): void {
  const name = (request.url ?? '').split('?')[0].replace(/\/$/, '/index.html').slice(1);
  const source = sourceOf(name);
  response.setHeaders(
    new Map(Object.entries(FOR_OTHER_SITES.test(name) ? EMBED_HEADERS : PAGE_HEADERS)),
  );
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  } else if (source === undefined) response.writeHead(404).end();
  else compress(request, response, () => send(request, source, { root: PACKAGE }).pipe(response));
}

/** Looked up afresh, so that the server survives a rebuild or an upgrade under it. */
function sourceOf(name: string): string | undefined {
  try {
    return siteFiles().get(name);
  } catch {
    return undefined;
  }
}
