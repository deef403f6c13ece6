import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, goTo, hasChromium, see, useApp } from '../support/browser.ts';
import {
  backupOf,
  downloaded,
  expectRows,
  fillStorage,
  openFiles,
  putItem,
  rowsOf,
  withoutEngine,
} from './data.ts';
import { file, WTHOR } from './samples.ts';

const GOOD = readFileSync(new URL('fixtures/storage-2.jsonl', import.meta.url), 'utf8');
const restore = (page, text) => openFiles(page, [file('backup.jsonl', text)]);
const kindsIn = (backup) => new Set(rowsOf(backup).map(({ kind }) => kind));
const saturday = rowsOf(GOOD).find(({ value }) => value?.name === 'Saturday');

describe.skipIf(!hasChromium())('backups', () => {
  const app = useApp();

  test('a damaged item is named, in a backup or in the browser, and a good backup repairs it', async () => {
    const page = await app.visit('#/games', await withoutEngine(app));
    await restore(
      page,
      GOOD.replace('"e3","children"', '"a1","children"').replace('e6f4e3', 'e6f4a1'),
    );
    await see(page, 'The backup has 2 damaged items');
    await see(page, 'Study “Saturday”');
    await expectRows(page, 4);

    const record = { ...saturday.value.record, moves: 'c4c3c2b8' };
    await putItem(page, { ...saturday, changed: 2e12, value: { ...saturday.value, record } });
    await page.reload();
    await see(page, 'Study “Saturday” is damaged');
    await button(page, 'Delete it').click();
    await button(page, 'Undo').click();
    await see(page, 'Study “Saturday” is damaged');
    await restore(page, GOOD);
    await see(page, 'Backup restored: 1 game and 1 other item.');
    await page.getByText('is damaged').waitFor({ state: 'detached' });
    expect(rowsOf(await backupOf(page))).toContainEqual(saturday);
  });

  test('a review that lost its summary is not waited for, and it goes and comes back with its game', async () => {
    const page = await app.visit('#/games');
    await restore(page, GOOD);
    await see(page, 'Backup restored');
    const { id } = rowsOf(GOOD).find(({ kind }) => kind === 'reviews');
    await see(page, '% accuracy');
    await putItem(page, { kind: 'review-summaries', id });
    await page.reload();
    await page.getByRole('searchbox').fill('rival');
    await button(page, 'Review 1').click();
    await see(page, '% accuracy');

    await button(page, 'Delete the game').click();
    await see(page, 'Game deleted');
    expect(await backupOf(page)).not.toMatch(new RegExp(`${id}|Rival`));
    await page.keyboard.press('ControlOrMeta+z');
    await see(page, '% accuracy');
  });

  test('what full storage refuses of a restore is kept for the next backup', async () => {
    const page = await app.visit('#/games', await withoutEngine(app));
    await page.locator('.games-empty').waitFor();
    await fillStorage(page);
    await restore(page, GOOD);
    await expectRows(page, 5);
    await page.getByText('Restoring the backup').waitFor({ state: 'detached' });
    const rescued = await downloaded(page, button(page, 'Save a backup'));
    expect(kindsIn(rescued)).toEqual(kindsIn(GOOD));
    expect(rowsOf(rescued)).toHaveLength(rowsOf(GOOD).length);
  });

  test('work that may be evicted is warned of, and is sent without the archives', async () => {
    const context = await withoutEngine(app);
    await context.addInitScript(() => {
      if (!navigator.storage) return;
      navigator.storage.persist = navigator.storage.persisted = async () => false;
      navigator.canShare = () => true;
      // The first try comes too long after the tap.
      navigator.share = async ({ files }) => {
        const isFirst = !window.sent;
        window.sent = [...(window.sent ?? []), files[0]];
        if (isFirst) throw new DOMException('', 'NotAllowedError');
      };
    });
    const page = await app.visit('#/games', context);
    await openFiles(page, WTHOR);
    await expectRows(page, 3);
    expect(await page.getByText('may erase').count()).toBe(0);
    await openFiles(page, [file('mine.txt', 'f5f4e3')]);
    await see(page, 'may erase');
    await goTo(page, 'Practise');
    await button(page, 'Protect it').click();
    await see(page, 'Add to Home Screen');
    await see(page, 'Include the archives (3 games)');
    await button(page, 'Send a backup').click();
    await see(page, 'The backup is ready.');
    await button(page, 'Send a backup').click();
    await page.getByText('may erase').waitFor({ state: 'detached' });
    const [, ...rows] = rowsOf(await page.evaluate(() => window.sent[1].text()));
    const games = rows.flatMap((row) => row.games ?? []);
    expect(games.map(({ record }) => record.moves)).toEqual(['f5f4e3']);
  });
});
