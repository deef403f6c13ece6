import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  choose,
  expectBoard,
  goTo,
  hasChromium,
  playMoves,
  see,
  square,
  useApp,
} from '../support/browser.ts';
import { clipboardOf, exported, withoutEngine } from './data.ts';
import { exactScores } from './exact.ts';
import { after } from './samples.ts';

describe.skipIf(!hasChromium())('analysing', () => {
  const app = useApp();

  test('a link gives the position, the opening, and scores with margins that outlast Stop', async () => {
    const page = await app.visit('#/analyse?moves=f5d6c3d3c4');
    await see(page, 'Tiger');
    for (const move of Game.fromTranscript('f5d6c3d3c4').legalMoves()) {
      await square(page, `${move}, empty, legal move, [+−]\\d+\\.\\d`).waitFor();
    }
    await button(page, 'Stop the engine').click();
    await see(page, 'Engine off');
    await square(page, '.*±[1-9]\\d*, best').waitFor();
    expect(await page.locator('.square-label small').count()).toBe(0);
    await button(page, 'Details').click();
    await page.locator('.square-label small').first().waitFor();
    await square(page, '.*, (mistake|blunder)').locator('.warn, .bad').first().waitFor();
    await button(page, 'Show the best line on the board').click();
    await square(page, '.*Move 7, Black').waitFor();
    await page.getByRole('list', { name: 'Best line' }).getByRole('button').nth(1).click();
    await expect.poll(() => page.url()).toMatch(/moves=f5d6c3d3c4....$/);
  });

  test('a game pasted anywhere goes on the board, and a corrected one takes its place', async () => {
    const page = await app.visit('#/analyse');
    await button(page, 'Stop the engine').click();
    await page.evaluate(() => navigator.clipboard.writeText('1. F5 F6 2. E6'));
    await page.keyboard.press('ControlOrMeta+V');
    await expectBoard(page, Game.fromTranscript('f5f6e6'));

    for (const notes of ['{Old} (1... f4)', '{New}']) {
      await page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        `[Black "Ann"]\n\n1. f5 d6 ${notes} 2. c3 *`,
      );
      await choose(page, 'New', 'Paste a game');
      await button(page, 'Paste what was copied').click();
      await page.locator('.comment', { hasText: notes.slice(1, 4) }).waitFor();
    }
    expect(await page.locator('.comment, .variation').allInnerTexts()).toEqual(['New']);
  });

  test('a game is tapped in, mended in the middle, saved once with its names, and reviewed', async () => {
    const page = await app.visit(
      '#/analyse',
      await withoutEngine(app, { viewport: { width: 360, height: 640 } }),
    );
    await choose(page, 'New', 'Record a game, move by move');
    await playMoves(page, 'f5d6c4d3c5');
    await choose(page, 'Save as a game', 'Save');
    await see(page, 'Saved under Games.');
    await button(page, '3. c4, Black').click();
    await page.reload();
    await playMoves(page, 'c3');
    await see(page, 'Move 3 is now c3. 2 later moves kept.');
    await expectBoard(page, Game.fromTranscript('f5d6c3d3c5'));

    for (const name of ['Anne', 'Ann']) {
      await button(page, 'Save as a game').click();
      await page.getByRole('dialog').getByRole('combobox', { name: 'Black' }).fill(name);
      await button(page.getByRole('dialog'), 'Save').click();
      await page.locator('.player', { hasText: new RegExp(`${name}$`) }).waitFor();
    }
    await button(page, 'Delete that one').click();
    await button(page, 'Review this game').click();
    await page.waitForURL(/#\/review/);
    await goTo(page, 'Games');
    await see(page, /^1 game$/);
    await see(page, 'Ann');
  });

  test('a pasted game that is saved with names stays one game, and gains its variations', async () => {
    const page = await app.visit('#/analyse', await withoutEngine(app));
    await button(page, 'Save').waitFor();
    await page.evaluate(() => navigator.clipboard.writeText('f5d6c3'));
    await page.keyboard.press('ControlOrMeta+V');
    await expectBoard(page, Game.fromTranscript('f5d6c3'));
    await page.keyboard.press('ArrowLeft');
    await playMoves(page, 'c5');
    await button(page, '3. c3, Black').click();
    await choose(page, 'Save', 'Save as a game');
    await page.getByRole('dialog').getByRole('combobox', { name: 'Black' }).fill('Ann');
    await button(page.getByRole('dialog'), 'Save').click();
    await see(page, 'Saved under Games.');
    await goTo(page, 'Games');
    const games = await exported(page);
    expect(games).toMatchObject([{ moves: 'f5d6c3', black: 'Ann' }]);
    expect(JSON.stringify(games[0].tree)).toContain('c5');
  });

  test('book values are marked as such', async () => {
    const page = await app.visit('#/analyse?moves=f5');
    await square(page, 'd6, .*, book').waitFor();
  });

  test('exact scores are right, and none is ever shown for a position that was left', async () => {
    const page = await app.visit(`#/analyse?moves=${after(55).transcript}`);
    await square(page, '.*exact').first().waitFor();
    await page.evaluate(() => {
      window.seen = [];
      const grid = document.querySelector('[role=grid]');
      const note = () =>
        window.seen.push([...grid.querySelectorAll('button')].map((one) => one.ariaLabel));
      new MutationObserver(note).observe(grid, { subtree: true, attributeFilter: ['aria-label'] });
    });
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft');
    for (const [move, score] of exactScores(after(52))) {
      await square(
        page,
        `${move}, empty, legal move, [${score < 0 ? '−' : '+'}]${Math.abs(score)}, exact`,
      ).waitFor();
    }

    const forBlack =
      Math.max(...exactScores(after(52)).values()) * (after(52).position.endsWith('X') ? 1 : -1);
    await see(page, `Perfect play ends ${32 + forBlack / 2}–${32 - forBlack / 2}`);

    const seen = await page.evaluate(() => window.seen);
    expect(seen.length).toBeGreaterThan(3);
    for (const names of seen) {
      const game = after(60 - names.filter((name) => name.includes('empty')).length);
      // The page hands the turn over at a pass, and there is one on the way.
      if (game.mustPass) game.play('pass');
      const truth = exactScores(game);
      for (const name of names.filter((one) => one.includes('exact'))) {
        expect(Number(name.match(/[+−]\d+/)[0].replace('−', '-')) || 0).toBe(
          truth.get(name.slice(0, 2)),
        );
      }
    }
  });

  test('variations are kept, walked by arrow keys, promoted, copied and deleted with undo', async () => {
    const page = await app.visit('#/analyse?moves=f5d6c3');
    await button(page, 'Stop the engine').click();
    await page.keyboard.press('ArrowLeft');
    await playMoves(page, 'c5f4');
    await choose(page, 'Share', 'Copy the moves');
    expect(await clipboardOf(page)).toBe('f5d6c5f4');

    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowUp');
    await expectBoard(page, Game.fromTranscript('f5d6c3'));
    await page.keyboard.press('ArrowDown');
    await button(page, 'Make this the main line').click();
    await page.keyboard.press('Home');
    await page.keyboard.press('End');
    await expectBoard(page, Game.fromTranscript('f5d6c5f4'));

    await button(page, 'Delete from this move').click();
    expect(await button(page, '4. f4, White').count()).toBe(0);
    await button(page, 'Undo').click();
    await page.reload();
    await button(page, '3. c3, Black').waitFor();
    await button(page, '4. f4, White').waitFor();
  });

  test('an edited position goes into a link; bad text and bad links are explained', async () => {
    const page = await app.visit('#/analyse?moves=f5f5');
    await see(page, 'move 2: f5 is not legal for White');
    await button(page, 'Dismiss').click();
    await choose(page, 'New', 'Edit the position');
    await page.getByLabel('Position as text').fill(`${'-'.repeat(63)} X`);
    await see(page, '63 squares');
    await button(page, 'Usual start').click();
    await square(page, 'a1').click();
    await square(page, 'a1, black').waitFor();
    await page.reload();
    await button(page, 'Analyse').click();
    await choose(page, 'Share', 'Copy a link');
    const other = await app.visit(await clipboardOf(page));
    await expectBoard(other, new Game(`X${new Game().position.slice(1)}`));
  });

  test('the editor takes a problem line and a labelled diagram, which stays when a side is chosen', async () => {
    const page = await app.visit('#/analyse?size=4');
    await choose(page, 'New', 'Edit the position');
    const box = page.getByLabel('Position as text');
    await box.fill(`${after(50).position}; A1:+2;`);
    await expectBoard(page, after(50));

    const game = new Game(6);
    game.play('e4');
    const rows = game.position.match(/[-XO]{6}/g).map((row, y) => `${y + 1} ${[...row].join(' ')}`);
    const diagram = ['  A B C D E F', ...rows].join('\n');
    await box.fill(diagram);
    await page.getByRole('group', { name: 'To move' }).getByLabel('Black').check();
    await page.getByRole('group', { name: 'To move' }).getByLabel('White').check();
    expect(await box.inputValue()).toBe(diagram);
    await button(page, 'Analyse').click();
    await square(page, 'e5, empty, legal move, [+−]').waitFor();
    await expectBoard(page, game);
  });
});
