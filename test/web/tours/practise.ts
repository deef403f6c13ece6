export async function practise({ page, check, click, go }) {
  await check('overview', '.ways');
  await go('practise/repertoire');
  await click('.practise-page .buttons > :nth-child(2)');
  await page.locator('dialog textarea').fill('f5f6e6f4g5e7f7');
  await check('importing lines', 'dialog[open]');
  await click('dialog .primary');
  await check('repertoire', '.findings');
  await go('practise');
  await check('card', '.legal');
  await go('practise/puzzles');
  await check('puzzle', '.players');
  await go('practise/counting');
  await check('counting', '.counting-answer');
  await go('practise/openings');
  await check('openings', '.drill');
  await click('.drill');
  await check('drill', '.legal');
}
