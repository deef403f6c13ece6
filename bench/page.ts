import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Command } from 'commander';
import type { Page } from 'playwright-core';
import { launchChromium } from './support/chromium.ts';
import { serveIsolated } from './support/engine-page.ts';
import { dataPath, ROOT } from './support/run.ts';
import { watchTasks } from './support/tasks.ts';

const APP = join(ROOT, 'dist/web');
const MIDGAME = 'f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4';
const SEARCH_MS = 3000;

export function define(command: Command): void {
  command
    .description("the first screen's script, and the longest that the page's thread is blocked")
    .action(measure);
}

async function measure(): Promise<void> {
  const { url, server } = await serveIsolated(APP);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale: 'en', serviceWorkers: 'block' });
    await weighFirstScreen(page, url);

    await watchTasks(browser, 'a search', async () => {
      await page.goto(`${url}#/analyse?moves=${MIDGAME}`);
      await page.locator('.square-label').first().waitFor();
      await page.waitForTimeout(SEARCH_MS);
    });

    await page.goto(`${url}#/games`);
    const archive = readdirSync(dataPath('wthor')).map((name) => dataPath(`wthor/${name}`));
    await watchTasks(browser, 'an import', async () => {
      await page.locator('input[type=file]').setInputFiles(archive);
      await page.locator('.game-row').first().waitFor({ timeout: 0 });
    });
    console.log(`imported ${await page.locator('main p.muted[role=status]').innerText()}`);

    await watchTasks(browser, "the archive's statistics", async () => {
      await page.goto(`${url}#/analyse?moves=f5`);
      await page.getByLabel('Masters').check();
      await page.locator('.masters').waitFor();
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Counts what a first game needs: all that is fetched before the engine's weights. */
async function weighFirstScreen(page: Page, url: string): Promise<void> {
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url().replace(url, '')));
  await Promise.all([page.waitForRequest(/weights/), page.goto(url)]);
  for (const kind of ['.js', '.css']) {
    const files = [...fetched].filter((path) => path.endsWith(kind));
    const bytes = Buffer.concat(files.map((path) => gzipSync(readFileSync(join(APP, path)))));
    console.log(`first screen, ${kind}: ${(bytes.length / 1000).toFixed(1)} kB gzipped`);
  }
}
