import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parseGames } from '../../src/formats/index.ts';
import { button, PATIENCE } from '../support/browser.ts';

export const openFiles = (page, files) =>
  page.locator('input[type=file]').first().setInputFiles(files);

export const expectRows = (page, count) =>
  expect.poll(() => button(page, 'Delete the game').count(), PATIENCE).toBe(count);

export async function recordsOf(input) {
  const records = [];
  for await (const { place, ...record } of parseGames(input)) records.push(record);
  return records;
}

/** The text of the file that a control saves. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const exported = async (page) =>
  recordsOf(await downloaded(page, page.getByRole('button', { name: /^Export/ })));

/** A game as an export holds it. */
export const from = (source) => (game) => ({
  ...game,
  tags: { ...game.tags, FliplineSource: source },
});

export async function backupOf(page, { archives = false } = {}) {
  await button(page, 'Settings').click();
  if (archives) await page.getByLabel('Include the archives').check();
  return downloaded(page, button(page.getByRole('dialog'), 'Save a backup'));
}

export const rowsOf = (backup) =>
  backup
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const getItem = (page, { kind, id }) =>
  page.evaluate(
    async (key) => {
      const request = indexedDB.open('flipline');
      await new Promise((done) => request.addEventListener('success', done));
      const read = request.result.transaction('items').objectStore('items').get(key);
      await new Promise((done) => read.addEventListener('success', done));
      return read.result;
    },
    [kind, id],
  );

/** Writes an item behind the app's back. One without a value is removed. */
export const putItem = (page, item) =>
  page.evaluate(async (item) => {
    const request = indexedDB.open('flipline');
    await new Promise((done) => request.addEventListener('success', done));
    const transaction = request.result.transaction('items', 'readwrite');
    const items = transaction.objectStore('items');
    if (item.value) items.put(item);
    else items.delete([item.kind, item.id]);
    await new Promise((done) => transaction.addEventListener('complete', done));
  }, item);

/** Makes the database refuse every write. */
export async function fillStorage(page) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
}

/** Keeps every write of items waiting, as a slow disk would. Gives the function that lets them go. */
export async function holdStorage(page) {
  const hold = await page.evaluateHandle(async () => {
    const request = indexedDB.open('flipline');
    await new Promise((done) => request.addEventListener('success', done));
    const items = request.result.transaction('items', 'readwrite').objectStore('items');
    const state = { released: false };
    const stayBusy = () => state.released || items.count().addEventListener('success', stayBusy);
    stayBusy();
    return state;
  });
  return () => hold.evaluate((state) => Object.assign(state, { released: true }));
}

/** A visitor whose engine never loads, so that tests of other things spend nothing on searching. */
export async function withoutEngine(app, options = {}) {
  const context = await app.newVisitor(options);
  await context.route('**/weights*', () => undefined);
  return context;
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
