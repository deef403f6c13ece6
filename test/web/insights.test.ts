import { describe, expect, test } from 'vitest';
import { makeGames, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { button, expectBoard, hasChromium, PATIENCE, see, useApp } from '../support/browser.ts';
import { backupOf, openFiles, putItem, rowsOf } from './data.ts';
import { after } from './samples.ts';

describe.skipIf(!hasChromium())('insights', () => {
  const app = useApp();

  test("offer to review another player's games, keep their place, and draw my rating", async () => {
    const context = await app.newVisitor({ viewport: { width: 360, height: 480 } });
    const page = await app.visit('#/games', context);
    await page.evaluate(() => localStorage.setItem('flipline.1.review-effort', '"quick"'));
    await page.reload();
    const games = ['Ada', 'Cy'].map((black) =>
      toRecord(Game.fromTranscript('f5d6c5f6e7f4g5e6e3'), { black, white: 'Bo' }),
    );
    await openFiles(page, {
      name: 'club.pgn',
      mimeType: 'text/plain',
      buffer: Buffer.from(makeGames(games, 'pgn')),
    });
    await see(page, 'Ada');
    await page.evaluate(() => location.assign('#/review/insights?player=Bo'));
    await see(page, 'Accuracy and mistakes appear here');
    expect(await page.getByRole('columnheader', { name: 'Accuracy' }).count()).toBe(0);
    await button(page, 'Review all 2').click();
    await page
      .getByRole('definition')
      .getByText(/^\d+%$/)
      .waitFor();

    await button(page, 'Against Cy').first().scrollIntoViewIfNeeded();
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await scrolled();
    expect(before).toBeGreaterThan(0);
    await button(page, 'Against Cy').first().click();
    await see(page, /e6 loses/);
    await page.goBack();
    await expect.poll(scrolled, PATIENCE).toBe(before);
    for (const [time, score] of [1, 0, 1].entries()) {
      const value = { time, opponent: 1000, score };
      await putItem(page, { kind: 'rated-results', id: `game ${time}`, changed: 1, value });
    }
    await page.reload();
    await see(page, 'Against Cy');
    await expect.poll(scrolled, PATIENCE).toBe(before);
    expect(await page.getByLabel('Prepare for another player').inputValue()).toBe('Bo');

    await button(page, 'Your games').click();
    await page.getByRole('img', { name: /^Your rating went from \d+ to \d+/ }).waitFor();
  });

  test('give a rating from a review that version 2 stored without one', async () => {
    const page = await app.visit('#/review/new');
    await page.evaluate(() => localStorage.setItem('flipline.1.review-effort', '"quick"'));
    await page.reload();
    const game = toRecord(after(20), { black: 'Ada', white: 'Bo' });
    await page.getByRole('textbox').fill(makeGames([game], 'pgn'));
    await page.getByRole('main').locator('.primary').click();
    await see(page, 'Played like');
    const item = rowsOf(await backupOf(page)).find(({ kind }) => kind === 'reviews');
    const { rating } = item.value.review.performance.black;
    delete item.value.review.performance;
    await putItem(page, item);

    await page.goto(`${app.url}#/review/insights?player=Ada`);
    await page.reload();
    await page.locator('.headline').getByText(`${rating}`, { exact: true }).waitFor();
  });

  test('prepare for a player by colour and years, beside my repertoire', async () => {
    const page = await app.visit('#/games');
    const games = [
      ['f5d6c3d3c4f4', 'Ada', 'Bo', '2024'],
      ['c4e3f6e6f5g6', 'Ada', 'Cy', '2023'],
      ['f5d6c5f4', 'Ada', 'Cy', '2022'],
      ['f5d6c4', 'Ada', 'Bo', '2010'],
      ['f5f6', 'Bo', 'Ada', '2024'],
    ].map(([moves, black, white, date]) =>
      toRecord(Game.fromTranscript(moves), { black, white, date }),
    );
    const buffer = Buffer.from(makeGames(games, 'pgn'));
    await openFiles(page, { name: 'club.pgn', mimeType: 'text/plain', buffer });
    await see(page, 'Cy');
    const record = toRecord(Game.fromTranscript('f5d6c3d3c4b5'));
    await putItem(page, {
      kind: 'studies',
      id: 'repertoire white',
      changed: 1,
      value: { name: '', record, changed: 1 },
    });
    await page.goto(`${app.url}#/review/insights?player=Ada`);
    await page.reload();

    await page.getByRole('radio', { name: 'Black' }).check();
    await page.getByLabel('From year').fill('2020');
    await expect
      .poll(() => page.locator('.meeting').allInnerTexts(), PATIENCE)
      .toEqual([
        'Tiger f5d6c3d3c4\nReached in 2 games. You play b5.',
        'Perpendicular f5d6c5\nPlayed in 1 game. You have no answer.',
      ]);
    await page.getByRole('link', { name: 'Games: Tiger' }).click();
    await see(page, 'Ada · Black · Tiger · 2020–');
    await page.goBack();
    await page.getByLabel('To year').fill('2021');
    await see(page, 'no games with this colour in these years');
    await page.getByLabel('To year').fill('');
    await button(page, 'Board: Tiger').click();
    await expectBoard(page, Game.fromTranscript('f5d6c3d3c4'));
  });
});
