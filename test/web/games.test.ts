import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { makeGames, setComment, toRecord, treeOf, treeToRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { button, expectBoard, hasChromium, see, useApp } from '../support/browser.ts';
import { playChoices } from '../support/games.ts';
import {
  expectRows,
  exported,
  fillStorage,
  from,
  openFiles,
  recordsOf,
  withoutEngine,
} from './data.ts';
import { file, PLAYOK, WTHOR } from './samples.ts';

describe.skipIf(!hasChromium())('the games', () => {
  const app = useApp();

  test('WTHOR files are kept once, searched, deleted with undo and exported whole', async () => {
    const page = await app.visit('#/games', await withoutEngine(app));
    await openFiles(page, WTHOR);
    await see(page, '3 games added.');
    const respelled = (await recordsOf(WTHOR.map(({ buffer }) => buffer))).map((game) => ({
      ...game,
      event: 'Summer - 2024',
    }));
    await openFiles(page, [...WTHOR, file('again.jsonl', makeGames(respelled, 'json'))]);
    await see(page, '0 games added; 6 already here.');
    await page.reload();
    await expectRows(page, 3);

    await page.getByRole('searchbox').fill('ETE three f5f6');
    await expectRows(page, 1);
    await button(page, 'Delete the game').click();
    await see(page, 'No game matches.');
    await button(page, 'Undo').click();
    await expectRows(page, 1);

    await page.getByLabel('Source').selectOption({ label: 'WTH_2024.wtb' });
    await button(page, 'Delete all games from WTH_2024.wtb').click();
    await expectRows(page, 0);
    await button(page, 'Undo').click();
    await expectRows(page, 1);
    await button(page, 'Export 1 game').waitFor();
    expect((await exported(page)).map(({ black }) => black)).toEqual(['Player Three']);
    await page.getByRole('searchbox').fill('');
    await expectRows(page, 3);
    const records = await recordsOf(WTHOR.map(({ buffer }) => buffer));
    expect(await exported(page)).toEqual(records.map(from('WTH_2024.wtb')));
  });

  test('an export moves to another browser with its sources and the user’s name', async () => {
    const old = await app.visit('#/games', await withoutEngine(app));
    await openFiles(old, WTHOR);
    await expectRows(old, 3);
    await openFiles(old, [file('last-night.txt', 'f5f4e3')]);
    await see(old, '1 game added.');
    await button(old, 'My names').click();
    await old.getByLabel('Name', { exact: true }).fill('three, player');
    await button(old, 'Add').click();
    await see(old.getByRole('dialog'), '2 games');
    await button(old, 'Close').click();
    await old.getByLabel('Source').selectOption({ label: 'All games' });
    await expectRows(old, 4);
    const games = await exported(old);
    await see(old, 'An export has no reviews');
    const backup = [file('backup.jsonl', makeGames(games, 'json'))];

    const fresh = await app.visit('#/games', await withoutEngine(app));
    await openFiles(fresh, backup);
    await see(fresh, '4 games added.');
    await expectRows(fresh, 4);
    await fresh.getByLabel('Source').selectOption({ label: 'WTH_2024.wtb' });
    await expectRows(fresh, 3);
    await fresh.getByLabel('Source').selectOption({ label: 'My games' });
    await expectRows(fresh, 3);
    await fresh.getByLabel('Source').selectOption({ label: 'All games' });
    await expectRows(fresh, 4);
    expect(await exported(fresh)).toEqual(expect.arrayContaining(games));
  });

  test('a dropped archive gives statistics on the analysis board, in its orientation', async () => {
    const page = await app.visit('#/analyse?moves=d3', await withoutEngine(app));
    await page.getByLabel('Masters').check();
    await see(page, 'Drop the WTHOR archive');
    const zip = zipSync(Object.fromEntries(WTHOR.map(({ name, buffer }) => [name, buffer])));
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'wthor.zip'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [...zip],
    );
    await page.getByRole('row', { name: /^c5 2 / }).waitFor();
    await page.getByRole('row', { name: /^c3 1 / }).waitFor();
    await page.getByText('Filter by player or year').click();
    await page.getByLabel('Player', { exact: true }).fill('three');
    await page.getByRole('row', { name: /^c5 1 / }).waitFor();
    await page.getByRole('group', { name: 'Playing' }).getByLabel('Black').check();
    await page.getByRole('row', { name: /^c5/ }).waitFor({ state: 'detached' });
    await page.getByLabel('To year').fill('2023');
    await see(page, 'None of these games');
    await page.getByLabel('To year').fill('2024');
    await page.getByRole('button', { name: /Player Three – Player One/ }).click();
    await see(page, 'Player Three');
    await button(page, '2. c3, White').waitFor();
    await page.keyboard.press('ArrowRight');
    await expectBoard(page, Game.fromTranscript('d3c3'));
  });

  test('a bad game is reported and the rest are kept; two tabs see and keep each other’s changes', async () => {
    const context = await withoutEngine(app);
    const [first, second] = [
      await app.visit('#/games', context),
      await app.visit('#/games', context),
    ];
    await Promise.all([
      openFiles(first, WTHOR),
      openFiles(second, [file('mine.txt', 'f5d6\nf5a1\nf5f6\n')]),
    ]);
    await see(second, /mine.txt, line 2.*a1 is not legal/);
    await button(first, 'Delete the game').first().click();
    await second.getByLabel('Source').selectOption({ label: 'All games' });
    await expectRows(second, 4);
    await second.reload();
    await expectRows(second, 4);
  });

  test('games that full storage refuses can still be exported', async () => {
    const page = await app.visit('#/review', await withoutEngine(app));
    await fillStorage(page);
    await openFiles(page, WTHOR);
    await see(page, 'storage is full or blocked');
    await expectRows(page, 3);
    expect(await exported(page)).toHaveLength(3);
  });

  test('a PlayOK file is listed newest first, with numbers, and the user says whose it is', async () => {
    const page = await app.visit('#/games', await withoutEngine(app));
    await openFiles(page, [PLAYOK]);
    await expectRows(page, 3);
    expect(await page.locator('.game-open').allInnerTexts()).toEqual(
      [/third.*No\. 3/s, /second.*No\. 2/s, /first.*No\. 1/s].map((row) =>
        expect.stringMatching(row),
      ),
    );
    await button(page, 'Yes, I am reader').click();
    await button(page, 'Move 3 games to Masters').click();
    await see(page, 'These games count as the masters’.');

    // The games are still the user's by name, until the name is taken back.
    await page.getByLabel('Source').selectOption({ label: 'My games' });
    await expectRows(page, 3);
    await button(page, 'My names').click();
    await button(page, 'Remove reader').click();
    await see(page, 'No game matches.');
  });

  test('a nameless game gets its details on a phone, and the search outlasts a reload', async () => {
    const viewport = { width: 360, height: 640 };
    const page = await app.visit('#/games', await withoutEngine(app, { viewport }));
    await openFiles(page, [file('game.txt', 'f5f4e3')]);
    await button(page, 'Edit the details').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'Black' }).fill('Ada');
    await dialog.getByRole('radio', { name: 'White' }).check();
    await dialog.getByLabel('Result').selectOption('White won');
    await dialog.getByLabel('Winner’s discs').fill('40');
    await dialog.getByLabel('Event').fill('Club night');
    await button(dialog, 'Save').click();
    const row = page.getByRole('button', { name: /Ada.* Won 24–40 Club night/ });
    await row.waitFor();

    await openFiles(page, [file('game.txt', 'f5f4e3')]);
    await see(page, '0 games added; 1 already here.');
    await page.getByRole('searchbox').fill('ada club');
    await page.reload();
    await row.waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('ada club');
  });

  test('a very long game with a comment is listed, and exported whole', async () => {
    const game = playChoices(new Game(26), Array(700).fill(0));
    const tree = setComment(treeOf(toRecord(game)), [], 'A note');
    const page = await app.visit('#/games', await withoutEngine(app));
    await openFiles(page, [file('long.pgn', makeGames([treeToRecord(tree, game.start)], 'pgn'))]);
    await see(page, 'with notes');
    const [{ moves, tree: notes }] = await exported(page);
    expect([moves, notes.comment]).toEqual([game.transcript, 'A note']);
  });

  test('WTHOR’s names are remembered, and complete the games that came without them', async () => {
    const [games, ...names] = WTHOR;
    const page = await app.visit('#/games', await withoutEngine(app));
    await openFiles(page, [games]);
    await see(page, 'give the .JOU and .TRN files');
    await openFiles(page, names);
    await see(page, 'The names are kept');
    await page.reload();
    await openFiles(page, [games]);
    await see(page, '0 games added; 3 already here. 3 games gained names');
    await see(page, 'Player Three');
    await expectRows(page, 3);
  });
});
