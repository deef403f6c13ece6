// A proxy that is as slow as a phone's line. A browser's own throttle can miss its workers' requests.
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

export interface LineSettings {
  bitsPerSecond: number;
  /** Milliseconds from a request to the start of its answer. */
  latency: number;
  /** Whether text and kernels are compressed, as most hosts do. */
  gzip: boolean;
}

export interface SlowLine {
  url: string;
  server: Server;
  /** Bytes of bodies so far. */
  sent(): number;
  isBusy(): boolean;
}

const TICK_MS = 10;
const COMPRESSIBLE = /\.(html|js|css|svg|json|wasm)$|\/$/;

/** All the answers under way share the line equally. */
export async function startSlowLine(origin: string, line: LineSettings): Promise<SlowLine> {
  const unsent = new Map<ServerResponse, Uint8Array>();
  let sent = 0;
  let lastTick = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    const share = Math.floor(((now - lastTick) * line.bitsPerSecond) / 8000 / unsent.size);
    lastTick = now;
    for (const [response, rest] of unsent) {
      sent += Math.min(share, rest.length);
      response.write(rest.subarray(0, share));
      unsent.set(response, rest.subarray(share));
      if (rest.length > share) continue;
      unsent.delete(response);
      response.end();
    }
  }, TICK_MS);

  const server = createServer(async (request, response) => {
    const delay = sleep(line.latency);
    const url = new URL(request.url ?? '/', origin);
    const answer = await fetch(url, { headers: { 'Accept-Encoding': 'identity' } });
    const bytes = new Uint8Array(await answer.arrayBuffer());
    const isPacked = line.gzip && COMPRESSIBLE.test(url.pathname);
    const body = isPacked ? gzipSync(bytes) : bytes;
    await delay;
    response.setHeaders(answer.headers).setHeader('Content-Length', body.length);
    if (isPacked) response.setHeader('Content-Encoding', 'gzip');
    const etag = answer.headers.get('ETag');
    if (etag === request.headers['if-none-match']) return void response.writeHead(304).end();
    unsent.set(response.writeHead(answer.status), body);
    response.on('close', () => unsent.delete(response));
  });
  server.on('close', () => clearInterval(timer));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, server, sent: () => sent, isBusy: () => unsent.size > 0 };
}
