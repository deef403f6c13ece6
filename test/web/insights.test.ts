import { describe, expect, test } from 'vitest';
import { makeGames, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { button, hasChromium, PATIENCE, see, useApp } from '../support/browser.ts';
import { openFiles, putItem } from './data.ts';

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
});
