import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine/index.node.js';
import { withKeyMoments } from '../../src/analysis/coach/key-moments.ts';
import {
  findInsights,
  parseReview,
  puzzleRating,
  reviewGame,
  withPerformance,
} from '../../src/analysis/index.ts';
import { accuracyOf } from '../../src/analysis/review/accuracy.ts';
import { seeAsPeople } from '../../src/analysis/review/performance.ts';
import { loadModel } from '../../src/people/load.ts';
import { Prospect } from '../../src/people/prospect.ts';
import { Game } from '../../src/rules/index.ts';

const engine = await createEngine({ threads: 1, hash: 1 });
afterAll(() => engine.close());
const model = await loadModel();

/** White is far the stronger. */
const game = Game.fromTranscript(
  'd3c5f6f5b6e3f2c3e6f4d6c4f3d2d1c6b4a6c7d8c8b8a5a4c2b5g5c1a7b7d7h5e7f7a8g6h6b3a2e8a3a1f8g4g3e2e1g2g1h1h2g8g7h3h4h7h8b2b1f1',
);
const review = await reviewGame(engine, game, { depth: 2, exactEmpties: 8 });

test('the stronger side has the higher accuracy and rating', () => {
  const { black, white } = review.performance;
  expect(white.accuracy).toBeGreaterThan(black.accuracy + 10);
  expect(white.rating - white.margin).toBeGreaterThan(black.rating);
});

test('accuracy ignores discs lost in a won game, and gives little for moves after a collapse', () => {
  const position = `${'X'.repeat(44)}${'-'.repeat(20)} X`;
  const moves = (count, bestScore, score) => Array(count).fill({ position, bestScore, score });
  expect(accuracyOf(moves(30, 0, 0))).toBe(100);
  expect(accuracyOf([...moves(20, 0, 0), ...moves(2, 60, 40)])).toBeGreaterThan(99);
  const collapse = moves(1, 0, -60);
  expect(accuracyOf([...collapse, ...moves(29, -60, -60)])).toBeLessThan(50);
  expect(accuracyOf([...moves(29, 0, 0), ...collapse])).toBeGreaterThan(90);
});

test('no rating is told from a few moves, or on another board', async () => {
  for (const short of [Game.fromTranscript('f5d6c3'), Game.fromTranscript('c2', 6)]) {
    const { performance, highlights } = await reviewGame(engine, short, { depth: 2 });
    expect(performance.black).toMatchObject({ rating: null, margin: null });
    expect(highlights).toEqual([]);
  }
});

test('a review stored without performance gets the same as a new one', async () => {
  const { performance, ...stored } = review;
  const accuracyAlone = { ...performance.black, rating: null, margin: null };
  expect(parseReview(stored).performance.black).toEqual(accuracyAlone);
  expect((await withPerformance(stored)).performance).toEqual(performance);
});

test("insights take the mean of the games' performances", () => {
  const swapped = { black: review.performance.white, white: review.performance.black };
  const games = [
    { ...review, black: 'Ada', white: 'Bo' },
    { ...review, black: 'Ada', white: 'Cy', performance: swapped },
  ];
  const { accuracy, rating } = findInsights(games, { player: 'Ada' });
  expect(accuracy).toBeCloseTo((swapped.black.accuracy + swapped.white.accuracy) / 2, 0);
  expect(rating).toBe((swapped.black.rating + swapped.white.rating) / 2);
});

test('a mistake is key only if a stronger player would often do better', () => {
  const seen = seeAsPeople(model, review).find(({ reviewed }) => reviewed.key);
  const isKeyWith = (chance) => {
    const prospect = { ...seen.prospect, chanceOf: () => chance };
    return withKeyMoments([{ ...seen, prospect }], { black: 1500, white: 1500 })[0].key;
  };
  expect([isKeyWith(0.5), isKeyWith(0.05)]).toEqual([true, false]);
});

test('a puzzle whose move few would play has the higher rating', async () => {
  const midgame = Game.fromTranscript('f5f6c4f4g4c5f7d3c2e3d6e6d2c7b8g6e7e8d7b3b5b4');
  const prospect = new Prospect(model, midgame);
  const [rare, ...rest] = prospect.moves.toSorted(
    (a, b) => prospect.chanceOf([a], 1600) - prospect.chanceOf([b], 1600),
  );
  const easy = await puzzleRating(midgame, rest.slice(-1));
  expect(await puzzleRating(midgame, [rare])).toBeGreaterThan(easy + 300);
  await expect(puzzleRating(midgame, ['a1'])).rejects.toThrow('not legal');
});
