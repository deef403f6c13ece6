import { expect } from 'vitest';
import { Game } from '../../src/index.ts';
import { button, cellsOf, PATIENCE } from '../support/browser.ts';

/** After these moves c5 takes White's last disc. */
export const BEFORE_WIPE_OUT = 'e6f4e3f6g5d6e7f5';
export const SHORT_PHONE = { viewport: { width: 375, height: 553 } };

const discsOn = async (page) => (await cellsOf(page)).replaceAll('-', '').length;
export const expectDiscs = (page, count) => expect.poll(() => discsOn(page), PATIENCE).toBe(count);

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** On a first visit, shows the choices that the welcome leaves out. */
export const showChoices = (page) => button(page, 'Other opponents').click();

/** On a first visit, sets up a game between two people at one screen. */
export async function twoPeople(page) {
  await showChoices(page);
  await page.getByLabel('Another person').check();
  return page;
}

/** Reloads the page as a tab that was in the middle of this game, against level 1 by default. */
export async function resume(page, transcript, fields = {}) {
  const game = {
    opponent: 'computer',
    side: 'black',
    level: 1,
    opening: 'normal',
    start: new Game().position,
    moves: transcript.match(/\D\d+/g) ?? [],
    dealt: 0,
    changed: Date.now(),
    ...fields,
  };
  await page.evaluate(
    (text) => sessionStorage.setItem('flipline.1.game', text),
    JSON.stringify(game),
  );
  await page.reload();
}

/** Waits for something, and checks that it shows above the tab bar of a page that is not scrolled. */
export async function expectInSight(page, locator) {
  await locator.waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await locator.boundingBox();
  const tabs = await page.getByRole('navigation', { name: 'Screens' }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(tabs.y);
}
