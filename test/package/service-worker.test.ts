import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PAGE_HEADERS } from '../../src/cli/site/page-headers.ts';
import { APP, hasChromium, PATIENCE, staticHost, useChromium } from '../support/browser.ts';

const assetNamed = (start) =>
  `assets/${readdirSync(join(APP, 'assets')).find((name) => name.startsWith(start))}`;

describe.skipIf(!hasChromium())("the app's service worker", () => {
  const browser = useChromium();

  test('it installs no trainer and no small board, and keeps those once they are used', async () => {
    const host = await staticHost(APP, PAGE_HEADERS);
    const page = await browser.visit(
      host.url,
      await browser.newVisitor({ serviceWorkers: 'allow' }),
    );
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const installed = host.requests.join('\n');
    expect(installed).toMatch(/kernel-.*\.wasm/);
    expect(installed).not.toMatch(/trainer|-\dx\d-/);

    const [fetched, usedBefore, unused] = ['weights-6x6', 'kernel-6x6', 'kernel-4x4'].map(
      assetNamed,
    );
    const loads = (path) =>
      page.evaluate(
        (path) =>
          fetch(path).then(
            ({ ok }) => ok,
            () => false,
          ),
        path,
      );
    expect(await loads(fetched)).toBe(true);
    await page.evaluate(
      (url) =>
        navigator.serviceWorker.controller.postMessage({ type: 'ALREADY_USED', urls: [url] }),
      host.url + usedBefore,
    );
    const isKept = () =>
      page.evaluate(async (path) => Boolean(await caches.match(path)), usedBefore);
    await expect.poll(isKept, PATIENCE).toBe(true);

    host.stop();
    expect(await Promise.all([fetched, usedBefore, unused].map(loads))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
