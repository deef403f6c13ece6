import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  APP,
  button,
  expectBoard,
  goTo,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  staticHost,
  useApp,
} from '../support/browser.ts';
import { tempFolder } from '../support/cli.ts';
import { expectRows, openFiles } from './data.ts';
import { twoPeople } from './playing.ts';
import { WTHOR } from './samples.ts';

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller && crossOriginIsolated);
const engineReady = (page) => see(page, /^\d+ threads?$/);

/** A copy of the app in which every fingerprinted file has another name, as after a release. */
function nextVersion() {
  const folder = tempFolder();
  cpSync(APP, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const texts = [
    'index.html',
    'sw.js',
    ...assets.filter((name) => name.endsWith('.js')).map((name) => `assets/${name}`),
  ];
  for (const path of texts.map((name) => join(folder, name))) {
    const renamed = assets.reduce(
      (text, name) => text.replaceAll(name, `next-${name}`),
      readFileSync(path, 'utf8'),
    );
    writeFileSync(path, renamed.replaceAll('"revision":"', '"revision":"next'));
  }
  for (const name of assets)
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  return folder;
}

/** The versions that a tab's kernel and weights came from. */
async function versionsIn(page) {
  await engineReady(page);
  const names = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return names
    .filter((name) => /\.wasm$|weights/.test(name))
    .map((name) => (name.includes('next-') ? 'next' : 'first'));
}

describe.skipIf(!hasChromium())('on a plain static host, under a sub-path', () => {
  const app = useApp();

  test('a first game needs at most 100 kB of script, gzipped, and neither weights nor book', async () => {
    const host = await staticHost();
    host.intercept = (request) => /weights|book/.test(request.url);
    const page = await app.visit(host.url);
    await playMoves(page, 'f5');
    await see(page, 'White played');
    const scripts = new Set(host.requests.filter((path) => path.endsWith('.js')));
    const sizes = [...scripts].map((path) => gzipSync(readFileSync(join(APP, path))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
  });

  async function install(host) {
    const context = await app.newVisitor({ serviceWorkers: 'allow' });
    const page = await app.visit(host.url, context);
    // A page that has been touched offers the reload that threads need; any other reloads itself.
    await page.addLocatorHandler(button(page, 'Reload'), (reload) => reload.click());
    await expect
      .poll(
        async () => {
          await button(page, 'Settings').hover();
          return page.evaluate(() => crossOriginIsolated).catch(() => false);
        },
        { timeout: 60_000 },
      )
      .toBe(true);
    await controlled(page);
    return { context, page };
  }

  test('it gains threads, can be installed, and then works with the server gone', async () => {
    const host = await staticHost();
    const { context, page } = await install(host);
    await see(
      page,
      new RegExp(
        `^${Math.min(32, await page.evaluate(() => navigator.hardwareConcurrency))} thread`,
      ),
    );
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    host.stop();
    await context.setOffline(true);
    await page.reload();
    await playMoves(page, 'f5');
    await see(page, 'White played');
    await goTo(page, 'Games');
    await page.locator('input[type=file]').setInputFiles(WTHOR);
    await see(page, '3 games added.');

    // What a phone's share sheet does.
    const share = (text, name) =>
      page.evaluate(
        async ([text, name]) => {
          const body = new FormData();
          body.set(name ? 'files' : 'text', name ? new File([text], name) : text);
          await fetch('share', { method: 'POST', body });
        },
        [text, name],
      );
    await share('f5f6e6');
    await goTo(page, 'Analyse');
    await page.reload();
    await button(page, 'Open').click();
    await expectBoard(page, Game.fromTranscript('f5f6e6'));
    await share('f5d6c3', 'round.txt');
    await page.reload();
    await button(page, 'Open').click();
    await expectBoard(page, Game.fromTranscript('f5d6c3'));
  });

  test('a deploy that lacks a file, behind a catch-all page, is not kept once repaired', async () => {
    const host = await staticHost();
    const fallback = { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' };
    host.intercept = (request, response) =>
      request.url.endsWith('.wasm') &&
      response.writeHead(200, fallback).end(readFileSync(join(APP, 'index.html')));
    const context = await app.newVisitor({ serviceWorkers: 'allow' });
    const installing = context.waitForEvent('serviceworker');
    const broken = await app.visit(`${host.url}#/analyse`, context);
    await see(broken, 'the server sent a web page in its place');
    await installing;
    const isGone = () => navigator.serviceWorker.getRegistration().then((one) => !one);
    await expect.poll(() => broken.evaluate(isGone), PATIENCE).toBe(true);
    await broken.close();

    host.intercept = undefined;
    const page = await app.visit(`${host.url}#/analyse`, context);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();
    await page.locator('.square-label').first().waitFor();
  });

  test('copied HTML works on another site, and no frame reads what is stored', async () => {
    const host = await staticHost();
    const context = await app.newVisitor();
    const page = await app.visit(`${host.url}#/analyse?moves=f5d6`, context);
    let html = `<iframe id="app" src="${host.url}"></iframe>`;
    for (const name of ['Copy the HTML', 'Copy an iframe']) {
      await button(page, 'Share').click();
      await button(page, name).click();
      html += await page.evaluate(() => navigator.clipboard.readText());
    }
    await context.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
          get: () => void Object.assign(window, { touched: name }),
        });
      }
    });
    const folder = tempFolder();
    writeFileSync(join(folder, 'index.html'), `<!doctype html>${html}`);
    const club = await app.visit((await staticHost(folder)).url, context);
    for (const place of [club, club.frameLocator('iframe[title]')]) {
      await playMoves(place, 'c3');
      await expectBoard(place, Game.fromTranscript('f5d6c3'));
    }
    await see(club.frameLocator('#app'), 'Open flipline');
    const touched = club.frames().map((frame) => frame.evaluate(() => window.touched));
    expect(await Promise.all(touched)).toEqual([undefined, undefined, undefined]);
  });

  test('without shared memory it plays on one thread, and says so', async () => {
    const page = await app.visit((await staticHost()).url);
    await playMoves(page, 'f5');
    await see(page, 'White played');
    await see(page, /^1 thread$/);
    await button(page, 'Settings').click();
    await see(page, 'no shared memory');
  });

  test('an update never mixes versions, even with two tabs, and keeps the games', async () => {
    const host = await staticHost();
    const { context, page: first } = await install(host);
    await twoPeople(first);
    await playMoves(first, 'f5d6');

    await goTo(first, 'Games');
    await openFiles(first, WTHOR);
    await expectRows(first, 3);
    await goTo(first, 'Play');

    host.root = nextVersion();
    await first.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await see(first, 'A new version is ready.');
    const second = await app.visit(host.url, context);
    expect(await versionsIn(second)).toEqual(['first', 'first']);

    await Promise.all([
      first.waitForEvent('load'),
      second.waitForEvent('load'),
      button(second, 'Update').click(),
    ]);
    for (const tab of [first, second]) expect(await versionsIn(tab)).toEqual(['next', 'next']);
    await expectBoard(first, Game.fromTranscript('f5d6'));
    await goTo(second, 'Games');
    await expectRows(second, 3);
  });
});
