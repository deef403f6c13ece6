import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import {
  BEFORE_WIPE_OUT,
  expectDiscs,
  expectInSight,
  heading,
  resume,
  SHORT_PHONE,
} from './playing.ts';

/** Black has two moves: b4 is sound, and b8 gives White the corner a8. */
const CORNER_AT_RISK = '-----------------OOO--X---OOOXXX--OOO-----OOOO----O-------O----- X';
/** Black's greediest move, g7, gives White the corner h8. */
const GREED_LOSES = '---O-------O-----OOO-------OO------OOOO----O-O----XOOO-----O-O-- X';

describe.skipIf(!hasChromium())('help for a beginner', () => {
  const app = useApp();

  test('a first visit offers the lessons or level 1, explains an illegal tap, and is over once', async () => {
    const page = await app.visit('', await app.newVisitor(SHORT_PHONE));
    await expectInSight(page, button(page, 'Learn to play'));
    await expectInSight(page, heading(page, 'You against level 1'));
    for (const [name, why] of [
      ['d4', 'd4 is taken'],
      ['a1', 'A move must trap a white disc, and a1 touches none'],
      ['c3', 'c3 traps nothing: no black disc closes the line of white ones'],
    ]) {
      await square(page, name).click({ force: true });
      await expectInSight(page, page.getByText(why));
    }
    await square(page, 'e5, white, not trapped').waitFor();

    await playMoves(page, 'f5');
    await page.reload();
    await button(page, 'New game').click();
    expect(await button(page, 'Learn to play').count()).toBe(0);
  });

  test('the ladder goes up after a win and down after losses', async () => {
    const page = await app.visit();
    await button(page, 'Play a game').click();
    await resume(page, `${BEFORE_WIPE_OUT}c5`, { level: 2 });
    await button(page, 'Up to level 3').click();
    await see(page, /^Level 3$/);
    await resume(page, `${BEFORE_WIPE_OUT}c5`, { level: 3, side: 'white' });
    await button(page, 'Down to level 2').waitFor();

    // Black's one move loses 6–10, which is not heavy enough to count alone.
    const narrow = { start: 'OOOOOOOOOOXXXXO- X', size: 4, level: 3 };
    await resume(page, 'd4', narrow);
    await heading(page, 'You lose by 4').waitFor();
    expect(await page.getByText('Down to').count()).toBe(0);
    await button(page, 'New game').click();
    const { lostBefore } = await page.evaluate(() => JSON.parse(sessionStorage['flipline.1.game']));
    await resume(page, 'd4', { ...narrow, lostBefore });
    await button(page, 'Down to level 2').waitFor();
  });

  test('someone who played in version 1 gets no welcome, ladder or coach', async () => {
    const page = await app.visit('icon.svg');
    const setup = { opponent: 'computer', side: 'black', level: 3, opening: 'normal' };
    await page.evaluate(
      (text) => localStorage.setItem('flipline.1.setup', text),
      JSON.stringify(setup),
    );
    await page.goto(app.url);
    await heading(page, 'Your move').waitFor();
    expect(await page.getByText(/Learn to play|Tap a dot/).count()).toBe(0);
    await resume(page, `${BEFORE_WIPE_OUT}c5`);
    await heading(page, 'You win by 64').waitFor();
    expect(await page.getByText('Up to').count()).toBe(0);
    await resume(page, 'b8', { start: CORNER_AT_RISK });
    await expectDiscs(page, 19 + 2);
  });

  test('the coach holds the reply, says why, and takes a blunder back or lets it stand', async () => {
    const page = await app.visit('', await app.newVisitor(SHORT_PHONE));
    await page.getByText('More options').click();
    await page.getByLabel(/^Coach/).check();
    await resume(page, 'b8', { start: CORNER_AT_RISK });
    await expectInSight(page, page.getByText('b8 lets White take the corner a8.'));
    await square(page, 'a8, empty, marked').waitFor();
    await button(page, 'Take it back').click();
    await expectBoard(page, new Game(CORNER_AT_RISK));
    await playMoves(page, 'b4');
    await expectDiscs(page, 19 + 2);

    await resume(page, 'b8', { start: CORNER_AT_RISK });
    await button(page, 'Keep my move').click();
    await expectDiscs(page, 19 + 2);
  });

  test('a hint names the best move, and what is wrong with the greedy one', async () => {
    const page = await app.visit();
    await resume(page, '', { start: GREED_LOSES, playedOn: true });
    await button(page, 'Hint').click();
    await see(page, 'Try f4. Beware: g7 lets White take the corner h8.');
    await square(page, 'f4, empty, legal move, Hint').waitFor();
  });
});
