import { ENDING } from '../samples.ts';

export async function review({ page, check, click }) {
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
}
