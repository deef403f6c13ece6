import { describe, expect, test } from 'vitest';
import { Game, PASS } from '../../src/index.ts';
import {
  button,
  expectBoard,
  goTo,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  useApp,
} from '../support/browser.ts';
import { expectRows, exported, openFiles } from './data.ts';
import {
  BEFORE_WIPE_OUT,
  expectDiscs,
  heading,
  resume,
  showChoices,
  twoPeople,
} from './playing.ts';
import { WHOLE_GAME, WTHOR } from './samples.ts';

const expectClocks = (page, ...faces) =>
  expect.poll(() => page.getByRole('timer').allTextContents(), PATIENCE).toEqual(faces);

describe.skipIf(!hasChromium())('the options of a game', () => {
  const app = useApp();

  test('a link starts a game on 6×6, which a reload resumes; 10×10 is chosen; 7×7 is refused', async () => {
    const page = await app.visit('#/play?size=6');
    await expectBoard(page, new Game(6));
    await playMoves(page, 'e4');
    await expectDiscs(page, 6);
    await page.reload();
    await expectDiscs(page, 6);

    await button(page, 'New game').click();
    await page.getByText('More options').click();
    await page.getByLabel('10×10').check();
    await expectBoard(page, new Game(10));
    await playMoves(page, 'g6');
    await expectDiscs(page, 6);
    await page.goto(`${app.url}#/play?size=7`);
    await see(page, 'an even number from 4 to 26');
    await expectDiscs(page, 6);
  });

  test('clocks gain their increment, outlast a reload and a break, run in one tab, and end the game', async () => {
    const context = await app.newVisitor();
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(1e9);
    const page = await app.visit('', context);
    await twoPeople(page);
    await page.getByText('More options').click();
    await page.getByLabel(/^Clock/).selectOption('1 min each');
    await page.getByLabel('Added per move').selectOption('5 s');
    await context.clock.fastForward(30_000);
    await expectClocks(page, '1:00', '1:00');

    await playMoves(page, 'f5');
    await context.clock.fastForward(20_000);
    await playMoves(page, 'd6');
    await context.clock.fastForward(10_000);
    await expectClocks(page, '0:55', '0:45');
    await page.reload();
    await expectClocks(page, '0:55', '0:45');
    await button(page, 'New game').click();
    await context.clock.fastForward(600_000);
    await page.getByRole('button', { name: /· Move 2/ }).click();
    await expectClocks(page, '0:55', '0:45');

    // The idle tab would run out of time, if it ran a clock of its own.
    const idle = await app.visit('', context);
    await expectClocks(idle, '0:55', '0:45');
    await button(page, 'Undo').click();
    await expectClocks(idle, '1:05', '1:00');
    await context.clock.fastForward(58_000);
    await expectClocks(idle, '1:05', '0:02');
    await goTo(page, 'Games');
    await page.getByRole('grid').waitFor({ state: 'detached' });
    await context.clock.fastForward(600_000);
    await goTo(page, 'Play');
    await expectClocks(page, '1:05', '0:02');

    await context.clock.fastForward(2000);
    await heading(idle, 'Black wins on time').waitFor();
    await goTo(idle, 'Games');
    await context.clock.resume();
    await see(idle, /on time/);
    await button(page, 'Undo').click();
    await expectRows(idle, 0);
    await playMoves(page, 'f5');
    await context.clock.fastForward(60_000);
    await button(page, 'Review the game').click();
    await page.locator('.callout', { hasText: 'Black wins on time' }).waitFor();
    await goTo(page, 'Games');
    await expectRows(page, 1);
    expect(await exported(page)).toMatchObject([{ moves: 'f5', result: { text: 'B+T' } }]);
  });

  test('the computer asks the engine for a share of its clock', async () => {
    const context = await app.newVisitor();
    await context.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        window.asked ??= JSON.stringify(message).match(/"usualTime":([\d.]+)/)?.[1];
        postMessage.call(this, message, ...rest);
      };
    });
    const page = await app.visit('', context);
    const clock = { seconds: 60, increment: 0 };
    // White has used 50 of its 60 seconds.
    await resume(page, WHOLE_GAME.transcript.slice(0, 2 * 25), {
      level: 30,
      clock,
      times: [0, 50],
    });
    await expectDiscs(page, 4 + 26);
    expect(Number(await page.evaluate(() => window.asked))).toBeLessThan(1);
  });

  test('a game is played on from Analyse as either colour, and filed from that position', async () => {
    const page = await app.visit(`#/analyse?moves=${BEFORE_WIPE_OUT}`);
    const from = Game.fromTranscript(BEFORE_WIPE_OUT);
    await page.getByRole('button', { name: /^Play on/ }).click();
    await page.getByRole('radio', { name: 'White' }).check();
    await expectDiscs(page, 13);
    await page.getByRole('radio', { name: 'Black' }).check();
    await expectBoard(page, from);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await playMoves(page, 'c5');
    await goTo(page, 'Games');
    await expectRows(page, 1);
    expect(await exported(page)).toMatchObject([{ start: from.position, moves: 'c5' }]);
  });

  test('a game on 6×6 is filed from the end of its random start', async () => {
    const game = new Game(6);
    const start = game.position;
    const [positions, moves] = [[], []];
    while (!game.isOver) {
      positions.push(game.position);
      moves.push(game.legalMoves()[0]);
      game.play(moves.at(-1));
      if (game.mustPass) game.play(PASS);
    }
    const page = await app.visit();
    await resume(page, moves.slice(0, -1).join(''), {
      opponent: 'person',
      size: 6,
      start,
      dealt: 4,
    });
    await playMoves(page, moves.at(-1));
    await goTo(page, 'Games');
    await expectRows(page, 1);
    expect(await exported(page)).toMatchObject([
      { start: positions[4], moves: moves.slice(4).join('') },
    ]);
  });

  test('sparring follows a player’s games with that colour, then the level', async () => {
    const page = await app.visit('#/games');
    await openFiles(page, WTHOR);
    await expectRows(page, 3);
    await goTo(page, 'Play');
    await showChoices(page);
    await page.getByText('More options').click();
    await page.getByLabel('Sparring').check();
    await see(page, 'opens from 3 games');
    await page.getByLabel('Player to imitate').fill('Playr One');
    await see(page, 'No player has that name');
    await button(page, 'Player One').click();
    await see(page, '1 game that Player One played as White');

    // That game began f5 f6, of which this is a mirror image.
    await playMoves(page, 'c4');
    await see(page, 'c3 was played here in 1 of 1 game');
    await playMoves(page, 'c2');
    await see(page, 'Out of the games: Sprout plays on');
    await button(page, 'Undo').click();
    await see(page, 'c3 was played here in 1 of 1 game');
  });
});
