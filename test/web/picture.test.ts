import { describe, expect, test } from 'vitest';
import { Game, transformPosition } from '../../src/index.ts';
import { GAME, pictureOf } from '../picture/samples.ts';
import {
  button,
  expectBoard,
  hasChromium,
  PATIENCE,
  see,
  square,
  useApp,
} from '../support/browser.ts';

const paste = (page, bytes) =>
  page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(data)], 'image.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, Array.from(bytes));

describe.skipIf(!hasChromium())('a picture in the app', () => {
  const app = useApp();

  test('it is read offline, corrected, and sent to the analysis board', async () => {
    const context = await app.newVisitor({ serviceWorkers: 'allow' });
    const page = await context.newPage();
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(`${app.url}#/games`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, PATIENCE);
    expect(fetched.filter((url) => /picture/i.test(url))).toEqual([]);
    await context.setOffline(true);

    await paste(page, await pictureOf(GAME, { after: (pen) => pen.fillRect(0, 0, 400, 400) }));
    await see(page, 'No Reversi board was found');
    await paste(page, await pictureOf(GAME));
    await expectBoard(page, GAME);

    // With a corner far off, the squares are in doubt. Put back, it reads as before.
    const { x, y } = await button(page, 'Corner 3').boundingBox();
    for (const [from, to, text] of [
      [22, -90, /^Check /],
      [-90, 22, 'No square is in doubt'],
    ]) {
      await page.mouse.move(x + from, y + from);
      await page.mouse.down();
      await page.mouse.move(x + to, y + to);
      await page.mouse.up();
      await see(page, text);
    }
    await expectBoard(page, GAME);

    await square(page, 'h1').click();
    await page.getByRole('radio', { name: 'Black' }).check();
    await button(page, 'Move a1').click();
    await button(page, 'Analyse it').click();
    const corrected = `${[...GAME.position.slice(0, 64)].with(7, 'X').join('')} X`;
    const turned = new Game(transformPosition(corrected, 5));
    expect(turned.position[0]).toBe('X');
    await page.waitForURL(/analyse/);
    await expectBoard(page, turned);
    await square(page, `${turned.legalMoves()[0]}, empty, legal`).waitFor();

    // What a phone's share sheet does.
    await page.evaluate(
      async (data) => {
        const body = new FormData();
        body.set('files', new File([Uint8Array.from(data)], 'board.png', { type: 'image/png' }));
        await fetch('share', { method: 'POST', body });
      },
      Array.from(await pictureOf(GAME)),
    );
    await page.reload();
    await button(page, 'Analyse it').click();
    await expectBoard(page, GAME);
  });
});
