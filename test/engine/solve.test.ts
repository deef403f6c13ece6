import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/index.node.ts';
import { finalScore, Game } from '../../src/rules/index.ts';
import { BLACK_STUCK } from '../support/games.ts';
import { minimax, randomEndgame, scoreOfLine } from '../support/positions.ts';

/** Plain alpha-beta over `Board`, fewest replies first: for endings too deep to try everything. */
function alphaBeta(game, alpha, beta) {
  const moves = game.legalMoves();
  if (moves.length === 0) return finalScore(game.board, game.turn);
  const after = (move, look) => {
    game.play(move);
    const seen = look();
    game.undo();
    return seen;
  };
  const replies = (move) => (game.empties > 5 ? after(move, () => game.legalMoves().length) : 0);
  let best = alpha;
  for (const [, move] of moves.map((move) => [replies(move), move]).sort((a, b) => a[0] - b[0])) {
    best = Math.max(best, 0 - after(move, () => alphaBeta(game, -beta, -best)));
    if (best >= beta) break;
  }
  return best + 0;
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const SHALLOW = seeds(90).map((seed) => randomEndgame(seed, 1 + (seed % 8)));
const DEEPER = [10, 11, 12, 13, 14].map((empties) => randomEndgame(empties, empties));
const KNOWN = [
  ...SHALLOW.map((game) => [game.position, minimax(game)]),
  ...DEEPER.map((game) => [game.position, alphaBeta(game, -65, 65)]),
  // Ties at the edge of the window, and results at both ends of the range.
  ['--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X', 32],
  [`${'X'.repeat(61)}O-- X`, 64],
  [`${'X'.repeat(61)}O-- O`, -64],
  [BLACK_STUCK, minimax(new Game(BLACK_STUCK))],
];

const single = await createEngine({ threads: 1, hash: 4 });
afterAll(() => single.close());

describe.each([{ threads: 1 }, { threads: 2 }, { threads: 8 }, { shared: false }])(
  '%o',
  (options) => {
    test('solves as plain searches do, with a line that reaches the score', async () => {
      const engine = await createEngine({ ...options, hash: 4 });
      for (const [position, score] of KNOWN) {
        const solution = await engine.solve(position);
        expect(solution).toMatchObject({ position, score, move: solution.pv[0] });
        expect(scoreOfLine(position, solution.pv)).toBe(score);
      }
      await engine.close();
    });

    test('agrees with one thread where work is shared, whatever the table holds', async () => {
      const engine = await createEngine({ ...options, hash: 1 });
      for (const seed of seeds(12)) {
        const { position } = randomEndgame(seed, 16 + (seed % 3));
        await engine.analyze(position, { depth: 9, keepTable: true });
        const { score, pv } = await engine.solve(position, { keepTable: true });
        expect(score).toBe((await single.solve(position)).score);
        expect(scoreOfLine(position, pv)).toBe(score);
      }
      await engine.close();
    });
  },
);

test('an answer does not depend on earlier solves, down to its node count', async () => {
  const game = randomEndgame(1, 19);
  const { seconds: _, ...first } = await single.solve(game);
  await single.solve(randomEndgame(2, 18));
  expect(await single.solve(game)).toMatchObject(first);
});

test.each([
  [`${'X'.repeat(40)}${'O'.repeat(24)} O`, -16],
  [`${'X'.repeat(10)}${'-'.repeat(54)} X`, 64],
])('a finished game has a score and no move', async (position, score) => {
  expect(await single.solve(position)).toMatchObject({ move: null, score, pv: [], nodes: 0 });
  expect((await single.analyze(position)).moves).toEqual([]);
});

test('perft counts the known numbers of leaves', async () => {
  const counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
  expect(await Promise.all(counts.map((_, depth) => single.perft(depth)))).toEqual(counts);
});
