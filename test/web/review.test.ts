import { describe, expect, test } from 'vitest';
import { makeGames, OUTPUT_FORMATS, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { playChoices } from '../support/games.ts';
import { after, ENDING, WHOLE_GAME } from './samples.ts';

const ending = toRecord(Game.fromTranscript(ENDING.moves, ENDING.start));

/** The corner h1 wins. After b3, White takes it. */
const CORNER = '-XXXOOO---XXOOX---OXXXXXXXOXXXXXXXOXOXXOXXXXOXXOXXXXXXXOOOO-OXXX X';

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
    await page.getByLabel('All moves').check();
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

  test('opens on a summary, then key moments, in sight on a phone, with a reason and a second try', async () => {
    const page = await app.visit(
      '#/review',
      await app.newVisitor({ viewport: { width: 360, height: 640 } }),
    );
    await paste(page, `${CORNER} b3`);
    await see(page, 'Accuracy');
    const [graph, bar] = [
      await page.getByRole('slider').boundingBox(),
      await page.getByRole('navigation').boundingBox(),
    ];
    expect(graph.y + graph.height).toBeLessThanOrEqual(bar.y);
    await page.locator('.story button').first().click();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await see(page, /^Move 1: Black’s chances fell from \d\d% to \d%/);
    // The reason is about h1, and would give the answer away.
    const why = page.getByText('b3 comes off worse in the fight for a corner.');
    await why.waitFor();
    expect(await square(page, '.*marked').count()).toBe(0);
    const [reason, tabs] = [
      await why.boundingBox(),
      await page.getByRole('navigation').boundingBox(),
    ];
    expect(reason.y + reason.height).toBeLessThanOrEqual(tabs.y);

    await button(page, 'Show why').click();
    await see(page, /^b3 (lets White take the corner h1|misses a corner that was there to take)/);
    await square(page, 'h1, white.*Move 2').waitFor();
    await button(page, 'Show the best').click();
    await square(page, 'h1, black.*Move 1').waitFor();
    await see(page, 'h1 takes the corner.');
    await button(page, 'Back').click();
    await button(page, 'Try again').click();
    await playMoves(page, 'd8');
    await see(page, 'Not d8. Try another move.');
    await playMoves(page, 'h1');
    await see(page, 'h1 is the best move');
  });

  test('a review is kept: after a reload or Back it is at the same move, with no engine', async () => {
    const page = await app.visit('#/review');
    await paste(page, `${CORNER} b3h1`);
    await see(page, 'Accuracy');
    await page.getByLabel('All moves').check();
    await button(page, 'Next move').click();
    const verdict = page.locator('.verdict .callout');
    const said = await verdict.innerText();
    expect(said).toMatch(/^2\. /);
    await button(page, 'Game details').click();
    await page.getByRole('combobox', { name: 'Black' }).fill('Ada');
    await button(page, 'Save').click();
    await see(page, 'Ada');
    await button(page, 'Undo').click();
    await page.getByText('Ada').waitFor({ state: 'detached' });
    await button(page, 'Another game').click();
    await paste(page, 'f5d6c5f6e7f4g5e6e3');
    await see(page, 'Black wins by 64');
    await page.goBack();
    await page.goBack();
    await expect.poll(() => verdict.innerText(), PATIENCE).toBe(said);
    await page.route(/weights/, (route) => route.abort());
    await page.reload();
    await see(page, 'The engine could not run');
    await expect.poll(() => verdict.innerText(), PATIENCE).toBe(said);
  });

  test('reviews all my games across a reload, and leads from a repeated mistake to its board', async () => {
    const page = await app.visit('#/review');
    await page.evaluate(() => {
      localStorage.setItem('flipline.1.my-names', '["bo"]');
      localStorage.setItem('flipline.1.review-effort', '"quick"');
    });
    await page.reload();
    const games = ['Ada', 'Cy', 'Di'].map((black) =>
      toRecord(Game.fromTranscript('f5d6c5f6e7f4g5e6e3'), { black, white: 'Bo' }),
    );
    await paste(page, makeGames(games, 'pgn'));
    await see(page, 'Ada');
    await page.evaluate(() => location.assign('#/review/insights'));
    await see(page, '0 won, 0 drawn, 3 lost');
    await button(page, 'Review all my games').click();
    await page.reload();
    await see(page, '3 of 3 games reviewed');
    await see(page, /e6 in 3 games.*e6 lets Black take every disc/);
    await see(page, 'Mistakes that cost most');
    await button(page, 'Puzzles on this').first().click();
    await page.waitForURL(/#\/practise\/puzzles/);
    await page.goBack();
    await page
      .locator('.insight', { hasText: 'Repeated mistakes' })
      .getByText('Against Cy')
      .first()
      .click();
    await expectBoard(page, Game.fromTranscript('f5d6c5f6e7f4g5'));
    await see(page, /8\. White: e6 loses/);

    await page.evaluate(() => location.assign('#/review/insights?player=Adda'));
    await button(page, 'Ada').click();
    await see(page, '1 won, 0 drawn, 0 lost');
  });

  test('a name that is added later makes the review mine, and a beginner gets three moments', async () => {
    const context = await app.newVisitor();
    const page = await app.visit('#/review', context);
    await page.evaluate(() => localStorage.setItem('flipline.1.review-effort', '"quick"'));
    await page.reload();
    const poor = playChoices(
      new Game(),
      Array.from({ length: 70 }, (_, i) => i * i),
    );
    await paste(page, makeGames([toRecord(poor, { black: 'Ada', white: 'Bo' })], 'pgn'));
    await see(page, /(Black|White) wins by/);
    await see(page, 'Played like');
    expect(await page.locator('.story li').count()).toBe(3);
    const other = await app.visit('#/games', context);
    await other.evaluate(() => localStorage.setItem('flipline.1.my-names', '["bo"]'));
    await see(page, /You (win|lose) by/);
    expect(await page.locator('.story').innerText()).not.toMatch(/Black|White/);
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
      await expectBoard(page, Game.fromTranscript(ENDING.moves, ENDING.start));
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
