import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Command } from 'commander';
import type { Browser } from 'playwright-core';
import { makeTable } from '../dist/cli/output/table.js';
import { launchChromium } from './support/chromium.ts';
import { serveIsolated } from './support/engine-page.ts';
import { ROOT } from './support/run.ts';

const MIDGAME = 'f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4';
const FRAMES = 120;
const FRAMES_PER_STEP = 12;

export function define(command: Command): void {
  command.description('what a page of one board, and of fifty, fetches and spends').action(measure);
}

async function measure(): Promise<void> {
  const { url, server } = await serveIsolated(ROOT);
  const browser = await launchChromium();
  try {
    const rows = [await measurePage(browser, url, 1), await measurePage(browser, url, 50)];
    const titles = [
      'Boards',
      'kB gzipped',
      'First frame, ms',
      'Next ones',
      'Stepping',
      'Scrolling',
    ];
    console.log(
      makeTable(
        titles.map((title) => ({ title, right: true })),
        rows,
      ),
    );
  } finally {
    await browser.close();
    server.close();
  }
}

/** Times are the CPU time of the page's own thread. */
async function measurePage(browser: Browser, url: string, boards: number): Promise<string[]> {
  const page = await browser.newPage();
  let bytes = 0;
  page.on('request', (request) => {
    const path = request.url().replace(url, '');
    if (path.startsWith('dist/')) bytes += gzipSync(readFileSync(join(ROOT, path))).length;
  });
  await page.goto(`${url}examples/page/`);
  await page.evaluate("document.body.replaceChildren(); document.body.style.minHeight = '20000px'");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function spent(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  }

  /** Runs a statement before each of some frames. */
  async function time(frames: number, statement: string): Promise<number> {
    const before = await spent();
    await page.evaluate(`(async () => {
      for (let frame = 0; frame < ${frames}; frame++) {
        ${statement};
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      }
    })()`);
    return ((await spent()) - before) / frames;
  }

  const html = `<flipline-board moves="${MIDGAME}"></flipline-board>`.repeat(boards);
  const back = `document.body.firstChild.shadowRoot.querySelector('[aria-label="Previous move"]')`;
  const times = [
    await time(1, `document.body.innerHTML = '${html}'`),
    await time(boards, ''),
    await time(FRAMES, `if (frame % ${FRAMES_PER_STEP} === 0) ${back}.click()`),
    await time(FRAMES, 'scrollBy(0, 100)'),
  ];
  await page.close();
  return [String(boards), ...[bytes / 1000, ...times].map((value) => value.toFixed(1))];
}
