import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { WHITE_PASSES } from '../support/games.ts';
import { expectRows, exported } from './data.ts';
import {
  BEFORE_WIPE_OUT,
  expectDiscs,
  expectInSight,
  heading,
  resume,
  SHORT_PHONE,
  showChoices,
  twoPeople,
} from './playing.ts';
import { WHOLE_GAME } from './samples.ts';

const WEIGHTS = '**/weights*';
const unfinishedGames = (page) => page.getByRole('button', { name: /· Move \d+/ });

describe.skipIf(!hasChromium())('playing', () => {
  const app = useApp();

  const withTwo = async (context) => twoPeople(await app.visit('', context));
  async function againstEngine(context) {
    const page = await app.visit('', context);
    await resume(page, '', { level: 9 });
    return page;
  }

  test('a rated opponent plays without the weights or the book; a hint waits for them', async () => {
    const context = await app.newVisitor();
    const held = new Promise((hold) => context.route(WEIGHTS, hold));
    await context.route('**/book*.bin*', () => {});
    const page = await app.visit('', context);
    await square(page, 'd4, white').waitFor();
    await playMoves(page, 'f5');
    await square(page, 'f5, black, last move').waitFor();
    await see(page, /White played (d6|f4|f6)\. Black 3, White 3\. Black to move/);
    await see(page, /^Rated/);

    await button(page, 'Hint').click();
    await page.getByRole('heading', { name: 'Loading the engine' }).waitFor();
    await (await held).continue();
    await square(page, '.., empty, legal move, Hint').waitFor();
    await button(page, 'Undo').click();
    await expectBoard(page, new Game());
    await see(page, 'With help, not rated');
  });

  test('a whole game: the pass is announced, the game is kept, and its review is one tap away', async () => {
    const page = await withTwo();
    await playMoves(page, WHITE_PASSES);
    await see(page, /Black played h3\. White has no move and passes.* Black to move/);
    await playMoves(page, WHOLE_GAME.transcript.slice(WHITE_PASSES.length));
    await expectBoard(page, WHOLE_GAME);
    const { score } = WHOLE_GAME.result;
    await page
      .getByRole('heading', { name: `${score > 0 ? 'Black' : 'White'} wins by ${Math.abs(score)}` })
      .waitFor();

    await button(page, 'Review the game').click();
    await page.getByRole('slider', { name: 'Score through the game' }).waitFor();
    await goTo(page, 'Games');
    await see(page, `${32 + score / 2}–${32 - score / 2}`);
  });

  test('the computer opens for White, and deals a balanced start', async () => {
    const page = await app.visit();
    await showChoices(page);
    await page.getByText('More options').click();
    await page.getByRole('radio', { name: 'White' }).check();
    await expectDiscs(page, 5);
    await page.getByLabel('Balanced random').check();
    await expectDiscs(page, 4 + 8 + 1);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
  });

  test('the focus outlasts a lesson and Play a game, and a move is made by keyboard alone', async () => {
    const page = await app.visit('#/play/lessons');
    const expectFocus = () => page.locator('main :focus').waitFor();
    await page.getByRole('link', { name: /Start here/ }).press('Enter');
    await page.getByRole('grid').waitFor();
    await expectFocus();
    await button(page, 'Lessons').press('Enter');
    await button(page, 'Play a game').press('Enter');
    await button(page, 'New game').waitFor();
    await expectFocus();
    await page.getByLabel('Another person').check();
    await square(page, 'd4').focus();
    for (const key of ['f', '5', 'Enter', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await expectBoard(page, Game.fromTranscript('f5f6'));
  });

  test('two tabs show one game, which is kept even if one of them deletes it', async () => {
    const context = await app.newVisitor(SHORT_PHONE);
    const first = await withTwo(context);
    await playMoves(first, 'f5d6');
    const second = await app.visit('', context);
    await playMoves(second, 'c3');
    await playMoves(first, 'd3');
    const game = Game.fromTranscript('f5d6c3d3');
    await expectBoard(second, game);
    await second.reload();
    await expectBoard(second, game);

    await button(second, 'New game').click();
    await button(second, 'Delete the unfinished game').click();
    await unfinishedGames(second).waitFor({ state: 'detached' });
    await button(first, 'New game').click();
    await see(first, 'Your game is kept.');
    await first.close();
    await unfinishedGames(second).click();
    await expectBoard(second, game);
    await second.locator('main :focus').waitFor();
    expect(await second.evaluate(() => scrollY)).toBe(0);
  });

  test('New game in a second tab leaves the first tab’s game to be resumed', async () => {
    const context = await app.newVisitor();
    const first = await withTwo(context);
    const game = Game.fromTranscript('f5d6c3d3');
    await playMoves(first, game.transcript);
    const second = await app.visit('', context);
    await expectBoard(second, game);
    await button(second, 'New game').click();
    await first.close();
    await expectBoard(await app.visit('', context), game);

    await button(second, 'Delete the unfinished game').click();
    await unfinishedGames(second).waitFor({ state: 'detached' });
    await second.keyboard.press('Control+z');
    await unfinishedGames(second).click();
    await expectBoard(second, game);
  });

  test('going back to the last game keeps the present one too', async () => {
    const page = await withTwo();
    await playMoves(page, 'f5d6');
    await button(page, 'New game').click();
    await expectBoard(page, new Game());
    await playMoves(page, 'c4');
    await page.keyboard.press('Control+z');
    await expectBoard(page, Game.fromTranscript('f5d6'));
    await button(page, 'Back to the last game').click();
    await expectBoard(page, Game.fromTranscript('c4'));

    await button(page, 'Undo').click();
    await expectBoard(page, new Game());
    await page.keyboard.press('Control+z');
    await expectBoard(page, Game.fromTranscript('c4'));
  });

  test('a game that ends is filed once, without words, through an undo and a reload', async () => {
    const page = await app.visit('', await app.newVisitor(SHORT_PHONE));
    await resume(page, BEFORE_WIPE_OUT);
    await playMoves(page, 'c5');
    await expectInSight(page, heading(page, 'You win by 64'));
    await expectInSight(
      page,
      page.locator('.muted', { hasText: 'also gets the 51 empty squares' }),
    );
    await button(page, 'Undo').click();
    await playMoves(page, 'c5');
    await page.reload();
    await page.setViewportSize({ width: 1200, height: 800 });
    await goTo(page, 'Games');
    await expectRows(page, 1);
    expect(await exported(page)).toMatchObject([{ moves: `${BEFORE_WIPE_OUT}c5`, black: 'You' }]);

    await button(page, 'Settings').click();
    await page.getByLabel('日本語').check();
    await see(page, /ふたば \(800\)/);
  });

  test('on a short phone the user’s pass is in sight, even after the computer’s next move', async () => {
    const page = await app.visit('', await app.newVisitor(SHORT_PHONE));
    await resume(page, WHITE_PASSES, { side: 'white' });
    await expectInSight(page, page.getByText('You had no move and passed'));
  });

  test('the computer moves while the book’s download hangs', async () => {
    const context = await app.newVisitor();
    const held = new Promise((hold) => context.route('**/book*.bin*', hold));
    const page = await againstEngine(context);
    await playMoves(page, 'f5');
    await held;
    await expectDiscs(page, 6);
  });

  test.each([
    ['are unreachable', (route) => route.abort()],
    ['are damaged', (route) => route.fulfill({ body: 'not weights' })],
  ])('weights that %s get a message and a retry, and the game goes on', async (_, fail) => {
    const context = await app.newVisitor();
    await context.route(WEIGHTS, fail);
    const page = await againstEngine(context);
    await playMoves(page, 'f5');
    await see(page, 'The engine could not run');
    await context.unroute(WEIGHTS);
    await button(page, 'Try again').click();
    await expectDiscs(page, 6);
  });

  test('an opponent that did not load gets a message and a retry', async () => {
    const context = await app.newVisitor();
    await context.route('**/people*.bin*', (route) => route.abort());
    const page = await app.visit('', context);
    await playMoves(page, 'f5');
    await see(page, 'The opponent did not load');
    await context.unroute('**/people*.bin*');
    await button(page, 'Try again').click();
    await expectDiscs(page, 6);
  });

  test('with storage denied it says so, and plays', async () => {
    const context = await app.newVisitor();
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException('denied', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    const page = await app.visit('', context);
    await playMoves(page, 'f5');
    await see(page, 'storage is full or blocked');
    await expectDiscs(page, 6);
  });

  test('with little memory it takes a smaller table', async () => {
    const context = await app.newVisitor();
    function limitMemory() {
      WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
        construct(Memory, [limits]) {
          if (limits.initial * 2 ** 16 > 60 * 2 ** 20) throw new RangeError('out of memory');
          return new Memory(limits);
        },
      });
    }
    await context.route('**/*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${limitMemory})();${await response.text()}` });
    });
    const page = await app.visit('', context);
    await button(page, 'Settings').click();
    await see(page, /with a (32|16|8|4|2|1) MB table/);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
