import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { hasChromium, useApp } from '../support/browser.ts';
import { ENDING, WTHOR } from './samples.ts';

const VISITORS = [
  { colorScheme: 'light', locale: 'en', viewport: { width: 1280, height: 800 } },
  { colorScheme: 'dark', locale: 'ja', viewport: { width: 360, height: 740 } },
];

describe.skipIf(!hasChromium())('every screen', () => {
  const app = useApp();

  test.each(VISITORS)(
    'passes axe and fits: $colorScheme, $locale, $viewport.width px',
    async (visitor) => {
      const page = await app.visit('', await app.newVisitor(visitor));
      expect(await page.locator('html').getAttribute('lang')).toBe(visitor.locale);
      await page.evaluate(axe.source);
      // The steps go by structure, so that they serve both languages.
      const click = (selector) => page.locator(selector).first().click();
      const go = (address) => page.goto(`${app.url}#/${address}`);
      const faults = [];

      async function check(screen, sign) {
        await page.locator(sign).first().waitFor();
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ['violations'] }),
        );
        faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0].html}`));
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        if (width > visitor.viewport.width) faults.push(`${screen}: ${width} px wide`);
      }

      await check('set-up', '.legal');
      await click('.legal');
      await check('play', '.legal');
      await click('header button');
      await check('settings', 'dialog[open]');
      await page.keyboard.press('Escape');

      await go('games');
      await check('no games', '.games-empty');
      await page.locator('input[type=file]').setInputFiles(WTHOR);
      await check('games', '.game-row');

      await go('review');
      await page.locator('textarea').fill('f5f5');
      await click('.primary');
      await check('bad paste', '[role=alert]');
      await page.locator('textarea').fill(`${ENDING.start} ${ENDING.moves}`);
      await click('.primary');
      await page.locator('.losses').waitFor();
      await click('.move.bad, .move.warn');
      await check('review', '.losses');
      await click('.losses + .buttons button');
      await check('mistakes', '.steps');

      await go('practise');
      await check('puzzle', '.legal');
      await go('practise/openings');
      await check('openings', '.drill');
      await click('.drill');
      await check('drill', '.legal');

      await go('analyse?moves=f5');
      await page.locator('.square-label').first().waitFor();
      await check('analyse', '.best-line li');
      await click('.tabs label:last-child');
      await check('masters', '.masters');
      await click('.tools button');
      await check('editor', 'textarea');
      expect(faults, faults.join('\n')).toEqual([]);
    },
  );
});
