import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import {
  button,
  expectBoard,
  hasChromium,
  PATIENCE,
  playMoves,
  see,
  useChromium,
} from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { site } from './site.ts';

const eventsOf = (page) => page.evaluate(() => window.events);

describe.skipIf(!hasChromium())('<flipline-game>', () => {
  const browser = useChromium();
  const visit = async (body) => browser.visit((await site(body)).url);

  test('it passes for a side with no move, and tells how the game ended', async () => {
    const start = `XO------${'-'.repeat(48)}XO------ X`;
    const page = await visit(`<flipline-game position="${start}"></flipline-game>`);
    await playMoves(page, 'c1c8');
    await see(page, 'Black wins by 64');
    const game = new Game(start);
    const moves = ['c1', 'pass', 'c8'].map((move) => {
      game.play(move);
      return { type: 'move', move, position: game.position };
    });
    const end = { type: 'end', winner: 'black', score: 64, moves: 'c1c8', position: game.position };
    expect(await eventsOf(page)).toMatchObject([...moves, end]);

    await button(page, 'Undo').click();
    await expectBoard(page, Game.fromTranscript('c1', start));
    await button(page, 'New game').click();
    await expectBoard(page, new Game(start));
  });

  test('a download shows its progress, and after a failure the game goes on, with no book', async () => {
    const { url, cdn } = await site('<flipline-game level="9"></flipline-game>');
    const weights = readFileSync(join(ROOT, 'assets/weights.bin'));
    let cutOff;
    cdn.intercept = (request, response) => {
      if (request.url.endsWith('/book.bin')) return true;
      if (cutOff || !request.url.endsWith('/weights.bin')) return false;
      response.writeHead(200, { 'Content-Length': weights.length });
      response.write(weights.subarray(0, weights.length / 2));
      cutOff = () => response.destroy();
      return true;
    };
    const page = await browser.visit(url);
    await playMoves(page, 'f5');
    const progress = page.getByRole('progressbar', { name: 'Loading the engine' });
    await expect.poll(() => progress.evaluate((bar) => bar.value), PATIENCE).toBeCloseTo(0.5);
    cutOff();
    expect(await page.getByRole('alert').textContent()).toMatch(/cannot load http.*weights\.bin/);
    await expectBoard(page, Game.fromTranscript('f5'));

    await button(page, 'Try again').click();
    await see(page, 'White played');
    expect(await page.getByRole('alert').or(progress).count()).toBe(0);
  });

  test('a rated opponent needs no engine or book, and each failure to load is tried again', async () => {
    const { url, cdn } = await site('<flipline-game rating="900"></flipline-game>');
    const failing = (name) => (request, response) =>
      request.url.includes(name) && response.writeHead(503).end();
    cdn.intercept = failing('/play-');
    const page = await browser.visit(url);
    await page.getByRole('alert').waitFor();
    cdn.intercept = failing('/opponent-');
    await button(page, 'Try again').click();
    await playMoves(page, 'f5');
    await page.getByRole('alert').waitFor();
    // One refusal of a download needs no help from the visitor.
    cdn.intercept = (request, response) => {
      if (!failing('people.bin')(request, response)) return false;
      cdn.intercept = undefined;
      return true;
    };
    await button(page, 'Try again').click();
    await see(page, 'White played');
    const downloads = cdn.requests.filter((path) => /\.(bin|wasm)$/.test(path));
    expect(downloads).toEqual(['/assets/people.bin', '/assets/people.bin']);
  });

  test('no reply lands on a game that was taken back, and one that was moved still gets its own', async () => {
    const page = await visit('<flipline-game level="1"></flipline-game>');
    await page.getByLabel('f5, empty, legal').waitFor();
    await page.locator('flipline-game').evaluate((game) => {
      const click = (selector) => game.shadowRoot.querySelector(selector).click();
      click('[aria-label^=f5]');
      click('[aria-label^=f5]');
      click('[part=button]');
      click('[aria-label^=d3]');
      document.body.append(game);
    });
    await see(page, 'White played');
    const moves = (await eventsOf(page)).map(({ move }) => move);
    expect(moves).toEqual(['f5', 'd3', expect.stringMatching(/c3|c5|e3/)]);
    await expectBoard(page, Game.fromTranscript(moves.slice(1).join('')));
  });

  test('a bad level or colour is told in its place, and no engine loads', async () => {
    const { url, cdn } = await site(
      '<flipline-game level="31" color="White"></flipline-game><flipline-game color="red"></flipline-game>',
    );
    const page = await browser.visit(url);
    expect(await page.getByRole('alert').allTextContents()).toEqual([
      'The level attribute: give a whole number from 1 to 30, not "31"',
      'The color attribute: give black or white, not "red"',
    ]);
    expect(cdn.requests.join()).not.toContain('opponent');
  });

  test('the computer plays on small and large boards, without the files of 8×8', async () => {
    const sizes = [4, 6, 10, 26];
    const { url, cdn } = await site(
      sizes
        .map(
          (size) =>
            `<flipline-game id="n${size}" size="${size}" level="9" color="white"></flipline-game>`,
        )
        .join(''),
    );
    const page = await browser.visit(url);
    await expect.poll(() => eventsOf(page), PATIENCE).toHaveLength(sizes.length);
    for (const { id, move, position } of await eventsOf(page)) {
      expect(position).toBe(Game.fromTranscript(move, Number(id.slice(1))).position);
    }
    expect(cdn.requests.filter((path) => path.endsWith('.bin'))).toEqual([
      '/assets/weights-6x6.bin',
    ]);
  });
});
