import { describe, expect, test } from 'vitest';
import {
  button,
  doubleTap,
  goTo,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { expectRows, openFiles, withoutEngine } from './data.ts';
import { file, WTHOR } from './samples.ts';

/** Whether the focused control is in the window, and under neither the tab bar nor a notice. */
function focusIsInSight() {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height - 1);
  return top !== null && !top.closest('.nav, .notices');
}

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

describe.skipIf(!hasChromium())('the shell', () => {
  const app = useApp();

  test('the focus is neither hidden nor lost, and Back closes Settings', async () => {
    const context = await withoutEngine(app, { viewport: { width: 640, height: 720 } });
    const page = await app.visit('#/analyse?moves=e6f4e3f6g5d6e7f5c5', context);
    await see(page, 'Black 13, White 0; the winner also gets the 51 empty squares');
    await button(page, 'Delete from this move').click();
    await see(page, 'deleted.');
    await button(page, 'Go to the start').focus();
    while (
      !(await page.evaluate(() => document.activeElement.ariaLabel === 'Delete from this move'))
    ) {
      await page.keyboard.press('Tab');
      expect(await page.evaluate(focusIsInSight)).toBe(true);
    }

    await goTo(page, 'Games');
    await openFiles(page, WTHOR);
    await expectRows(page, 3);
    await button(page, 'Delete the game').nth(1).press('Enter');
    await expectRows(page, 2);
    expect(await page.evaluate(() => document.activeElement.textContent)).toContain('No. 1');

    await button(page, 'Settings').click();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  test('a double tap presses nothing that took the first tap’s place', async () => {
    const page = await app.visit('#/analyse', await withoutEngine(app, PHONE));
    for (const move of ['d6', 'f6', 'f4']) {
      await page.goto(new URL(`#/analyse?size=8&tree=f5{${move}}&moves=f5`, app.url).href);
      await playMoves(page, move);
    }
    await page.getByLabel('Studies').check();
    const bins = page.getByRole('list', { name: 'Not yet saved' }).getByLabel(/^Delete/);
    await bins.first().dblclick({ delay: 30 });
    await expect.poll(() => bins.count()).toBe(2);
    await page.keyboard.press('Control+z');
    await doubleTap(page, button(page, 'Save'));
    await button(page, 'Close').click();
    await doubleTap(page, bins.first());
    await expect.poll(() => bins.count()).toBe(2);
  });

  test('Back and reload keep the scroll, and a turned board keeps its names', async () => {
    const page = await app.visit('#/analyse?moves=f5', await withoutEngine(app, PHONE));
    await button(page, 'Turn or mirror the board').click();
    await button(page, 'Turn').click();
    const edges = () => page.locator('.board-columns, .board-rows').allTextContents();
    await expect.poll(edges).toEqual(['87654321', 'abcdefgh']);
    await button(page, 'Mirror').click();
    await expect.poll(edges).toEqual(['12345678', 'abcdefgh']);
    await square(page, 'a1').focus();
    await page.keyboard.press('ArrowRight');
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^a2/);
    await page.keyboard.type('d6\n');
    await square(page, 'd6, white').waitFor();

    await page.goto(new URL('#/practise/openings', app.url).href);
    await page.getByRole('button', { name: /^Tiger/ }).waitFor();
    const scrolled = () => page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 400);
    await expect.poll(scrolled).toBe(400);
    await goTo(page, 'Analyse');
    await expect.poll(scrolled).toBe(0);
    await page.goBack();
    await expect.poll(scrolled).toBe(400);
    await page.reload();
    await expect.poll(scrolled, PATIENCE).toBe(400);
  });

  test('an error follows the language, leaves the board in place, and goes with its cause', async () => {
    const context = await app.newVisitor({ viewport: { width: 568, height: 320 } });
    await context.route('**/*6x6*', (request) => request.abort());
    const page = await app.visit('#/analyse?size=6', context);
    await see(page, 'The engine could not run');
    await page.goto(new URL('#/analyse?moves=f5', app.url).href);
    await page.locator('.square-label').first().waitFor();
    expect(await page.getByText('The engine could not run').count()).toBe(0);

    await page.goto(new URL('#/analyse?moves=f5f5', app.url).href);
    await see(page, 'The link holds no legal position.');
    await square(page, 'h8').evaluate((corner) => corner.focus({ preventScroll: true }));
    expect(await page.evaluate(focusIsInSight)).toBe(true);
    await button(page, 'Settings').click();
    await page.getByLabel('日本語').check();
    await page.keyboard.press('Escape');
    await see(page, 'リンクの局面が正しくありません。');
    await goTo(page, '棋譜');
    await page.locator('.warnings .notice').waitFor({ state: 'detached' });
  });

  test('in Japanese, so are the reasons of errors and the names in a game against the computer', async () => {
    const page = await app.visit('#/games', await withoutEngine(app, { locale: 'ja' }));
    const games = '[Black "You"]\n[White "Level 1"]\n\nf5 d6 *\n\n[Black "A"]\n\nf5 a1 *\n';
    await openFiles(page, [file('a.pgn', games)]);
    await see(page, /a\.pgn、\d+行目、2局目、2手目: 白はa1に打てません/);
    await see(page, 'あなた');
    await see(page, 'レベル1');
  });

  test('a game is played before the other screens arrive, and games pasted meanwhile open', async () => {
    const context = await app.newVisitor();
    const held = [];
    await context.route('**/later-screens*', (request) => held.push(request));
    const page = await app.visit('', context);
    await playMoves(page, 'f5');
    await see(page, 'White played');

    const games = '[Black "A"]\nf5 d6 *\n\n[Black "B"]\nf5 f6 *\n';
    await page.evaluate((text) => navigator.clipboard.writeText(text), games);
    await page.keyboard.press('ControlOrMeta+V');
    await see(page, '2 games added');
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expectRows(page, 2);
  });

  test('a screen that cannot be fetched says so, and a reload brings it', async () => {
    const context = await app.newVisitor();
    await context.route('**/later-screens*', (request) => request.abort(), { times: 1 });
    const page = await app.visit('#/analyse?moves=f5', context);
    await see(page, 'Part of the app did not load');
    await button(page, 'Reload').click();
    await square(page, 'f5, black').waitFor();
  });
});
