import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  choose,
  expectBoard,
  goTo,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  useApp,
} from '../support/browser.ts';
import {
  backupOf,
  downloaded,
  expectRows,
  exported,
  fillStorage,
  from,
  getItem,
  openFiles,
  rowsOf,
  withoutEngine,
} from './data.ts';
import { twoPeople } from './playing.ts';
import { file, WTHOR } from './samples.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

async function saveLine(page, moves) {
  await page.goto(new URL(`#/analyse?moves=${moves}`, page.url()).href);
  await choose(page, 'Save', 'Save as a line to practise');
}

/** Runs in the page. A backup's rows are the database's. */
async function storeBackup([{ fliplineBackup: version, settings }, ...rows]) {
  for (const [key, value] of Object.entries(settings))
    localStorage.setItem(`flipline.1.${key}`, JSON.stringify(value));
  const request = indexedDB.open('flipline', version);
  request.onupgradeneeded = () => {
    const batches = request.result.createObjectStore('batches', { keyPath: 'id' });
    const items = request.result.createObjectStore('items', { keyPath: ['kind', 'id'] });
    if (version >= 3) items.createIndex('changed', ['kind', 'changed']);
    request.result.createObjectStore('revisions').put(4, 'batches');
    for (const { bytes, ...row } of rows) {
      if (bytes) row.value = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
      (row.kind ? items : batches).put(row);
    }
  };
  await new Promise((done) => request.addEventListener('success', done));
  request.result.close();
}

describe.skipIf(!hasChromium())('what is stored', () => {
  const app = useApp();

  test('what version 1 stored opens whole', async () => {
    const stored = JSON.parse(fixture('storage-1.json'));
    const page = await app.visit('icon.svg', await withoutEngine(app));
    await page.evaluate(
      async ({ local, session, batches }) => {
        for (const [key, value] of Object.entries(session))
          sessionStorage.setItem(key, JSON.stringify(value));
        for (const [key, value] of Object.entries(local))
          localStorage.setItem(key, JSON.stringify(value));
        const request = indexedDB.open('flipline', 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('batches', { keyPath: 'id' });
          for (const batch of batches) store.put(batch);
        };
        await new Promise((done) => request.addEventListener('success', done));
        request.result.close();
      },
      { ...stored, session: JSON.parse(fixture('session-1.json')) },
    );

    await page.goto(app.url);
    await expectBoard(page, Game.fromTranscript('f5d6c3'));
    await see(page, 'Summit (2000)');
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await goTo(page, 'Games');
    const [own, masters] = stored.batches.map(({ games }) => games.filter(Boolean));
    expect((await exported(page)).slice(0, 2)).toEqual([
      ...own.map(from('My games')),
      ...masters.map(from('club.pgn')),
    ]);
    await goTo(page, 'Practise');
    await see(page, '12 puzzles solved');
    await goTo(page, 'Openings');
    await see(page, 'c4c3c2b2');
    await goTo(page, 'Analyse');
    await expectBoard(page, Game.fromTranscript('f5f6'));
    await button(page, '3. c3, Black').waitFor();
  });

  test('what version 2 stored opens whole, and its backup adds nothing to it', async () => {
    const backup = fixture('storage-2.jsonl');
    const page = await app.visit('icon.svg', await withoutEngine(app));
    await page.evaluate(storeBackup, rowsOf(backup));

    await page.goto(app.url);
    await expectBoard(page, Game.fromTranscript('f5d6'));
    await page.goto(`${app.url}#/play/lessons`);
    await page.getByRole('img', { name: 'finished' }).waitFor();
    await page.goto(`${app.url}#/practise/puzzles`);
    await see(page, '13 puzzles solved, 12 at the first try');
    await goTo(page, 'Analyse');
    await page.getByLabel('Studies').check();
    await see(page, 'Black repertoire');
    await see(page, 'f5 f6 e6');
    await page.getByRole('button', { name: /^Saturday/ }).click();
    await see(page, 'Quieter 静か');
    await button(page, 'Settings').click();
    await see(page, 'mine.dat, with 1 position');
    await button(page, 'Close').click();

    await goTo(page, 'Games');
    await openFiles(page, [file('backup.jsonl', backup)]);
    await see(page, 'Everything in this backup is already here.');
    await expectRows(page, 5);
    await page.getByLabel('Order').selectOption({ label: 'Least accurate' });
    await expectRows(page, 1);
    await page.getByRole('button', { name: /Reader \d+% accuracy/ }).click();
    await page.getByLabel('All moves').check();
    await see(page, '25.2');
  });

  test('a card of version 2 goes if its move is no longer a mistake', async () => {
    const rows = rowsOf(fixture('storage-2.jsonl'));
    const index = rows.find(({ kind }) => kind === 'game-cards');
    index.value.cards.push({ id: 'acquitted', priority: 1, number: 3 });
    const page = await app.visit('icon.svg', await withoutEngine(app));
    await page.evaluate(storeBackup, rows);
    await page.goto(`${app.url}#/practise`);
    await expect
      .poll(async () => (await getItem(page, index)).value.cards, PATIENCE)
      .toMatchObject([{ number: 5 }, { number: 7 }]);
  });

  test('what version 3 stored opens whole, and its backup adds nothing to it', async () => {
    const backup = fixture('storage-3.jsonl');
    const page = await app.visit('icon.svg', await withoutEngine(app));
    await page.evaluate(storeBackup, rowsOf(backup));

    await page.goto(app.url);
    await expectBoard(page, Game.fromTranscript('c4'));
    await goTo(page, 'Games');
    await page.getByRole('button', { name: /Rival.* You 38% accuracy Won .*Club night/ }).waitFor();
    await page.getByRole('button', { name: /You 66% accuracy.* Seashell/ }).waitFor();
    await openFiles(page, [file('backup.jsonl', backup)]);
    await see(page, 'Everything in this backup is already here.');
    expect(await page.getByText('damaged').count()).toBe(0);
    const records = JSON.stringify(await exported(page));
    expect(records).toMatch(/Usual 普通.*Quieter 静か/);
  });

  test.each([2, 3])(
    'a backup of version %i is restored whole in a new browser',
    async (version) => {
      const backup = fixture(`storage-${version}.jsonl`);
      const page = await app.visit('#/games', await withoutEngine(app));
      await openFiles(page, [file('backup.jsonl', backup)]);
      await see(page, 'Backup restored');
      const contentOf = ([{ settings }, ...rows]) => ({
        settings,
        games: rows
          .flatMap(({ games = [] }) => games.map(({ id, record }) => `${id} ${record.moves}`))
          .sort(),
        // Summaries and cards are made again from the reviews.
        items: new Set(
          rows.filter(({ kind }) => kind && !/^(review-summaries|game-cards)$/.test(kind)),
        ),
      });
      expect(contentOf(rowsOf(await backupOf(page, { archives: true })))).toEqual(
        contentOf(rowsOf(backup)),
      );
    },
  );

  test('one backup holds everything, and a second import changes nothing', async () => {
    const old = await app.visit('#/games', await withoutEngine(app));
    await openFiles(old, WTHOR);
    await expectRows(old, 3);
    await saveLine(old, 'c4c3c2b2');
    await button(old, 'Settings').click();
    await old.getByLabel('Dark').check();
    await button(old, 'Close').click();
    // An item of a kind that this release does not know, and one of bytes, travel too.
    const [header, ...rows] = rowsOf(await backupOf(old, { archives: true }));
    rows.push({ kind: 'unknown', id: 'a', changed: 1, bytes: 'AAH/' });
    const lines = [{ ...header, lines: header.lines + 1 }, ...rows];
    const backup = `${lines.map((row) => JSON.stringify(row)).join('\n')}\n`;

    const fresh = await app.visit('#/games', await withoutEngine(app));
    await openFiles(fresh, [file('backup.jsonl', backup)]);
    await see(fresh, 'Backup restored: 3 games');
    expect(await fresh.locator('html').getAttribute('data-theme')).toBe('dark');
    await openFiles(fresh, [file('backup.jsonl', `\ufeff${backup.replaceAll('\n', '\r\n')}`)]);
    await see(fresh, 'Everything in this backup is already here.');
    await fresh.reload();
    const [again, ...rowsAgain] = rowsOf(await backupOf(fresh, { archives: true }));
    expect(again.settings).toEqual(header.settings);
    expect(new Set(rowsAgain)).toEqual(new Set(rows));

    await button(fresh, 'Delete the game').first().click();
    await expectRows(fresh, 2);
    for (const [text, reason] of [
      [backup.slice(0, backup.indexOf('\n') + 90), 'The file is cut off.'],
      [backup.replace('"games":[', '"games":'), 'Line 2 is damaged.'],
      [backup.replace('"fliplineBackup":3', '"fliplineBackup":4'), 'A newer version made it.'],
    ]) {
      await openFiles(fresh, [file('backup.jsonl', text)]);
      await see(fresh, reason);
    }
    await expectRows(fresh, 2);
  });

  test('a game that ends just before a reload is filed, once for all its endings', async () => {
    const context = await withoutEngine(app);
    // The library's worker does not load before the reload.
    await context.route('**/worker-*.js', () => undefined, { times: 1 });
    const page = await app.visit('', context);
    await twoPeople(page);
    await playMoves(page, WIPE_OUT);
    await page.reload();
    await goTo(page, 'Games');
    await expectRows(page, 1);
    await goTo(page, 'Play');
    await button(page, 'Undo').click();
    await playMoves(page, 'c5');
    await goTo(page, 'Games');
    await page.reload();
    expect((await exported(page)).map(({ moves }) => moves)).toEqual([WIPE_OUT]);
  });

  test('deletions are undone in any order', async () => {
    const page = await app.visit('#/games', await withoutEngine(app));
    await openFiles(page, WTHOR);
    await expectRows(page, 3);
    const before = await exported(page);
    for (const left of [2, 1, 0]) {
      await button(page, 'Delete the game').first().click();
      await expectRows(page, left);
    }
    await button(page, 'Recent changes').click();
    await button(page.getByRole('dialog'), 'Undo').nth(1).click();
    await button(page.getByRole('dialog'), 'Undo').last().click();
    await button(page, 'Close').click();
    await page.keyboard.press('ControlOrMeta+z');
    await expectRows(page, 3);
    expect(await exported(page)).toEqual(before);
  });

  test('two tabs keep and see each other’s items, and the browser is asked to keep them', async () => {
    const context = await withoutEngine(app);
    await context.addInitScript(() => {
      if (!navigator.storage) return;
      navigator.storage.persist = async () => Object.assign(window, { asked: true }).asked;
    });
    const first = await app.visit('#/practise/openings', context);
    const second = await app.visit('', context);
    await saveLine(second, 'c4c3c2b2');
    await see(first, 'c4c3c2b2');
    await saveLine(first, 'd3c3b3b2');
    await second.goto(`${app.url}#/practise/openings`);
    await see(second, 'c4c3c2b2');
    await see(second, 'd3c3b3b2');
    expect(await second.evaluate(() => window.asked)).toBe(true);
  });

  test('a refused write is told, and the backup has it', async () => {
    const page = await app.visit('icon.svg', await withoutEngine(app));
    await fillStorage(page);
    await page.goto(app.url);
    await saveLine(page, 'c4c3c2b2');
    await see(page, 'storage is full or blocked');
    expect(await page.getByText('saved.').count()).toBe(0);
    expect(await downloaded(page, button(page, 'Save a backup'))).toContain('"moves":"c4c3c2b2"');
  });
});
