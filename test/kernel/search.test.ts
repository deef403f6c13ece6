import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISC, EXACT, INFINITE } from '../../src/engine/kernel.ts';
import { toBitboards } from '../../src/engine/options.ts';
import { afterMove, afterPass, isOver, movesOf } from '../../src/engine/worker/bitboards.ts';
import { MODEL_ROOM } from '../../src/training/learner.node.ts';
import { GAME_BYTES, positionsOf, SAMPLE_BYTES } from '../../src/training/samples.ts';
import { bitsOf, gameAfter, loadKernel } from './support.ts';

const { kernel } = await loadKernel();

function scoreAt(own, opponent, depth, alpha = -INFINITE, beta = INFINITE) {
  kernel.beginSearch(false);
  return kernel.searchPosition(own, opponent, alpha, beta, depth, EXACT) + 0;
}

/** Negamax with no pruning, no table, and indices read afresh at every leaf. */
function negamax(position, depth) {
  if (depth === 0 || isOver(kernel, position)) {
    return kernel.searchPosition(position.own, position.opponent, -INFINITE, INFINITE, 0, EXACT);
  }
  const children = movesOf(kernel, position).map((square) => afterMove(kernel, position, square));
  if (children.length === 0) return 0 - negamax(afterPass(position), depth);
  return Math.max(...children.map((child) => 0 - negamax(child, depth - 1)));
}

test('without pruning, the search gives the negamax of the evaluation', () => {
  const property = fc.property(gameAfter(0, 62), fc.integer({ min: 1, max: 4 }), (game, depth) => {
    expect(scoreAt(...bitsOf(game.position), depth)).toBe(
      negamax(toBitboards(game.position), depth),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 120 });
});

test('a null window gives a true bound on the exact score', () => {
  const alphas = fc.integer({ min: -64 * DISC - 1, max: 64 * DISC });
  const property = fc.property(gameAfter(45, 60), alphas, (game, alpha) => {
    const exact = scoreAt(...bitsOf(game.position), 64);
    const bound = scoreAt(...bitsOf(game.position), 64, alpha, alpha + 1);
    expect(bound > alpha).toBe(exact > alpha);
    expect(bound > alpha ? bound <= exact : bound >= exact).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('a turned or mirrored board has the same evaluation', () => {
  const mirror = (cells) => cells.map((_, at) => cells[at ^ 7]);
  const transpose = (cells) => cells.map((_, at) => cells[(at >> 3) | ((at & 7) << 3)]);
  const property = fc.property(gameAfter(0, 58), ({ position }) => {
    let cells = [...position.slice(0, 64)];
    for (let turn = 0; turn < 7; turn++) {
      cells = turn % 2 === 0 ? mirror(cells) : transpose(cells);
      const image = cells.join('') + position.slice(64);
      expect(scoreAt(...bitsOf(image), 0)).toBe(scoreAt(...bitsOf(position), 0));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('the table survives the end of its ages', () => {
  const [game] = fc.sample(gameAfter(46, 46), { seed: 5, numRuns: 1 });
  const exact = scoreAt(...bitsOf(game.position), 64);
  for (let age = 0; age < 70_000; age++) kernel.beginSearch(true);
  expect(scoreAt(...bitsOf(game.position), 64)).toBe(exact);
});

test('the integer SIMD network agrees with the floating-point model it was rounded from', async () => {
  const { kernel, memory, free: model } = await loadKernel(MODEL_ROOM + 300 * GAME_BYTES);
  const samples = model + MODEL_ROOM;
  let length = 0;
  for (let game = 0n; game < 300n; game++) {
    length += kernel.playGame(samples + length * SAMPLE_BYTES, game, 1, 6);
  }
  kernel.initializeModel(model, 1n);
  const untrained = kernel.meanError(model, samples, length);
  for (let call = 0n; call < 10n; call++) kernel.fit(model, samples, length, 10_000, 0.03, call);
  expect(kernel.meanError(model, samples, length)).toBeLessThan(untrained / 2);

  kernel.roundModel(model);
  kernel.unfoldWeights();
  const positions = positionsOf(new Uint8Array(memory.buffer, samples, length * SAMPLE_BYTES));
  for (const [index, { own, opponent }] of positions.entries()) {
    const score = kernel.searchPosition(own, opponent, -INFINITE, INFINITE, 0, EXACT);
    new DataView(memory.buffer).setInt16(samples + index * SAMPLE_BYTES + 16, score, true);
  }
  expect(kernel.meanError(model, samples, length)).toBeLessThan(untrained / 10);
});
