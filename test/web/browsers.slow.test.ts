import { describe, expect, test } from 'vitest';
import { PAGE_HEADERS } from '../../src/cli/site/page-headers.ts';
import { Game } from '../../src/index.ts';
import { APP, PATIENCE, staticHost } from '../support/browser.ts';
import { installedBrowsers, useBrowser } from '../support/browsers/index.ts';
import { exactScores } from './exact.ts';
import { after } from './samples.ts';

describe.each(installedBrowsers(['Firefox', 'WebKit']))('the app in %s', (name) => {
  const open = useBrowser(name);

  test('the clocks stand still in a hidden tab, and run again in sight', async () => {
    const { url, requests } = await staticHost(APP, PAGE_HEADERS);
    const page = await open(`${url}icon.svg`);
    await page.evaluate(() => {
      const clock = { seconds: 60, increment: 0 };
      const setup = { opponent: 'person', side: 'black', level: 1, opening: 'normal', clock };
      localStorage.setItem('flipline.1.setup', JSON.stringify(setup));
    });
    await page.goto(url);
    await page.playMoves('f5');
    const timeUsed = () => JSON.parse(sessionStorage['flipline.1.game']).turnTime;
    await page.until(timeUsed);
    // A hidden page is out of the test's reach. It lets an hour pass, and its timers have a turn.
    await page.evaluate(`() => {
      async function whileHidden() {
        window.used = [(${timeUsed})()];
        const now = performance.now.bind(performance);
        performance.now = () => now() + 3_600_000;
        await new Promise((done) => setTimeout(done, 200));
        used.push((${timeUsed})());
        fetch('an-hour-later');
      }
      addEventListener('visibilitychange', whileHidden, { once: true });
    }`);
    const show = await page.hide();
    await expect.poll(() => requests, PATIENCE).toContain('/an-hour-later');
    await show();
    const [used, anHourLater] = await page.evaluate(() => window.used);
    expect(anHourLater).toBe(used);
    await page.until(`() => (${timeUsed})() > ${used}`);
    await page.playMoves('d6');
    await page.see('Black to move');
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 60_000;
    });
    await page.see('White wins on time');
  });

  test('plays, analyses, and keeps a game and a study through a reload', async () => {
    const { url } = await staticHost(APP, PAGE_HEADERS);
    const page = await open(url);
    await page.playMoves('f5');
    await page.see('White played');
    const game = new Game(`${await page.cells()} X`);
    await page.reload();
    await page.expectBoard(game);

    const ending = after(52);
    const [[best, score]] = [...exactScores(ending)].sort((a, b) => b[1] - a[1]);
    await page.goto(`${url}#/analyse?moves=${ending.transcript}`);
    await page.click(
      `${best}, empty, legal move, ${score < 0 ? '−' : '+'}${Math.abs(score)}, exact`,
    );
    await page.click('Save');
    await page.within('dialog').click('Save as a study');
    await page.see('Study saved.');
    await page.reload();
    ending.play(best);
    await page.expectBoard(ending);
    await page.click('Studies');
    await page.see('53 moves');

    // The games are in a worker, with a connection of its own to the database.
    await page.click('Games');
    await page.until(() => document.querySelector('.games-empty'));
    await page.evaluate(() => {
      const { files, items } = new DataTransfer();
      items.add(new File(['f5d6\nf5f6\n'], 'two.txt'));
      const input = Object.assign(document.querySelector('input[type=file]'), { files });
      input.dispatchEvent(new Event('change'));
    });
    await page.see('No. 2');
    await page.reload();
    await page.see('No. 2');
  });

  test('a reload during the first install is offered no update', async () => {
    const host = await staticHost(APP, PAGE_HEADERS);
    const held = [];
    // Only the service worker fetches the picture reader's files.
    host.intercept = ({ url }, response) => url.includes('picture-labels') && held.push(response);
    const page = await open(host.url);
    await expect.poll(() => held, PATIENCE).not.toEqual([]);
    await page.reload();
    await page.until(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('workbox')),
    );
    for (const response of held) response.end();
    await page.until(() => navigator.serviceWorker.controller?.state === 'activated');
    expect(await page.evaluate(() => document.querySelector('.warnings').textContent)).toBe('');
  });
});
