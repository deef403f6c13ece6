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
  showChoices,
} from './playing.ts';

/** Black has two moves: b4 is sound, and b8 gives White the corner a8. */
const CORNER_AT_RISK = '-----------------OOO--X---OOOXXX--OOO-----OOOO----O-------O----- X';
/** Black's greediest move, g7, gives White the corner h8. */
const GREED_LOSES = '---O-------O-----OOO-------OO------OOOO----O-O----XOOO-----O-O-- X';

describe.skipIf(!hasChromium())('help for a beginner', () => {
  const app = useApp();

  test('a first visit offers the lessons or a move, explains an illegal tap, and is over once', async () => {
    const page = await app.visit('', await app.newVisitor(SHORT_PHONE));
    await expectInSight(page, button(page, 'Learn to play'));
    await expectInSight(page, heading(page, 'Tap a dot to play Sprout'));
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

  test('a win and a resignation move my rating and the ladder, and a game with help does not', async () => {
    const page = await app.visit();
    await resume(page, BEFORE_WIPE_OUT, { level: 2, unaided: true });
    await playMoves(page, 'c5');
    await see(page, /^1148 \+148$/);
    await see(page, /^\d+%$/);
    expect(await button(page, 'Undo').count()).toBe(0);
    await button(page, 'Play Feather').click();
    await page.getByRole('radio', { name: 'Seashell 1000 beaten' }).waitFor();

    async function moveAndResign() {
      await playMoves(page, 'f5');
      await button(page, 'Resign').click();
      await button(page.getByRole('dialog'), 'Resign').click();
      await heading(page, 'You resigned').waitFor();
    }
    await moveAndResign();
    await see(page, /^1058 -90$/);
    await button(page, 'Play Seashell').click();
    await playMoves(page, 'f5');
    await button(page, 'Undo').click();
    await moveAndResign();
    await button(page, 'New game').click();
    await see(page, 'Your rating is 1058. Seashell suits you.');
  });

  test('someone who played in version 1 gets no welcome or coach', async () => {
    const page = await app.visit('icon.svg');
    const setup = { opponent: 'computer', side: 'black', level: 3, opening: 'normal' };
    await page.evaluate(
      (text) => localStorage.setItem('flipline.1.setup', text),
      JSON.stringify(setup),
    );
    await page.goto(app.url);
    await heading(page, 'Your move').waitFor();
    expect(await page.getByText(/Learn to play|Tap a dot/).count()).toBe(0);
    await resume(page, 'b8', { start: CORNER_AT_RISK });
    await expectDiscs(page, 19 + 2);
  });

  test('the coach holds the reply once it has loaded, says why, and takes a blunder back or lets it stand', async () => {
    const context = await app.newVisitor(SHORT_PHONE);
    const weights = new Promise((hold) => context.route('**/weights*', hold, { times: 1 }));
    const page = await app.visit('', context);
    await showChoices(page);
    await page.getByText('More options').click();
    await page.getByLabel(/^Coach/).check();
    await playMoves(page, 'f5');
    await see(page, 'White played');
    await see(page, 'The coach joins in');
    await (await weights).continue();

    async function blunder() {
      await resume(page, '', { start: CORNER_AT_RISK });
      await see(page, 'With help, not rated');
      await playMoves(page, 'b8');
    }
    await blunder();
    await expectInSight(page, page.getByText('b8 lets White take the corner a8.'));
    await square(page, 'a8, empty, marked').waitFor();
    await button(page, 'Take it back').click();
    await expectBoard(page, new Game(CORNER_AT_RISK));
    await playMoves(page, 'b4');
    await expectDiscs(page, 19 + 2);

    await blunder();
    await button(page, 'Keep my move').click();
    await expectDiscs(page, 19 + 2);
  });

  test('a hint names the best move, and what is wrong with the greedy one', async () => {
    const page = await app.visit();
    await resume(page, '', { start: GREED_LOSES, playedOn: true });
    await button(page, 'Hint').click();
    await see(page, 'Try f4. Beware: g7 is diagonally next to the empty corner h8');
    await square(page, 'f4, empty, legal move, Hint').waitFor();
  });
});
