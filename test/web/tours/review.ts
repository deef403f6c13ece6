/** Black misses the corner that wins. */
const MISTAKE = '-XXXOOO---XXOOX---OXXXXXXXOXXXXXXXOXOXXOXXXXOXXOXXXXXXXOOOO-OXXX X b3h1';

export async function review({ page, check, click }) {
  await page.locator('textarea').fill('f5f5');
  await click('.primary');
  await check('bad paste', '[role=alert]');
  await page.locator('textarea').fill(MISTAKE);
  await click('.primary');
  await check('summary', '.accuracies');
  await page.locator('.story :is(.warn, .bad)').first().click();
  await check('story', '.layout-controls .primary');
  await click('.layout-controls .primary');
  await check('second try', '.verdict');
  await page.locator('.segments input').last().check();
  await click('.layout-controls .button');
  await click('.move.bad, .move.warn');
  await check('review', '.losses');
  await page.evaluate(() => location.assign('#/review/insights'));
  await check('insights', '.empty .button, .insight');
  await page.goBack();
  await click('.retry button');
  await check('mistakes', '.steps');
}
