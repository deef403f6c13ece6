import { describe, expect, test } from 'vitest';
import { makeGames, OUTPUT_FORMATS, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { after, ENDING, WHOLE_GAME } from './samples.ts';

const ending = toRecord(Game.fromTranscript(ENDING.moves, ENDING.start));

async function paste(page, text) {
  await page.getByLabel('Moves, a link or a game record').fill(text);
  await button(page, 'Review').click();
}

describe.skipIf(!hasChromium())('reviewing', () => {
  const app = useApp();

  test('a pasted PGN is reviewed, names stay text, and browsing alters nothing', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const page = await app.visit('#/review');
    await button(page, 'Settings').click();
    await page.getByLabel('Quick').check();
    await button(page, 'Close').click();
    await page.evaluate(() => {
      window.graphs = new Set();
      const note = () => window.graphs.add(document.querySelector('.graph polygon')?.points.length);
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        attributeFilter: ['points'],
      });
    });
    await paste(page, makeGames([toRecord(WHOLE_GAME, { black: name })], 'pgn'));
    await see(page, name);
    expect(await page.locator('main img').count()).toBe(0);
    await page.getByRole('table').waitFor();
    expect((await page.evaluate(() => [...window.graphs])).length).toBeGreaterThan(10);

    const graph = page.getByRole('slider');
    const findings = async () => [
      await graph.locator('polygon').first().getAttribute('points'),
      await page.getByRole('table').innerText(),
    ];
    const before = await findings();
    expect(before[0].split(' ')).toHaveLength(WHOLE_GAME.transcript.length / 2 + 3);
    await graph.click();
    await expectBoard(page, after(30));
    await button(page, 'Next mistake').click();
    await see(page, /\d+\. (Black|White): .. loses \d+/);
    await button(page, 'Analyse').click();
    await square(page, '.*best').first().waitFor();
    await goTo(page, 'Review');
    expect(await findings()).toEqual(before);
  });

  test('a bad paste shows the reason beside the box, and keeps the text', async () => {
    const page = await app.visit('#/review');
    await paste(page, 'f5d6c3a1');
    await page.getByRole('alert').getByText('move 4: a1 is not legal for White').waitFor();
    expect(await page.getByRole('textbox').inputValue()).toBe('f5d6c3a1');
  });

  test('every format of game is read in the browser', async () => {
    const page = await app.visit('#/review');
    for (const format of OUTPUT_FORMATS.filter((name) => name !== 'obf')) {
      await paste(page, makeGames([ending], format));
      await expectBoard(page, new Game(ENDING.start));
      await button(page, 'Another game').click();
    }
  });

  test('a mistake is retried until the better move is found', async () => {
    const page = await app.visit('#/review');
    await paste(page, makeGames([ending], 'ggf'));
    await page
      .getByRole('button', { name: /^Retry as/ })
      .first()
      .click();
    const told = await page.getByText(/^Move \d+ was/).innerText();
    const [, move, loss] = told.match(/was (..), which lost (\d+) discs/);
    await playMoves(page, move);
    await see(page, `${move} costs ${loss} discs`);
    await button(page, 'Hint').click();
    await square(page, '.*Hint').click();
    await see(page, `That is ${loss} discs better than the game.`);
  });
});
