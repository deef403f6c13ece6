export async function analyse({ page, check, click, go }) {
  await go('analyse?moves=f5');
  await page.locator('.square-label').first().waitFor();
  await check('analyse', '.best-line li');
  await click('.tabs label:last-child');
  await check('masters', '.masters');
  await click('.tools button');
  await check('editor', 'textarea');
}
