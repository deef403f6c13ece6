export async function practise({ check, click, go }) {
  await check('puzzle', '.legal');
  await go('practise/openings');
  await check('openings', '.drill');
  await click('.drill');
  await check('drill', '.legal');
}
