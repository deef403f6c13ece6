// One way to drive Chromium, Firefox and WebKit. A test that needs one browser alone has all of
// Playwright, in ../browser.ts.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { findChromium, launchChromium } from '../../../bench/support/chromium.ts';
import { PATIENCE } from '../browser.ts';
import { launchWebKit } from './webkit.ts';

const VIEWPORT = { width: 1200, height: 800 };

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const findFirefox = () => onPath('firefox-esr') ?? onPath('firefox');

/** Playwright's pages and Puppeteer's agree on this much. */
function driverOf(browser, page) {
  return {
    goto: (url) => page.goto(url, PATIENCE),
    reload: () => page.reload(PATIENCE),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    async hide() {
      const cover = await browser.newPage();
      await cover.bringToFront();
      return async () => {
        await cover.close();
        await page.bringToFront();
      };
    },
    close: () => browser.close(),
  };
}

const BROWSERS = {
  Chromium: {
    packages: 'chromium-headless-shell',
    isInstalled: findChromium,
    async launch() {
      const browser = await launchChromium();
      return driverOf(browser, await browser.newPage({ viewport: VIEWPORT, locale: 'en-GB' }));
    },
  },
  Firefox: {
    packages: 'firefox-esr',
    isInstalled: findFirefox,
    async launch() {
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: findFirefox(),
        defaultViewport: VIEWPORT,
        // Each process that Firefox starts ahead of need costs a second of CPU.
        extraPrefsFirefox: { 'dom.ipc.processPrelaunch.enabled': false },
        ...PATIENCE,
      });
      return driverOf(browser, (await browser.pages())[0]);
    },
  },
  WebKit: {
    packages: 'webkit2gtk-driver xvfb',
    isInstalled: () => onPath('WebKitWebDriver') && onPath('Xvfb'),
    launch: launchWebKit,
  },
};

/** Those of these browsers that tests can start. The others are skipped, except under CI. */
export function installedBrowsers(names = Object.keys(BROWSERS)) {
  return names.filter((name) => {
    if (BROWSERS[name].isInstalled()) return true;
    if (process.env.CI) throw new Error(`${name} is not installed`);
    process.stderr.write(`Skipped the tests in ${name}: apt install ${BROWSERS[name].packages}\n`);
    return false;
  });
}

/** Runs in the page: the rendered elements that match, those in shadow roots too. */
function findAll(selector, root = document) {
  return [root, ...root.querySelectorAll('*')].flatMap((node) => [
    ...(node.matches?.(selector) && node.getClientRects().length > 0 ? [node] : []),
    ...(node.shadowRoot ? findAll(selector, node.shadowRoot) : []),
  ]);
}

/** Runs in the page: the middle of the first control whose name starts so, if it can be clicked. */
function middleOf(name, within) {
  const control = findAll('button, a, label, summary', document.querySelector(within)).find(
    (one) =>
      (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(name) && !one.disabled,
  );
  if (!control) throw new Error(`no control is named ${name}`);
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const box = control.getBoundingClientRect();
  const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  if (control.contains(control.getRootNode().elementFromPoint(...middle))) return middle;
  throw new Error(`${name} is covered`);
}

/** What tests do with a tab. `within` is the selector of the part of the page to look in. */
function pageOf(driver, within = 'body') {
  /** Calls a function in the page, where it may use `findAll`. Values travel as JSON. */
  async function evaluate(fn, ...args) {
    const json = await driver.evaluate(`(async () => {
      const findAll = ${findAll};
      return JSON.stringify([await (${fn})(...${JSON.stringify(args)})]);
    })()`);
    return JSON.parse(json)[0];
  }
  const readAll = (selector, attribute) =>
    evaluate(
      (selector, attribute, within) =>
        findAll(selector, document.querySelector(within)).map((one) =>
          // biome-ignore lint/performance/useDomNodeTextContent: only text that is shown counts
          attribute ? one.getAttribute(attribute) : one.innerText,
        ),
      selector,
      attribute,
      within,
    );
  const eventually = (check) => vi.waitFor(check, { ...PATIENCE, interval: 100 });

  const page = {
    goto: driver.goto,
    reload: driver.reload,
    press: driver.press,
    screenshot: driver.screenshot,
    /** Hides the tab, in Firefox and WebKit, and gives the function that shows it again. */
    async hide() {
      const show = await driver.hide();
      await page.until(() => document.hidden);
      return show;
    },
    evaluate,
    within: (selector) => pageOf(driver, selector),
    /** Waits until a function gives something true in the page, even through a reload. */
    until: (fn, ...args) =>
      eventually(async () => expect(await evaluate(fn, ...args), String(fn)).toBeTruthy()),
    /** Waits for text, or a pattern, to be shown. */
    see: (text) =>
      eventually(async () =>
        expect((await readAll(':not(svg, svg *)')).filter(Boolean).join('\n')).toMatch(text),
      ),
    /** Clicks, with the mouse, a control that is found by the start of its name. */
    click: async (name) =>
      driver.clickAt(...(await eventually(() => evaluate(middleOf, name, within)))),
    async playMoves(transcript) {
      for (const move of transcript.match(/\D\d+/g)) await page.click(`${move}, empty, legal`);
    },
    /** The squares as the page names them, in the letters of a position. */
    cells: async () =>
      (await readAll('[role=gridcell] button', 'aria-label'))
        .map((name) => ({ black: 'X', white: 'O', empty: '-' })[name.split(', ')[1]])
        .join(''),
    expectBoard: ({ position }) =>
      eventually(async () => expect(await page.cells()).toBe(position.split(' ')[0])),
  };
  return page;
}

/**
 * Starts a browser for a suite, and returns the function that opens an address in its one tab.
 * What a page stores stays with its origin, so a test with its own `staticHost` starts afresh.
 */
export function useBrowser(name) {
  let driver;
  beforeAll(async () => {
    driver = await BROWSERS[name].launch();
  });
  afterAll(() => driver?.close());
  return async (url) => {
    onTestFinished(() => driver.goto('about:blank'));
    await driver.goto(url);
    return pageOf(driver);
  };
}
