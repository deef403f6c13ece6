import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mostTimeForMove, timeForMove } from '../../src/player/clock.ts';
import { balancedOpening, createPlayer, ratingOfLevel } from '../../src/player/index.ts';
import { balancedOpenings } from '../../src/player/openings.ts';
import { canonicalPosition, Game } from '../../src/rules/index.ts';
import { BLACK_STUCK } from '../support/games.ts';
import { scriptedBook, scriptedEngine } from '../support/scripted.ts';

const FIRST_MOVES = { d3: 0, c4: -1, f5: -5, e6: -60 };
const firstMoveEngine = () => scriptedEngine((move) => FIRST_MOVES[move]);

async function choices(options, count = 400, game = new Game()) {
  const player = await createPlayer({ engine: firstMoveEngine(), seed: 1, ...options });
  const moves = [];
  while (moves.length < count) moves.push((await player.chooseMove(game)).move);
  return moves;
}

describe('levels', () => {
  test('up to 8 are ratings, which use neither engine nor book', async () => {
    const engine = firstMoveEngine();
    const book = scriptedBook({ '': { f5: 0 } });
    const game = Game.fromTranscript('f5d6c3d3c4');
    expect([1, 8, 9].map(ratingOfLevel)).toEqual([800, 2200, undefined]);
    expect(await choices({ engine, level: 3 }, 30, game)).toEqual(
      await choices({ engine: undefined, rating: 1200 }, 30, game),
    );
    expect(new Set(await choices({ engine, book, level: 8 }, 40)).size).toBe(4);
    expect(engine.calls).toEqual([]);
    expect(new Set(await choices({ level: 9 }, 10))).toEqual(new Set(['d3']));
  });

  test('a depth turns the errors off', async () => {
    expect(new Set(await choices({ level: 1, depth: 1 }))).toEqual(new Set(['d3']));
  });

  test('a seed repeats the choices, and another changes them', async () => {
    expect(await choices({ level: 1 }, 40)).toEqual(await choices({ level: 1 }, 40));
    expect(await choices({ level: 1 }, 40)).not.toEqual(await choices({ level: 1, seed: 2 }, 40));
  });

  test.each([
    { level: 0 },
    { level: 31 },
    { level: 2.5 },
    { rating: 799 },
    { rating: 2201 },
    { bookLoss: -1 },
    { seed: 0.5 },
  ])('refuses %o', async (options) => {
    await expect(createPlayer({ engine: scriptedEngine(), ...options })).rejects.toMatchObject({
      code: 'bad-option',
    });
  });
});

test.each([
  ['settings', () => createPlayer()],
  ['settings.engine', () => createPlayer({ engine: 5 })],
  ['settings.engine', () => createPlayer({ level: 9 })],
  ['settings.engine', async () => (await createPlayer({ rating: 900 })).analyze(new Game())],
  ['settings.book', () => createPlayer({ engine: scriptedEngine(), book: 'book.bin' })],
  ['position', (player) => player.chooseMove(8)],
  ['options', (player) => player.analyze(new Game(), 3)],
  ['options.clock', (player) => player.chooseMove(new Game(), { clock: '60' })],
  ['engine', () => balancedOpening()],
])('a wrong type of %s is refused by name', async (name, call) => {
  await expect(call(await createPlayer({ engine: scriptedEngine() }))).rejects.toMatchObject({
    code: 'bad-argument',
    message: expect.stringMatching(`^${name} must be`),
  });
});

describe('a rating', () => {
  const MIDGAME = 'f5f6c4f4g4c5f7d3c2e3d6e6d2c7b8g6e7e8d7b3b5b4';

  test.each([4, 6, 8, 12])('plays a whole game on a board of %i', async (size) => {
    const player = await createPlayer({ rating: 1500, seed: 1 });
    const game = new Game(size);
    while (!game.isOver) {
      const { move, score } = await player.chooseMove(game);
      expect(game.legalMoves()).toContain(move);
      expect(Math.abs(score)).toBeLessThan(Infinity);
      game.play(move);
    }
  });

  test('takes longer over a hard move than a forced one, and never longer than its clock', async () => {
    const player = await createPlayer({ rating: 1200, seed: 1 });
    const hard = Game.fromTranscript(MIDGAME);
    const forced = await player.chooseMove(BLACK_STUCK);
    expect((await player.chooseMove(hard)).pause).toBeGreaterThan(2 * forced.pause);
    expect((await player.chooseMove(hard, { clock: 1 })).pause).toBeLessThan(0.1);
  });

  test('gives analysed moves chances that make 1, however hard the search', async () => {
    const player = await createPlayer({ engine: scriptedEngine(), rating: 1200 });
    const chances = async (options) =>
      (await player.analyze(Game.fromTranscript(MIDGAME), options)).moves.map((m) => m.chance);
    expect((await chances()).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(await chances({ depth: 2 })).toEqual(await chances());
    expect(await chances({ rating: 2000 })).not.toEqual(await chances());
  });
});

describe('chooseMove', () => {
  test('scores a forced move at its own level, up to 12, in a tenth of the time', async () => {
    const engine = scriptedEngine();
    for (const limits of [{ level: 10 }, { level: 30 }, { time: 5 }]) {
      await choices({ engine, ...limits }, 1, new Game(BLACK_STUCK));
    }
    expect(engine.calls).toMatchObject([{ level: 10 }, { level: 12 }, { level: 12, time: 0.5 }]);
  });

  test('spends an increment as well as its share of the clock', async () => {
    const engine = scriptedEngine();
    const player = await createPlayer({ engine });
    for (const increment of [0, 3]) await player.chooseMove(new Game(), { clock: 60, increment });
    expect(engine.calls[1].usualTime - engine.calls[0].usualTime).toBeCloseTo(3);
  });

  test('paces itself on a clock or a time alone, but does not cut a level short', async () => {
    const engine = scriptedEngine();
    const player = await createPlayer({ engine });
    for (const limits of [{ clock: 60 }, { time: 2 }, { time: 2, level: 20 }]) {
      await player.chooseMove(new Game(), limits);
    }
    const share = timeForMove(60, 60);
    expect(engine.calls.map(({ usualTime, time }) => [usualTime, time])).toEqual([
      [share, 4 * share],
      [2, 2],
      [undefined, 2],
    ]);
  });

  test('never spends an increment before it has come, on any board', () => {
    const seconds = fc.double({ min: 0.1, max: 600, noNaN: true });
    const property = fc.property(
      seconds,
      seconds,
      fc.constantFrom(6, 8, 10),
      (clock, increment, size) => {
        let left = clock;
        for (let empties = size ** 2 - 4; empties > 0; empties -= 2) {
          left -= mostTimeForMove(left, timeForMove(left, empties, { size, increment }));
          expect(left).toBeGreaterThan(0);
          left += increment;
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test('passes when it must, and leaves the game alone', async () => {
    const game = new Game(BLACK_STUCK);
    expect(await choices({ engine: scriptedEngine() }, 1, game)).toEqual(['pass']);
    expect(game.history).toEqual([]);
  });

  test('rejects when the game is over, or the signal is aborted', async () => {
    const player = await createPlayer({ engine: scriptedEngine() });
    await expect(player.chooseMove(`${'X'.repeat(64)} O`)).rejects.toThrow('already over');
    const signal = AbortSignal.abort(new Error('stopped'));
    await expect(player.chooseMove(new Game(), { signal })).rejects.toThrow('stopped');
  });

  test("a time alone caps the player's limits", async () => {
    const engine = scriptedEngine();
    const player = await createPlayer({ engine, level: 12, time: 5 });
    await player.chooseMove(new Game(), { time: 0.3 });
    await player.analyze(new Game(), { time: 9 });
    expect(engine.calls).toMatchObject([
      { level: 12, time: 0.3 },
      { level: 12, time: 5 },
    ]);
  });

  test('chooses for the game as it was when asked', async () => {
    const choose = async (meanwhile) => {
      const player = await createPlayer({ engine: scriptedEngine(), level: 2, seed: 3 });
      const game = Game.fromTranscript('f5d6c3d3c4f4f6f3e6e7');
      const choice = player.chooseMove(game);
      meanwhile(game);
      return (await choice).move;
    };
    expect(await choose((game) => game.undo())).toBe(await choose(() => {}));
  });

  test('refuses an empty `only`, also where the book knows every move', async () => {
    const book = { moves: () => [{ move: 'f5', score: 0, kind: 'book', depth: 9, pv: ['f5'] }] };
    const player = await createPlayer({ engine: scriptedEngine(), book });
    await expect(player.analyze(new Game(), { only: [] })).rejects.toThrow('at least one move');
  });

  test("a call's depth replaces the player's limits", async () => {
    const engine = scriptedEngine();
    const player = await createPlayer({ engine, level: 20, time: 5 });
    await player.chooseMove(new Game(), { depth: 3 });
    expect(engine.calls).toMatchObject([{ depth: 3, level: undefined, time: undefined }]);
  });

  test('keeps the table only along one timed game', async () => {
    const engine = scriptedEngine();
    const player = await createPlayer({ engine, time: 1 });
    for (const moves of ['', 'f5d6', 'f5']) await player.chooseMove(Game.fromTranscript(moves));
    await player.chooseMove(Game.fromTranscript('f5d6c3'), { level: 12 });
    expect(engine.calls.map((call) => call.keepTable)).toEqual([false, true, false, false]);
  });

  test('keeps more of a clock for later on a large board, which is solved later', () => {
    expect(timeForMove(60, 50, { size: 10 })).toBeLessThan(timeForMove(60, 50));
  });

  test('never runs out of a clock', () => {
    fc.assert(
      fc.property(fc.double({ min: 0.1, max: 7200, noNaN: true }), (clock) => {
        let left = clock;
        for (let empties = 60; empties > 18; empties -= 2) left -= timeForMove(left, empties);
        expect(left).toBeGreaterThan(0);
        expect(left).toBeLessThan(clock / 3);
      }),
      { seed: 1 },
    );
  });
});

describe('with a book', () => {
  test('gives its moves a margin, which is narrower for a deeper search', async () => {
    const marginAt = async (depth) => {
      const book = scriptedBook({ '': { f5: 0 } }, { depth });
      const player = await createPlayer({ engine: scriptedEngine(), book });
      return (await player.chooseMove(new Game())).margin;
    };
    expect(await marginAt(4)).toBeGreaterThan(await marginAt(60));
    expect(await marginAt(60)).toBeGreaterThan(0);
  });

  test('plays without it until it arrives, or if it never does', async () => {
    let arrive;
    const book = new Promise((resolve) => {
      arrive = resolve;
    });
    const player = await createPlayer({ engine: firstMoveEngine(), book });
    expect(await player.chooseMove(new Game())).toMatchObject({ move: 'd3', kind: 'search' });
    arrive(scriptedBook({ '': { f5: 0 } }));
    await book;
    expect(await player.chooseMove(new Game())).toMatchObject({ move: 'f5', kind: 'book' });
    expect(await choices({ book }, 1)).toEqual(['f5']);
    expect(await choices({ book: Promise.reject(new Error('offline')) }, 1)).toEqual(['d3']);
  });

  test('scores the other moves by search, and one of those can be best', async () => {
    const engine = firstMoveEngine();
    const player = await createPlayer({ engine, book: scriptedBook({ '': { f5: -0.5, e6: -2 } }) });
    const { moves } = await player.analyze(new Game(), { moves: 3 });
    expect(moves.map(({ move, kind }) => `${move} ${kind}`)).toEqual([
      'd3 search',
      'f5 book',
      'c4 search',
    ]);
    expect(engine.calls[0].only).toEqual(['d3', 'c4']);
  });

  test('varies its play, within one allowance for the whole game', async () => {
    const book = scriptedBook({ '': { d3: 0, f5: -2, e6: -3 }, f5d6: { c3: 0, c5: -1 } });
    expect(new Set(await choices({ book }))).toEqual(new Set(['d3', 'f5']));
    expect(new Set(await choices({ book, bookLoss: 0 }))).toEqual(new Set(['d3']));
    const spent = Game.fromTranscript('f5d6');
    expect(new Set(await choices({ book }, 50, spent))).toEqual(new Set(['c3']));
  });

  test("searches where the book's line ends in a shallower search than its own", async () => {
    const book = scriptedBook({ '': { e6: 0 } }, { depth: 12, lineEnds: true });
    expect(await choices({ book, level: 12 }, 1)).toEqual(['e6']);
    expect(await choices({ book, level: 13 }, 1)).toEqual(['d3']);
  });
});

test('balanced openings are level, and differ even under symmetry', async () => {
  const scoreOf = (game) => game.discs.black - game.discs.white;
  const engine = { analyze: async (game) => ({ moves: [{ score: scoreOf(game) }] }) };
  const positions = new Set();
  const openings = balancedOpenings(engine, { seed: 1 });
  for (let i = 0; i < 200; i++) {
    const game = Game.fromTranscript((await openings.next()).value.join(''));
    expect(game.empties).toBe(52);
    expect(Math.abs(scoreOf(game))).toBeLessThanOrEqual(2);
    positions.add(canonicalPosition(game.position).position);
  }
  expect(positions.size).toBe(200);
});

test('openings for a small board never run out', async () => {
  const openings = balancedOpenings(scriptedEngine(), { seed: 1, size: 4 });
  for (let i = 0; i < 300; i++) {
    expect(Game.fromTranscript((await openings.next()).value.join(''), 4).isOver).toBe(false);
  }
});
