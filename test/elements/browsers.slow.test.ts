import { describe, expect, test } from 'vitest';
import { Game } from '../../src/index.ts';
import { installedBrowsers, useBrowser } from '../support/browsers/index.ts';
import { minimax, randomEndgame } from '../support/positions.ts';
import { ISOLATED, site } from './site.ts';

const ENDGAME = randomEndgame(1, 7);
const engineFiles = ({ requests }) => requests.filter((path) => /\.wasm|weights/.test(path)).sort();

describe.each(installedBrowsers())('from another origin, in %s', (name) => {
  const open = useBrowser(name);

  test('a board steps with no engine, and two games then share one', async () => {
    const { url, cdn } = await site(`
      <flipline-board id="board" moves="f5 d6 {Perpendicular} (f6 e6) c3"></flipline-board>
      <flipline-game id="first" level="1"></flipline-game>
      <flipline-game id="second" level="9" moves="f5d6"></flipline-game>`);
    const page = await open(url);
    const board = page.within('#board');
    await board.see('Perpendicular');
    await board.click('Previous move');
    await page.press('ArrowDown');
    await board.expectBoard(Game.fromTranscript('f5f6'));
    expect(engineFiles(cdn)).toEqual([]);

    await page.within('#first').playMoves('f5');
    await page.within('#second').playMoves('c3');
    await page.until(() => window.events.length === 6);
    const events = await page.evaluate(() => window.events);
    for (const [id, given] of [
      ['first', ''],
      ['second', 'f5d6'],
    ]) {
      const moves = events.filter((event) => event.id === id).map(({ move }) => move);
      await page.within(`#${id}`).expectBoard(Game.fromTranscript(given + moves.join('')));
    }
    expect(engineFiles(cdn)).toEqual(['/assets/weights.bin', '/dist/kernel/kernel.wasm']);
  });

  test('on an isolated page, a game and the library use whatever threads the browser has', async () => {
    const { url } = await site('<flipline-game color="white"></flipline-game>', ISOLATED);
    const page = await open(url);
    await page.see('Black played');
    const found = await page.evaluate(async (position) => {
      const { createEngine, Game } = await window.load('flipline.js');
      const engine = await createEngine({ threads: 2, hash: 1 });
      const { score } = await engine.solve(new Game(position));
      await engine.close();
      return { score, threads: engine.threads, shares: 'SharedArrayBuffer' in window };
    }, ENDGAME.position);
    expect(found).toMatchObject({ score: minimax(ENDGAME), threads: found.shares ? 2 : 1 });
    if (name !== 'WebKit') expect(found.shares).toBe(true);
  });
});
