import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  afterMove,
  afterPass,
  isOver,
  movesOf,
  toBitboards,
} from '../../src/engine/kernel/bitboards.ts';
import { DISC, EXACT, INFINITE, NO_SQUARE } from '../../src/engine/kernel/instance.ts';
import { randomEndgame } from '../support/positions.ts';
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

test('near the end, a window beside the plain score gives that score, however lopsided', () => {
  let lopsided = 0;
  const property = fc.property(gameAfter(52, 56), (game) => {
    const exact = negamax(toBitboards(game.position), 64) + 0;
    if (Math.abs(exact) >= 30 * DISC) lopsided++;
    for (const alpha of [exact - 1, exact]) {
      expect(scoreAt(...bitsOf(game.position), 64, alpha, alpha + 1)).toBe(exact);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(lopsided).toBeGreaterThan(20);
});

test('a search that solves its main line is nearer the truth', () => {
  const misses = { plain: 0, solved: 0 };
  for (let seed = 0; seed < 60; seed++) {
    const bits = bitsOf(randomEndgame(seed, 14).position);
    const search = (lineEmpties) => {
      kernel.beginSearch(false);
      return kernel.searchPosition(...bits, -INFINITE, INFINITE, 4, EXACT, lineEmpties) + 0;
    };
    const exact = scoreAt(...bits, 64);
    expect(search(14)).toBe(exact);
    // No node above the leaves has so few empties.
    expect(search(10)).toBe(search(0));
    misses.plain += Math.abs(search(0) - exact);
    misses.solved += Math.abs(search(12) - exact);
  }
  expect(misses.solved).toBeLessThan(0.8 * misses.plain);
});

test('a search that forgets the table does so even when its ages run out', () => {
  const { position } = randomEndgame(5, 16);
  const nodesOfSolving = (keepTable) => {
    const before = kernel.totalNodes();
    kernel.beginSearch(keepTable);
    kernel.searchPosition(...bitsOf(position), -INFINITE, INFINITE, 64, EXACT);
    return kernel.totalNodes() - before;
  };
  const afresh = nodesOfSolving(false);
  expect(nodesOfSolving(true)).toBeLessThan(afresh / 2);
  // Ages have 16 bits. Past the last, the table must be wiped and go on working.
  for (let age = 0; age < 2 ** 16; age++) kernel.beginSearch(true);
  expect(nodesOfSolving(false)).toBe(afresh);
  expect(nodesOfSolving(true)).toBeLessThan(afresh / 2);
});

test('a move in the table that is not legal is never played', async () => {
  const { kernel, memory, free } = await loadKernel();
  const bits = bitsOf(randomEndgame(6, 30).position);
  const search = () => kernel.searchPosition(...bits, -INFINITE, INFINITE, 2, EXACT);
  kernel.beginSearch(false);
  const score = search();
  const words = new BigUint64Array(memory.buffer, free);
  const entry = words.findIndex(
    (record, at) => at % 4 === 0 && (record ^ words[at + 1]) === bits[0],
  );
  expect(kernel.tableMove(...bits)).not.toBe(NO_SQUARE);

  const legal = movesOf(kernel, { own: bits[0], opponent: bits[1] });
  for (let square = 0; square < 128; square++) {
    if (legal.includes(square)) continue;
    const record = (words[entry] & ~(127n << 32n)) | (BigInt(square) << 32n);
    words.set([record, record ^ bits[0], record ^ bits[1]], entry);
    expect(kernel.tableMove(...bits)).toBe(NO_SQUARE);
    expect(search()).toBe(score);
  }
});
