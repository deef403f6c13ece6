import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PAGE_HEADERS } from '../../src/cli/site/page-headers.ts';
import { APP, staticHost } from '../support/browser.ts';
import { installedBrowsers, useBrowser } from '../support/browsers/index.ts';
import { rowsOf } from './data.ts';
import { ENDING, file, WTHOR } from './samples.ts';

const VERSION_2 = readFileSync(new URL('fixtures/storage-2.jsonl', import.meta.url));

async function openFiles(page, files) {
  await page.until(() => document.querySelector('.games-empty, .games'));
  await page.evaluate(
    (given) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of given)
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
      const input = document.querySelector('input[type=file]');
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
}

/** The file is taken as the page hands it to the browser, whose own dialog no driver can answer. */
async function backupOf(page) {
  await page.evaluate(() => {
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (blob) => addressOf(Object.assign(window, { saved: blob }).saved);
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click('Settings');
  await page.click('Include the archives');
  await page.click('Save a backup');
  await page.until(() => window.saved?.name);
  return page.evaluate(() => window.saved.text());
}

const expectRows = (page, count) =>
  page.until((wanted) => document.querySelectorAll('.game-row').length === wanted, count);

describe.each(installedBrowsers(['Firefox', 'WebKit']))('the stored games in %s', (name) => {
  const open = useBrowser(name);
  const newSite = async () => `${(await staticHost(APP, PAGE_HEADERS)).url}#/games`;

  test('are imported, backed up, and restored at another address', async () => {
    const page = await open(await newSite());
    await openFiles(page, WTHOR);
    await page.see('Player Three');
    await openFiles(page, [file('old.jsonl', VERSION_2)]);
    await page.see('Backup restored');
    const backup = await backupOf(page);

    await page.goto(await newSite());
    await openFiles(page, [file('backup.jsonl', backup)]);
    await page.see('Backup restored: 5 games');
    await page.reload();
    await expectRows(page, 5);
    expect(new Set(rowsOf(await backupOf(page)))).toEqual(new Set(rowsOf(backup)));
  });

  test('are all reviewed while the tab is hidden', async () => {
    const page = await open(await newSite());
    const games = ['Ada', 'Bo', 'Cy'].map((black) => JSON.stringify({ ...ENDING, black }));
    await openFiles(page, [file('three.jsonl', games.join('\n'))]);
    await expectRows(page, 3);
    // The work waits for this lock, so none of it is done before the tab is hidden.
    await page.evaluate(() => {
      const hidden = new Promise((done) => document.addEventListener('visibilitychange', done));
      void navigator.locks.request('flipline-review-all', () => hidden);
    });
    await page.click('Review all 3');
    const show = await page.hide();
    await page.until(() => document.querySelectorAll('.game-row:has(.game-accuracy)').length === 3);
    expect(await page.evaluate(() => document.hidden)).toBe(true);
    await show();
  });
});
