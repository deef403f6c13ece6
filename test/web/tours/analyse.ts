export async function analyse({ page, check, click, go }) {
  await go('analyse?tree=f5d6{A comment}(f6e6)c3&moves=f5');
  await page.locator('.square-label').first().waitFor();
  await click('.lucide-info');
  await click('header [popovertarget]');
  await check('analyse', '.best-line li');
  await page.keyboard.press('Escape');
  for (const [name, icon] of [
    ['new', 'file-plus'],
    ['save', 'save'],
    ['export', 'share-2'],
  ]) {
    await click(`.tools .lucide-${icon}`);
    await check(name, 'dialog[open]');
    await click('dialog button');
  }
  await click('.tabs label:nth-child(3)');
  await click('.masters-filter summary');
  await check('masters', '.masters');
  await click('.square.legal');
  await click('.square.legal');
  await click('.tabs label:nth-child(4)');
  await check('studies', '.study');
  await click('.tools button');
  await click('dialog .lucide-pencil');
  await check('editor', 'textarea');
  await click('.layout-controls button');
  await click('.lucide-replace');
  await check('recorder', '.square-ring');
}
