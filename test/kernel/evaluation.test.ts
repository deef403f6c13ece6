import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildKernel } from '../../scripts/build-kernel.js';
import { FIRST_SHAPE, SHAPE_8 } from '../../src/assets/shapes.ts';
import {
  compileKernel,
  EXACT,
  INFINITE,
  instantiate,
  weightsViews,
} from '../../src/engine/kernel/instance.ts';
import { allocate, probeKernel } from '../../src/engine/kernel/memory.ts';
import { GAME_BYTES, positionsOf, SAMPLE_BYTES } from '../../src/training/samples.ts';
import { layoutOf, plainEvaluator } from './plain-evaluator.ts';
import { anyPosition, bitsOf, gameAfter, loadKernel, readKernel } from './support.ts';

const shipped = await loadKernel();
const positions = fc.oneof(
  gameAfter(0, 62).map((game) => game.position),
  anyPosition,
);
const QUICK_BUILD = { flags: ['--optimizeLevel', '0'] };

function evaluate(kernel, position) {
  return kernel.searchPosition(...bitsOf(position), -INFINITE, INFINITE, 0, EXACT) + 0;
}

function expectAgreement({ kernel, memory }, shape, numRuns) {
  const plain = plainEvaluator(shape, weightsViews(kernel, memory).network);
  const scores = new Set();
  const property = fc.property(positions, (position) => {
    scores.add(plain(position));
    expect(evaluate(kernel, position)).toBe(plain(position));
  });
  fc.assert(property, { seed: 1, numRuns });
  // Scores stuck at the ends of the range would agree for no good reason.
  expect(scores.size).toBeGreaterThan(numRuns / 4);
}

/** A kernel whose weights are the bytes that `byteAt` gives. */
function withWeights(module, byteAt) {
  const { memory } = allocate(module, { threads: 1, shared: false }, 0);
  const kernel = instantiate(module, memory);
  kernel.prepare(1);
  const weights = weightsViews(kernel, memory).network;
  for (let at = 0; at < weights.length; at++) weights[at] = byteAt(at);
  kernel.unfoldWeights();
  return { kernel, memory };
}

const noise = (at) => (Math.imul(Math.imul(at, 0x9e3779b1) >>> 7, at ^ 0x85ebca6b) >>> 11) % 13;

test('the SIMD evaluation is the plain one, with the shipped weights', () => {
  expectAgreement(shipped, SHAPE_8, 300);
});

const ROWS = Array.from({ length: 4 }, (_, row) => `a${row + 1} b${row + 1} c${row + 1}`);

test.each([
  { width: 16, hidden: 32, patterns: ['a1 b1 c1 a2', 'c3 d4'] },
  { width: 128, hidden: 16, patterns: [...ROWS, 'b2 c2', 'b3 c4', 'a1 b2 c3 d4 e5 f6 g7 h8'] },
  { width: 64, hidden: 16, patterns: ['a1 b1 c1 a2 b2', 'b1 c2 d3 e4 f5 g6 h7'] },
  { width: 32, hidden: 16, byCorner: true, patterns: ['c1 f1', 'c3 d4', 'b1 g8', 'h1 g2'] },
  { width: 256, hidden: 32, byCorner: true, patterns: [...ROWS, 'a1 b1 a2', 'b3 c4', 'b2 c2'] },
])('and so it is for another shape, with rows of $width', async (sizes) => {
  const shape = { size: 8, ...sizes };
  const module = await compileKernel(await buildKernel({ shape }, QUICK_BUILD), false);
  const { heads, headBytes, outputBias } = layoutOf(shape);
  const loaded = withWeights(module, (at) => {
    if (at < heads) return 3 * noise(at) - 18;
    const inHead = (at - heads) % headBytes;
    // Each 16-bit number is small, and takes its sign from its own place.
    const value = inHead < outputBias ? 8 * noise(at & ~1) - 48 : 0;
    return inHead % 2 === 0 ? value : value >> 8;
  });
  expectAgreement(loaded, shape, 100);
});

test.each([
  ['kernel', SHAPE_8],
  ['kernel-first', FIRST_SHAPE],
])('in %s, sums too large to square do not wrap', async (name, shape) => {
  const { heads, headBytes, hiddenBiases, outputWeights } = layoutOf(shape);
  const loaded = withWeights(await readKernel(name), (at) => {
    if (at < heads) return (at % 2 === 0 ? 1 : -1) * ((shape.byCorner ? 55 : 30) + noise(at));
    const inHead = (at - heads) % headBytes;
    const isUsed = inHead < hiddenBiases || inHead === outputWeights;
    return isUsed && inHead % 2 === 0 ? (inHead === outputWeights ? 100 : noise(at) % 3) : 0;
  });
  expectAgreement(loaded, shape, 60);
});

test.each([
  [
    (source) => source.replace(/ SORTED_EMPTIES = \d+/, ' SORTED_EMPTIES = 16'),
    {},
    'must be under',
  ],
  [undefined, { width: 48 }, 'a power of two'],
  [undefined, { patterns: ['a1 b1 c1 d1 e1 f1 g1 h1 a2 b2 c2'] }, 'more than 10 squares'],
  [undefined, { patterns: ['b7 g2'] }, 'in more than one way'],
  [undefined, { patterns: ['a1 h1 a8 h8'] }, 'in more than one way'],
])('a kernel past a limit does not build (%#)', async (edit, change, cause) => {
  const description = { shape: { ...SHAPE_8, ...change } };
  await expect(buildKernel(description, { ...QUICK_BUILD, edit })).rejects.toThrow(cause);
});

test('the kernel that every page fetches holds no training code', async () => {
  const fits = async (name) =>
    WebAssembly.Module.exports(await readKernel(name)).some((each) => each.name === 'fit');
  expect([await fits('kernel'), await fits('trainer')]).toEqual([false, true]);
});

test('a turned or mirrored board has the same evaluation', () => {
  const mirror = (cells) => cells.map((_, at) => cells[at ^ 7]);
  const transpose = (cells) => cells.map((_, at) => cells[(at >> 3) | ((at & 7) << 3)]);
  const property = fc.property(gameAfter(0, 58), ({ position }) => {
    let cells = [...position.slice(0, 64)];
    for (let turn = 0; turn < 7; turn++) {
      cells = turn % 2 === 0 ? mirror(cells) : transpose(cells);
      const image = cells.join('') + position.slice(64);
      expect(evaluate(shipped.kernel, image)).toBe(evaluate(shipped.kernel, position));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('the integer SIMD network agrees with the floating-point model it was rounded from', async () => {
  const modelBytes = probeKernel(await readKernel('trainer'), false).MODEL_BYTES.value;
  const {
    kernel,
    memory,
    free: model,
  } = await loadKernel('trainer', modelBytes + 320 * GAME_BYTES);
  const samples = model + modelBytes;
  let length = 0;
  for (let game = 0n; game < 300n; game++) {
    length += kernel.playGame(samples + length * SAMPLE_BYTES, game, 1, 6);
  }
  kernel.initializeModel(model, 1n);
  const untrained = kernel.meanError(model, samples, length);
  for (let first = 0n; first < 100_000n; first += 10_000n) {
    kernel.fit(model, samples, length, 10_000, 0.03, first, false);
  }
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
