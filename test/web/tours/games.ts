import { WTHOR } from '../samples.ts';

export async function games({ page, check }) {
  await check('no games', '.games-empty');
  await page.locator('input[type=file]').setInputFiles(WTHOR);
  await check('games', '.game-row');
}
