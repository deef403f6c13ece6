import { describe, expect, test } from 'vitest';
import { Attempt } from '../../src/elements/puzzle/attempt.ts';
import { Game } from '../../src/index.ts';
import { createRandom, drawOne } from '../../src/rules/random.ts';
import { button, cellsOf, hasChromium, playMoves, see, useChromium } from '../support/browser.ts';
import { site } from './site.ts';

/** Plain minimax, for the side to move. */
function scoreOf(game) {
  if (game.isOver) return game.turn === 1 ? game.result.score : -game.result.score;
  return Math.max(...game.legalMoves().map((move) => scoreAfter(game, move)));
}

function scoreAfter(game, move) {
  game.play(move);
  const value = -scoreOf(game);
  game.undo();
  return value;
}

function* endings(empties) {
  for (const random = createRandom(1); ; ) {
    const game = new Game();
    while (!game.isOver && (game.empties > empties || game.mustPass)) {
      game.play(drawOne(game.legalMoves(), random));
    }
    if (!game.isOver) yield new Game(game.position);
  }
}

test('a move is right just when it keeps the goal, and the defence is perfect', async () => {
  const signs = new Set();
  for (const start of endings(6)) {
    const goal = Math.min(scoreOf(start), 1);
    const attempt = await Attempt.begin(start.position);
    for (const { game } = attempt; !attempt.isSolved; ) {
      const value = scoreOf(game);
      if (!attempt.isSolversTurn) {
        await attempt.defend();
        expect(Math.abs(scoreOf(game))).toBe(Math.abs(value));
        continue;
      }
      for (const move of game.legalMoves()) {
        const isRight = scoreAfter(game, move) >= goal;
        expect((await attempt.try(move)).isRight).toBe(isRight);
        if (isRight) break;
      }
    }
    if (signs.add(Math.sign(goal) || 0).size === 3) break;
  }
});

describe.skipIf(!hasChromium())('<flipline-puzzle>', () => {
  const browser = useChromium();

  test('it sets the task, refuses a wrong move, defends, and says when it is solved', async () => {
    let game;
    const losing = () => game.legalMoves().find((move) => scoreAfter(game, move) < 0);
    for (game of endings(5)) if (scoreOf(game) > 0 && losing()) break;
    const { url, cdn } = await site(
      `<flipline-puzzle position="${game.position}"></flipline-puzzle>`,
    );
    const page = await browser.visit(url);
    await see(page, `${game.turn === 1 ? 'Black' : 'White'} to play and win`);
    await playMoves(page, losing());
    await see(page, `${losing()} is wrong: it loses by ${-scoreAfter(game, losing())}`);
    expect(await cellsOf(page)).toBe(game.position.slice(0, 64));

    const ready = page.locator('[aria-label*="legal"], .verdict:text("Solved!")').first();
    while (!(await ready.textContent()).includes('Solved')) {
      await button(page, 'Show the move').click();
      await playMoves(page, (await page.getByText(/^Play ..\.$/).textContent()).slice(5, 7));
      await see(page, /is right|Solved/);
    }
    const events = await page.evaluate(() => window.events);
    const solved = events.pop();
    expect(solved).toMatchObject({ type: 'solved', position: game.position, mistakes: 1 });
    const end = Game.fromTranscript(solved.moves, game.position);
    expect(end.result.winner).toBe(game.turn);
    expect(events.map(({ move }) => move)).toEqual(end.history.map(({ move }) => move));
    expect(cdn.requests.filter((path) => /\.(bin|wasm)$/.test(path))).toEqual([]);

    await button(page, 'Start again').click();
    await expect.poll(() => cellsOf(page)).toBe(game.position.slice(0, 64));

    await page.evaluate((position) => {
      document.querySelector('flipline-puzzle').position = position;
    }, Game.fromTranscript('d3c3b3b2b1').position);
    await see(page, 'White to play: find the best move');
    await button(page, 'Show the move').click();
    await playMoves(page, (await page.getByText(/^Play ..\.$/).textContent()).slice(5, 7));
    await see(page, 'Solved!');
  });

  test('every attribute is a property, even one that is set before the script has come', async () => {
    const early = `<script nonce="test">
      Object.assign(document.querySelector('flipline-board'), { moves: 'f5d6', at: 1 });
    </script>`;
    const page = await browser.visit((await site(`<flipline-board></flipline-board>${early}`)).url);
    await expect.poll(() => cellsOf(page)).toBe(Game.fromTranscript('f5').position.slice(0, 64));
    const seen = await page.evaluate(() => {
      const board = document.querySelector('flipline-board');
      const at = board.at;
      board.at = null;
      const unreflected = ['board', 'game', 'puzzle'].flatMap((name) => {
        const element = document.createElement(`flipline-${name}`);
        return element.constructor.observedAttributes.filter((key) => element[key] !== null);
      });
      return { at, html: board.outerHTML, unreflected };
    });
    const html = '<flipline-board moves="f5d6"></flipline-board>';
    expect(seen).toEqual({ at: 1, html, unreflected: [] });
  });
});
