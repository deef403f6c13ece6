import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine/index.node.js';
import {
  isMistake,
  judgeMove,
  makeReviewPage,
  reviewGame,
  winningChances,
} from '../../src/analysis/index.ts';
import { gradeMove } from '../../src/analysis/review/grade.ts';
import { graphOf } from '../../src/analysis/review/graph.ts';
import { toRecord } from '../../src/formats/index.ts';
import { finalScore, Game } from '../../src/rules/index.ts';
import { recordOf, TIGER, WHOLE_GAME } from '../formats/support.ts';
import { playChoices, WHITE_PASSES } from '../support/games.ts';

const engine = await createEngine({ threads: 1, hash: 16 });
afterAll(() => engine.close());

const review = (moves, options) => reviewGame(engine, recordOf(moves), options);
const forBlack = (color, score) => (color === 'black' ? score : 0 - score);

/** Perfect play, by trying everything. */
function minimax(game, move?) {
  if (move === undefined) {
    if (game.isOver) return finalScore(game.board, game.turn);
    return Math.max(...game.legalMoves().map((legal) => minimax(game, legal)));
  }
  game.play(move);
  const score = 0 - minimax(game);
  game.undo();
  return score;
}

describe('a whole game', async () => {
  const { moves, losses, final, opening } = await review(WHOLE_GAME, { level: 2 });

  test('lists each move but not the passes, and shows where those were', () => {
    expect(moves.map(({ move }) => move).join('')).toBe(WHOLE_GAME);
    expect(moves.map(({ number }) => number)).toEqual(moves.map((_, i) => i + 1));
    expect(moves[43]).toMatchObject({ color: 'black', afterPass: true });
    expect(moves[42]).toMatchObject({ color: 'black', afterPass: false });
    expect(opening.name.en).toBe('Lightning Bolt');
  });

  test('proves the last 20 empties at any level, and no estimate passes for a proof', () => {
    expect(moves.slice(40).every(({ kind }) => kind === 'exact')).toBe(true);
    expect(moves.slice(40).every(({ margin }) => margin === 0)).toBe(true);
    expect(moves.slice(0, 30).every(({ kind, margin }) => kind === 'search' && margin > 0)).toBe(
      true,
    );
  });

  test('blames a move only beyond its margin, and after a deeper look', () => {
    const estimates = moves.slice(0, 40);
    expect(estimates.filter(isMistake)).not.toEqual([]);
    for (const { loss, margin, depth } of estimates.filter(isMistake)) {
      expect([loss > margin, depth > 2]).toEqual([true, true]);
    }
  });

  test('exact scores chain from move to move, across passes, to the result', () => {
    const endgame = moves.slice(40);
    const after = endgame.map(({ color, score }) => forBlack(color, score));
    const before = endgame.map(({ color, bestScore }) => forBlack(color, bestScore));
    expect(after).toEqual([...before.slice(1), Game.fromTranscript(WHOLE_GAME).result.score]);
    const swing = losses.white.endgame.total - losses.black.endgame.total;
    expect(final).toEqual({ score: before[0] + swing, margin: 0, kind: 'exact', depth: 0 });
  });

  test('each loss is the gap to a best move, whose line is legal', () => {
    for (const { position, move, best, score, bestScore, loss, pv, kind } of moves) {
      expect(loss).toBeCloseTo(bestScore - score);
      expect([loss >= 0, loss === 0, pv[0]]).toEqual([true, best === move, best]);
      const end = Game.fromTranscript(pv.join(' '), position);
      if (kind === 'exact')
        expect(end.isOver && finalScore(end.board, new Game(position).turn)).toBe(bestScore);
    }
  });

  test.each(['black', 'white'])("sums %s's losses by phase", (color) => {
    const totals = (part) => {
      const own = part.filter((move) => move.color === color);
      const total = own.reduce((sum, { loss }) => sum + loss, 0);
      return {
        moves: own.length,
        total: expect.closeTo(total),
        mean: expect.closeTo(total / own.length, 1),
      };
    };
    expect(losses[color]).toEqual({
      ...totals(moves),
      exact: false,
      midgame: { ...totals(moves.slice(0, 40)), exact: false },
      endgame: { ...totals(moves.slice(40)), exact: true },
    });
  });

  test('other searches change neither a finished review nor the next', async () => {
    const before = structuredClone(moves);
    for (const { position } of moves.slice(0, 45))
      await engine.analyze(position, { depth: 3, keepTable: true });
    expect(moves).toEqual(before);
    expect((await review(WHOLE_GAME, { level: 2 })).moves).toEqual(before);
  });
});

test('exact scores are those of plain minimax, in games finished or not', async () => {
  const picks = fc.array(fc.nat(20), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(picks, fc.integer({ min: 55, max: 60 }), async (choices, length) => {
      const { position } = playChoices(new Game(), choices.slice(0, 53));
      const game = playChoices(new Game(position), choices.slice(53, length));
      const { moves } = await reviewGame(engine, toRecord(game));
      expect(moves.map(({ score, bestScore, kind }) => [score, bestScore, kind])).toEqual(
        moves.map(({ position, move }) => [
          minimax(new Game(position), move),
          minimax(new Game(position)),
          'exact',
        ]),
      );
    }),
    { seed: 4, numRuns: 25 },
  );
});

test('at a fixed depth, played and best moves score as a fresh analysis scores them', async () => {
  const { moves } = await review(WHOLE_GAME.slice(0, 86), { depth: 3 });
  for (const { position, move, score, bestScore, kind, depth } of moves.slice(1)) {
    const all = (await engine.analyze(position, { depth: 3 })).moves;
    const played = all.find((scored) => scored.move === move);
    expect([score, bestScore, kind, depth]).toEqual([played.score, all[0].score, 'search', 3]);
  }
});

test('when time runs out between two moves, both are scored at the lesser depth', async () => {
  const scored = (move, score, depth) => ({
    move,
    score,
    margin: 3,
    depth,
    kind: 'search',
    pv: [move],
  });
  const answer = (only, depth) => {
    if (depth) return [scored('f6', 1, depth), scored('d6', 0, depth)];
    return only ? [scored('f6', 9, 8), scored('d6', 0, 7)] : [scored('f6', 9, 8)];
  };
  const hurried = {
    analyze: async (_, { only, depth }) => ({ moves: answer(only, depth), nodes: 1 }),
  };
  const record = toRecord(Game.fromTranscript('d6', Game.fromTranscript('f5').position));
  const { moves } = await reviewGame(hurried, record, { time: 1 });
  expect(moves).toMatchObject([{ move: 'd6', best: 'f6', loss: 1, depth: 7 }]);
});

test.each(['f5', 'd3', 'c4', 'e6'])('the first move %s loses nothing', async (move) => {
  expect((await review(move, { level: 5 })).moves).toMatchObject([{ best: move, loss: 0 }]);
});

describe('faults that other programs have had', () => {
  test('an exact score does not depend on what the table held', async () => {
    const position = '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X';
    await engine.analyze(position, { depth: 4 });
    const { moves } = await reviewGame(engine, toRecord(Game.fromTranscript('b2', position)));
    expect(moves).toMatchObject([{ best: 'g7', bestScore: 32, kind: 'exact' }]);
    expect((await engine.solve(position, { keepTable: true })).score).toBe(32);
  });

  test('an estimate of the last move does not replace the proof after it', async () => {
    const line = 'f5d6c3d3c4f4f6f3e6e7d7c5c6g6f8c7c8b4e3f7a5f2b5b3h6a6b6d8e8a4g5a7a3a2g4g7d2c2e2';
    const graph = graphOf(await review(line, { level: 1, exactEmpties: 21 }));
    expect(graph.at(-1)).toEqual({ played: 39, score: 0, margin: 0, exact: true });
    expect(graph.at(-2).exact).toBe(false);
  });

  test('a move worth 64 is scored, played or missed', async () => {
    const last = async (moves) => (await review(moves, { level: 2 })).moves.at(-1);
    expect(await last('f5d6c5f6e7f4g5e6e3')).toMatchObject({ score: 64, loss: 0, kind: 'exact' });
    expect(await last('f5d6c5f6e7f4g5e6g3')).toMatchObject({
      best: 'e3',
      bestScore: 64,
      grade: 'blunder',
      kind: 'search',
    });
  });

  test('a game that stops at a forced pass is valued through the pass', async () => {
    const { moves, final } = await review(WHITE_PASSES, { level: 1 });
    expect([moves.length, final.kind, final.score]).toEqual([43, 'exact', moves[42].score]);
  });

  test('the first eight moves are skipped only if the record or the user says XOT', async () => {
    const moves = 'f5d6c4d3c3f4f6g5e6';
    const first = async (details, xot?) =>
      (await reviewGame(engine, recordOf(moves, details), { level: 1, xot })).moves[0].number;
    expect([await first({}), await first({ xot: true })]).toEqual([1, 9]);
    expect([await first({}, true), await first({ xot: true }, false)]).toEqual([9, 1]);
  });
});

describe('with a book', () => {
  const { position } = Game.fromTranscript('f5');
  const bookOf = (scores, depth = 20) => ({
    moves: (asked) =>
      Object.entries(asked === position ? scores : {}).map(([move, score]) => ({
        move,
        score,
        kind: 'book',
        depth,
        pv: [move],
      })),
  });
  const second = async (book) => (await review('f5f6', { depth: 2, book })).moves[1];

  test('two book moves are compared in the book', async () => {
    expect(await second(bookOf({ d6: 50, f6: 49 }))).toMatchObject({
      best: 'd6',
      loss: 1,
      kind: 'book',
    });
  });

  test('a shallow book does not replace a deeper search', async () => {
    expect(await second(bookOf({ d6: 50, f6: 49 }, 1))).toEqual(await second(undefined));
  });

  test('a move out of the book is never set against a book value', async () => {
    const move = await second(bookOf({ d6: 50 }));
    expect(move).toMatchObject({
      kind: 'search',
      depth: 2,
      score: (await second(undefined)).score,
    });
    expect(move.bestScore).toBeLessThan(30);
  });

  test("a position's value is the best of all its moves, in the book or not", async () => {
    expect((await second(bookOf({ f6: -50 }))).bestScore).toBe((await second(undefined)).bestScore);
  });
});

test.each([
  [2, 2, 0, 'best', false],
  [10, 12, 0, 'good', false],
  [0, 2, 0, 'mistake', true],
  [-2, 0, 0, 'mistake', true],
  [-8, -4, 0, 'mistake', false],
  [-4, 6, 0, 'blunder', true],
  [-1.5, 2.1, 3, 'good', false],
  [-2.5, 2.5, 3, 'mistake', false],
  [-2.5, 9, 3, 'blunder', false],
  [-3.5, 3.5, 3, 'mistake', true],
  [-6, 6, 20, 'good', false],
])('%d where %d was best, each ±%d, is graded %s', (score, best, margin, grade, changedResult) => {
  const grading = gradeMove({ score, margin }, { score: best, margin });
  expect(grading).toMatchObject({ grade, changedResult });
});

describe('judging one move', () => {
  test('gives what a review gives', async () => {
    const { moves } = await review(WHOLE_GAME, { depth: 3, exactEmpties: 8 });
    for (const { number, key, afterPass, pv, reasons, ...reviewed } of moves) {
      const options = { depth: 3, exactEmpties: 8 };
      const verdict = await judgeMove(engine, reviewed.position, reviewed.move, options);
      expect([verdict.loss, verdict.grade]).toEqual([reviewed.loss, reviewed.grade]);
    }
  });

  test('forgives a move that a deeper look clears', async () => {
    const scored = (move, score, depth) => ({
      move,
      score,
      margin: 2,
      depth,
      kind: 'search',
      pv: [move],
    });
    const analyze = async (_, { level }) => ({
      moves: [scored('f6', level > 5 ? 1 : 9, level), scored('d6', 0, level)],
      nodes: 1,
    });
    const verdict = await judgeMove({ analyze }, Game.fromTranscript('f5'), 'D6', { level: 5 });
    expect(verdict).toMatchObject({ move: 'd6', grade: 'good', loss: 1, depth: 6 });
  });

  test('without a move, takes the one that turns the most discs', async () => {
    const game = Game.fromTranscript('f5d6c5f6e7f4g5e6');
    expect(await judgeMove(engine, game, null, { level: 1 })).toMatchObject({ move: 'e3' });
  });

  test('refuses an illegal move, and arguments of the wrong type', async () => {
    await expect(judgeMove(engine, new Game(), 'a1')).rejects.toMatchObject({
      code: 'illegal-move',
    });
    await expect(judgeMove(engine, null, 'f5')).rejects.toMatchObject({ code: 'bad-argument' });
    await expect(reviewGame(engine, 'f5')).rejects.toMatchObject({ code: 'bad-argument' });
    expect(() => makeReviewPage([{}])).toThrow('this is not a review');
  });
});

describe('a game of poor moves', async () => {
  const choices = Array.from({ length: 70 }, (_, i) => i * i);
  const game = playChoices(new Game(), choices);
  const reviewed = await reviewGame(engine, game, { level: 3, exactEmpties: 12 });
  const cost = (move) => winningChances(move).best - winningChances(move).played;

  test.each(['black', 'white'])(
    "has three of %s's costly mistakes as key moments, all explained",
    (side) => {
      const keys = reviewed.moves.filter((move) => move.color === side && move.key);
      const facts = keys.map((move) => [
        isMistake(move),
        cost(move) >= 0.02,
        move.reasons.length + move.merits.length > 0,
      ]);
      expect(facts).toEqual(Array(3).fill([true, true, true]));
    },
  );

  test('praises only a best move, and one that was clearly the best', async () => {
    // Whether one game has such a move depends on the weights.
    const games = fc.sample(fc.array(fc.nat(20), { minLength: 70, maxLength: 70 }), {
      seed: 1,
      numRuns: 6,
    });
    const praised = [];
    for (const choices of games) {
      const { moves, highlights } = await review(playChoices(new Game(), choices).transcript, {
        level: 3,
        exactEmpties: 12,
      });
      praised.push(...highlights.map((one) => ({ ...one, played: moves[one.number - 1] })));
    }
    expect(praised).not.toEqual([]);
    for (const { played, move, gain } of praised) {
      expect(played).toMatchObject({ move, grade: 'best' });
      expect(gain).toBeGreaterThanOrEqual(2);
    }
  });
});

test('ten discs cost more chances in a close game than in a decided one', () => {
  const { position } = Game.fromTranscript(WHOLE_GAME.slice(0, 60));
  const close = winningChances({ position, bestScore: 2, score: -8 });
  const decided = winningChances({ position, bestScore: 40, score: 30 });
  expect(decided.best).toBeGreaterThan(decided.played);
  expect(close.best - close.played).toBeGreaterThan(5 * (decided.best - decided.played));
});

test.each([4, 6, 10])('reviews a whole game on a board of size %d', async (size) => {
  const game = playChoices(new Game(size), Array(200).fill(1));
  const reviewed = await reviewGame(engine, game, { level: 1, exactEmpties: 6 });
  expect(reviewed.moves.map(({ move }) => move).join('')).toBe(game.transcript);
  const last = { played: reviewed.moves.length, score: game.result.score, exact: true };
  expect(graphOf(reviewed).at(-1)).toMatchObject(last);
  expect(makeReviewPage([reviewed])).not.toMatch(/undefined|NaN/);
});

test('tells of each move from the last, and stops when asked', async () => {
  const stop = new AbortController();
  const heard = [];
  const onProgress = ({ move, done, total }) => {
    if (heard.push([move.number, done, total]) === 2) stop.abort();
  };
  await expect(review(TIGER, { level: 1, signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
  expect(heard).toEqual([
    [5, 1, 5],
    [4, 2, 5],
  ]);
});
