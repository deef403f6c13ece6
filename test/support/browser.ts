import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from '../../bench/support/chromium.ts';
import { PROGRAM } from './cli.ts';

export const APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Enough for a busy machine. */
export const PATIENCE = { timeout: 60_000 };

/** Whether tests can start a browser. Where they cannot they are skipped, except under CI. */
export function hasChromium() {
  if (findChromium()) return true;
  if (process.env.CI) throw new Error('chromium is not installed');
  process.stderr.write(
    'Skipped the browser tests: install Chromium (apt install chromium), or set FLIPLINE_CHROMIUM to the path of Chrome.\n',
  );
  return false;
}

/** Starts `flipline serve` and a browser for a suite. `visit` takes an address in the app. */
export function useApp() {
  let server;
  let failure;
  const app = useChromium();
  beforeAll(async () => {
    server = spawn(process.execPath, [PROGRAM, 'serve', '--port', '0']);
    const ended = Promise.all([text(server.stderr), once(server, 'close')]).then(
      ([said, [code, signal]]) => {
        failure = new Error(`flipline serve ended with ${signal ?? code}: ${said}`);
      },
    );
    const started = await Promise.race([once(server.stdout, 'data'), ended]);
    if (failure) throw failure;
    app.url = String(started[0]).trim();
  });
  // Otherwise each later test would wait out its time, and say nothing of the cause.
  const checkServer = () => {
    if (failure) throw failure;
  };
  beforeEach(checkServer);
  afterEach(checkServer);
  afterAll(() => void server.kill());
  return app;
}

/** Starts a browser for a suite. Each `visit` is a new visitor. */
export function useChromium() {
  let browser;
  const app = { url: undefined, newVisitor, visit };

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** Fails the test on an uncaught error, a breach of the content policy or a request elsewhere. */
  async function newVisitor(options = {}) {
    const context = await browser.newContext({
      locale: 'en-GB',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE.timeout);
    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().stack));
    context.on(
      'console',
      (line) => /Content Security/.test(line.text()) && faults.push(line.text()),
    );
    context.on('request', (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context;
  }

  async function visit(address = '', context = undefined) {
    const page = await (context ?? (await newVisitor())).newPage();
    await page.goto(new URL(address, app.url).href);
    return page;
  }

  return app;
}

/**
 * A plain file server for one test, which has the folder `host.root` under a sub-path. It lists
 * the paths asked for in `host.requests`, and leaves a request to `host.intercept` if that takes it.
 */
export async function staticHost(root = APP, headers = {}) {
  const path = '/some/where/';
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    host.requests.push(request.url);
    if (host.intercept?.(request, response)) return;
    sirv(host.root, { dev: true })(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    root,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${path}`,
    stop: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.stop);
  return host;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a button in the dialog that another opens. */
export async function choose(page, opener, name) {
  await button(page, opener).click();
  await button(page.getByRole('dialog'), name).click();
}

/** Two touches that are stamped 200 ms apart, however long a busy machine takes over the first. */
export async function doubleTap(page, control) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - 0.3;
  for (const timestamp of [start, start + 0.2]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** A square, found as a screen reader would: by a name such as `d4, white`. */
export const square = (page, name) => page.getByRole('grid').getByLabel(new RegExp(`^${name}`));

export async function playMoves(page, transcript) {
  for (const move of transcript.match(/\D\d+/g))
    await square(page, `${move}, empty, legal`).click();
}

/** Waits for text to be shown. */
export const see = (page, text) => page.getByText(text).first().waitFor();

export const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** The squares as the page names them, in the letters of a position. */
export async function cellsOf(page) {
  const names = await square(page, '').evaluateAll((all) => all.map((one) => one.ariaLabel));
  return names
    .map((name) => ({ black: 'X', white: 'O', empty: '-' })[name.split(', ')[1]])
    .join('');
}

export async function expectBoard(page, game) {
  await expect.poll(() => cellsOf(page), PATIENCE).toBe(game.position.split(' ')[0]);
}
