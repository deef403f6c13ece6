export async function play({ check, click }) {
  await check('set-up', '.legal');
  await click('.legal');
  await check('play', '.legal');
}
