export async function play({ check, click, go }) {
  await check('first visit', '.legal');
  await click('.layout-controls button:last-child');
  await click('summary');
  await click('.play-more fieldset:last-of-type label:last-child');
  await check('set-up', '.layout-panel input[list]');
  await click('.legal');
  await check('play', '.legal');
  await click('.tools button:last-of-type');
  await check('resigning', 'dialog');
  await click('dialog .primary');
  await check('the result', '.layout-controls .primary');
  // Undo takes the game out of Games again, which a later tour wants empty.
  await click('.layout-controls .icon-only');
  await go('play/lessons');
  await check('lessons', '.lessons');
  await click('.lessons a');
  await check('a lesson', '.lesson-text');
}
