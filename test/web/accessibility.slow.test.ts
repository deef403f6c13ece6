import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { hasChromium, useApp } from '../support/browser.ts';
import { analyse } from './tours/analyse.ts';
import { games } from './tours/games.ts';
import { play } from './tours/play.ts';
import { practise } from './tours/practise.ts';
import { review } from './tours/review.ts';

/** Each goes through the views of its screen, and calls `check` on every one. */
const TOURS = { play, games, review, practise, analyse };

const VISITORS = [
  { colorScheme: 'light', locale: 'en', viewport: { width: 1280, height: 800 } },
  { colorScheme: 'dark', locale: 'ja', viewport: { width: 320, height: 553 } },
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
        const { violations } = await page.evaluate(() => {
          // A banner that is fading has no one contrast.
          for (const animation of document.getAnimations()) animation.finish();
          return window.axe.run({ resultTypes: ['violations'] });
        });
        faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} in ${nodes[0].html}`));
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        if (width > visitor.viewport.width) faults.push(`${screen}: ${width} px wide`);
      }

      for (const [screen, tour] of Object.entries(TOURS)) {
        await go(screen);
        await tour({ page, check, click, go });
      }
      await click('header .lucide-settings');
      await check('settings', 'dialog[open]');
      expect(faults, faults.join('\n')).toEqual([]);
    },
  );
});
