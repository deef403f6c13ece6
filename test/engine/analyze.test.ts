import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/index.node.ts';
import { Pace } from '../../src/engine/worker/pace.ts';
import { Game } from '../../src/rules/index.ts';
import { BLACK_STUCK } from '../support/games.ts';
import { minimax, randomEndgame, scoreOfLine } from '../support/positions.ts';

const engine = await createEngine({ threads: 1, hash: 4 });
afterAll(() => engine.close());
const MIDGAME = randomEndgame(1, 40).position;

test('every move gets a score, a depth and a legal line, best first', async () => {
  const { moves } = await engine.analyze(MIDGAME, { depth: 6 });
  expect(moves.map(({ move }) => move).sort()).toEqual(new Game(MIDGAME).legalMoves().sort());
  expect(moves).toEqual(moves.toSorted((a, b) => b.score - a.score));
  for (const { move, kind, depth, pv } of moves) {
    expect([kind, depth, pv[0]]).toEqual(['search', 6, move]);
    expect(Game.fromTranscript(pv.join(' '), MIDGAME).history).toHaveLength(pv.length);
  }
});

test('the best few moves have the scores that they have among all', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = randomEndgame(seed, seed % 2 ? 35 : 13);
    const limits = { depth: 4, exactEmpties: 13 };
    const scores = async (moves) =>
      (await engine.analyze(game, { ...limits, moves })).moves.map(({ score }) => score);
    const all = await scores('all');
    expect(await scores(1)).toEqual(all.slice(0, 1));
    expect(await scores(3)).toEqual(all.slice(0, 3));
  }
});

test('`within` keeps just the moves that are that close to the best', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = randomEndgame(seed, seed % 2 ? 35 : 13);
    const limits = { depth: 4, exactEmpties: 13 };
    const within = seed >> 1;
    const scores = ({ moves }) => Object.fromEntries(moves.map(({ move, score }) => [move, score]));
    const all = await engine.analyze(game, limits);
    const close = all.moves.filter(({ score }) => all.moves[0].score - score <= within);
    expect(scores(await engine.analyze(game, { ...limits, within }))).toEqual(
      scores({ moves: close }),
    );
  }
});

test('an estimate has a margin, which narrows with depth, and a proof has none', async () => {
  const marginAt = async (depth) =>
    (await engine.analyze(randomEndgame(3, 14), { depth, moves: 1 })).moves[0].margin;
  expect(await marginAt(1)).toBeGreaterThan(await marginAt(9));
  expect(await marginAt(9)).toBeGreaterThan(0);
  expect(await marginAt(14)).toBe(0);
});

test('exact scores of all moves are those of minimax, with lines to the end', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = randomEndgame(seed, 7);
    for (const { move, score, kind, pv } of (await engine.analyze(game)).moves) {
      game.play(move);
      expect([score, kind]).toEqual([0 - minimax(game), 'exact']);
      game.undo();
      expect(scoreOfLine(game.position, pv)).toBe(score);
    }
  }
});

test.each([
  [{ depth: 4 }, 12, 'search', 4],
  [{ depth: 12 }, 12, 'exact', 12],
  [{ depth: 4, exactEmpties: 12 }, 12, 'exact', 12],
  [{ depth: 4, level: 10 }, 12, 'exact', 12],
  [{ depth: 4, level: 10 }, 30, 'search', 4],
  [{ level: 2 }, 12, 'search', 2],
  [{ level: 10 }, 19, 'search', 19],
  [{ time: 100 }, 16, 'exact', 16],
])('%o with %i empties is %s at depth %i', async (limits, empties, kind, depth) => {
  const { moves } = await engine.analyze(randomEndgame(3, empties), { ...limits, moves: 1 });
  expect(moves).toMatchObject([{ kind, depth }]);
});

test('a usual time ends a search long before its limit', async () => {
  const { moves } = await engine.analyze(MIDGAME, { time: 3600, usualTime: 0, moves: 1 });
  expect(moves[0].depth).toBe(1);
});

function shareAfter(bests, nodesOnOthers, reach = { prunes: true }) {
  const pace = new Pace({ usualTime: 1, time: 10 }, reach);
  return bests.map((best) => pace.lastStartAfter({ best, nodesOnBest: 1000, nodesOnOthers })).pop();
}

test('a search that prunes nothing gives every choice the same time', () => {
  const plain = { prunes: false };
  expect(shareAfter([1, 1, 1], 0, plain)).toBe(shareAfter([1, 1, 2], 1000, plain));
});

test('a choice gets more time if its rivals took more nodes, or if its best move is new', () => {
  expect(shareAfter([1, 1, 1], 1000)).toBeGreaterThan(1);
  expect(shareAfter([1, 1, 1], 50)).toBeLessThan(0.5);
  expect(shareAfter([1, 1, 2], 300)).toBeGreaterThan(shareAfter([2, 2, 2], 300));
  expect(shareAfter([1, 1, 1], 0)).toBeGreaterThan(0);
});

test('a search that has found a wipe-out looks for nothing better', async () => {
  const lost = '------XX-----OXX-----XXX---OOXXX---OOXXX--OOOXXX----OXXX--XXXXXX O';
  const { moves, nodes } = await engine.analyze(lost, { depth: 13 });
  expect(moves[0].score).toBe(-64);
  expect(nodes).toBeLessThan((await engine.analyze(MIDGAME, { depth: 13, moves: 1 })).nodes);
});

test('a time limit ends a search that would not end, with an answer', async () => {
  for (const time of [1e-9, 0.05]) {
    const { moves } = await engine.analyze(MIDGAME, { time });
    expect(moves).toHaveLength(new Game(MIDGAME).legalMoves().length);
  }
});

test('a side that must pass has the pass alone', async () => {
  const { moves } = await engine.analyze(BLACK_STUCK, { only: ['pass'] });
  expect(moves).toMatchObject([{ move: 'pass', score: minimax(new Game(BLACK_STUCK)) }]);
});

test('`only` limits the moves', async () => {
  const { moves } = await engine.analyze(new Game(), { depth: 3, only: ['F5'] });
  expect(moves).toMatchObject([{ move: 'f5' }]);
});

test.each([
  ['XO', {}, 'bad-position'],
  [undefined, {}, 'bad-option'],
  [MIDGAME, { depth: 0 }, 'bad-option'],
  [MIDGAME, { level: 31 }, 'bad-option'],
  [MIDGAME, { time: Number.NaN }, 'bad-option'],
  [MIDGAME, { usualTime: 1 }, 'bad-option'],
  [MIDGAME, { moves: 0 }, 'bad-option'],
  [MIDGAME, { within: -1 }, 'bad-option'],
  [MIDGAME, null, 'bad-argument'],
  [MIDGAME, { only: 'f5' }, 'bad-argument'],
  [MIDGAME, { signal: 5 }, 'bad-argument'],
  [new Game(), { only: ['a1'] }, 'illegal-move'],
])('bad request %# is refused with a typed error', async (position, options, code) => {
  await expect(engine.analyze(position, options)).rejects.toMatchObject({ code });
});
