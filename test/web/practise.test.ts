import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  cellsOf,
  expectBoard,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { exactScores } from './exact.ts';

/** Waits for the user's turn or for the end, and tells whether there is a move to make. */
async function usersTurn(page, end) {
  await square(page, '.*legal')
    .or(page.getByText(end, { exact: true }))
    .first()
    .waitFor();
  return (await square(page, '.*legal').count()) > 0;
}

describe.skipIf(!hasChromium())('practising', () => {
  const app = useApp();

  test('a puzzle has one winning move, refuses another, and is played out against perfect defence', async () => {
    const page = await app.visit('#/practise');
    const task = await page.getByText('to play and win').innerText();
    const scores = async () =>
      [...exactScores(new Game(`${await cellsOf(page)} ${task.split(' ')[0]}`))].sort(
        (a, b) => b[1] - a[1],
      );
    const [[, margin], [wrong, wrongScore]] = await scores();
    expect(margin).toBeGreaterThan(0);
    expect(wrongScore).toBeLessThanOrEqual(0);
    await playMoves(page, wrong);
    await see(page, wrongScore === 0 ? `${wrong} only draws` : `${wrong} loses by ${-wrongScore}`);

    while (await usersTurn(page, 'Solved')) {
      const [[best]] = await scores();
      await playMoves(page, best);
      await square(page, `${best}, (black|white)`).waitFor();
    }
    await see(page, `You win by ${margin}`);
  });

  test('a drill follows the line, prices a wrong move, and goes on past the line', async () => {
    const page = await app.visit('#/practise/openings');
    await page.getByRole('button', { name: /^Tiger/ }).click();
    await playMoves(page, 'c7');
    await square(page, 'c7, empty, legal move, −\\d').waitFor();
    await playMoves(page, 'c3c4');
    await see(page, 'The line ends here');
    while (await usersTurn(page, 'Drill complete')) {
      await button(page, 'Hint').click();
      await square(page, '.*Hint').click();
    }
    await see(page, '5 slips');
  });

  test('a line saved on the analysis board can be drilled', async () => {
    const page = await app.visit('#/analyse?moves=c4c3c2b2');
    await button(page, 'Save as a line to practise').click();
    await button(page, 'Practise it').click();
    await playMoves(page, 'c2');
    await square(page, 'b2, white').waitFor();
    await expectBoard(page, Game.fromTranscript('c4c3c2b2'));
  });
});
