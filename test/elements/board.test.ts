import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  hasChromium,
  playMoves,
  square,
  useChromium,
} from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { site } from './site.ts';

const after = (moves, start) => Game.fromTranscript(moves, start);
/** Black must pass after the eighth move. */
const WITH_PASS = 'd3c3b3b2f5a3a1c1e3';

describe.skipIf(!hasChromium())('<flipline-board>', () => {
  const browser = useChromium();
  const visit = async (body) => browser.visit((await site(body)).url);

  test('fifty of them fetch at most 25 kB, gzipped, even for whole PGN games', async () => {
    const { url, cdn } = await site(
      `<flipline-board moves='[Black "A"] f5 {A comment} d6'></flipline-board>`.repeat(50),
    );
    const page = await browser.visit(url);
    await button(page, 'Previous move').nth(49).click();
    expect(await page.locator('[aria-label="d6, white, last move"]').count()).toBe(49);
    const sizes = cdn.requests.map((path) => gzipSync(readFileSync(join(ROOT, path))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(25_000);
  });

  test('it steps over a pass, by button and by key, and tells of each step', async () => {
    const page = await visit(`<flipline-board at="7" moves="${WITH_PASS}"></flipline-board>`);
    await button(page, 'Next move').click();
    expect(await page.getByRole('status').textContent()).toContain('Black has no move and passes');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowLeft', 'Home', 'End']) {
      await page.keyboard.press(key);
    }
    const steps = [8, 9, 8, 7, 0, 9].map((count) => WITH_PASS.slice(0, 2 * count));
    expect(await page.evaluate(() => window.events)).toMatchObject(
      steps.map((moves) => ({ move: moves.slice(-2) || null, position: after(moves).position })),
    );
  });

  test('a whole PGN game shows its comments as text, and a variation can be entered and left', async () => {
    const page = await visit(`<flipline-board moves='[Black "A"]
      1. f5 {<img src=x> & more} d6 (1... f6 {Diagonal} 2. e6) 2. c3 *'></flipline-board>`);
    const notes = page.getByRole('group', { name: 'Moves' });
    await notes.waitFor();
    expect(await notes.textContent()).toContain(
      '1. f5 <img src=x> & more 2. d6 2. f6 Diagonal 3. e6',
    );
    await button(page, '3. e6').click();
    await playMoves(page, 'f4');
    await expectBoard(page, after('f5f6e6f4'));
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'End']) await page.keyboard.press(key);
    await expectBoard(page, after('f5d6c3'));
    expect(await notes.locator('[aria-current]').textContent()).toBe('3. c3');

    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  });

  test('on a large board, typing a square and Enter plays it', async () => {
    const page = await visit('<flipline-board size="20" lang="ja"></flipline-board>');
    await square(page, 'j10, 白').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.type('l11\n');
    expect(await page.evaluate(() => window.events)).toMatchObject([
      { position: after('l11', 20).position },
    ]);
  });

  test('a bad attribute is told in its place, until it is mended', async () => {
    const cases = {
      'moves="f5f5"': /^The moves attribute: .*move 2.*f5/,
      'moves="f5 {open"': /^The moves attribute: .*no closing/,
      'moves=\'[Black "A"] f5 d6 (a1)\'': /^The moves attribute: .*a1/,
      'position="XO"': /^The position attribute: .*squares/,
      'size="7"': /^The size attribute: give an even number from 4 to 26, not "7"$/,
      [`size="6" position="${new Game().position}"`]: /8×8, but size says 6$/,
      'moves="f5" at="2"': /^The at attribute: give a whole number from 0 to 1, not "2"$/,
    };
    const page = await visit(
      Object.keys(cases)
        .map((bad) => `<flipline-board ${bad}></flipline-board>`)
        .join(''),
    );
    await page
      .getByRole('alert')
      .nth(Object.keys(cases).length - 1)
      .waitFor();
    const messages = await page.getByRole('alert').allTextContents();
    expect(messages).toEqual(Object.values(cases).map((cause) => expect.stringMatching(cause)));
    expect(await page.getByRole('grid').count()).toBe(0);

    const first = page.locator('flipline-board').first();
    await first.evaluate((board) => board.setAttribute('moves', 'F5 D6'));
    await expectBoard(first, after('f5d6'));
    expect(await first.getByRole('alert').count()).toBe(0);
  });

  test('one made by a script takes its colours from the page', async () => {
    const page = await visit('');
    await page.evaluate(() => {
      const board = document.createElement('flipline-board');
      board.setAttribute('moves', 'f5');
      document.body.style.setProperty('--flipline-felt', 'rgb(1, 2, 3)');
      document.body.append(board);
    });
    await expectBoard(page, after('f5'));
    const cell = page.getByRole('gridcell').first();
    expect(await cell.evaluate((one) => getComputedStyle(one).backgroundColor)).toBe(
      'rgb(1, 2, 3)',
    );
  });

  test('one that is moved into a frame keeps its style, and can be played', async () => {
    const page = await visit('<flipline-board moves="f5"></flipline-board><iframe></iframe>');
    const width = (board) => board.shadowRoot.querySelector('[role=grid]').offsetWidth;
    await page
      .locator('iframe')
      .evaluate(({ style }) => Object.assign(style, { width: '40rem', height: '40rem' }));
    const before = await page.locator('flipline-board').evaluate(width);
    await page.locator('iframe').evaluate(({ contentDocument }) => {
      contentDocument.body.append(document.querySelector('flipline-board'));
    });
    const frame = page.frameLocator('iframe');
    expect(await frame.locator('flipline-board').evaluate(width)).toBe(before);
    await frame.getByLabel('d6, empty').click();
    await frame.getByLabel('d6, white').waitFor();
  });

  test('the widget tells a legal square from an illegal one, and speaks its marks', async () => {
    const { url } = await site('<div id="own"></div>');
    const page = await browser.visit(url);
    await page.evaluate(async () => {
      const { BoardWidget, Game } = await window.load('flipline.js');
      new BoardWidget(document.querySelector('#own')).show({
        position: new Game(4).position,
        legal: ['b1'],
        marks: { a1: { tint: true, spoken: 'corner' } },
        onSelect: (name) => window.events.push(`chose ${name}`),
        onIllegal: (name) => window.events.push(`tried ${name}`),
      });
    });
    await square(page, 'a1, empty, corner').click({ force: true });
    await playMoves(page, 'b1');
    expect(await page.evaluate(() => window.events)).toEqual(['tried a1', 'chose b1']);
  });
});
