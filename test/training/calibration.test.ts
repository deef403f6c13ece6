import { expect, test } from 'vitest';
import { EXACT } from '../../src/engine/kernel/instance.ts';
import { marginOf } from '../../src/engine/weights/margins.ts';
import { createRandom } from '../../src/rules/random.ts';
import { corrected, fitCorrections } from '../../src/training/calibration/corrections.ts';
import { fitDeviations } from '../../src/training/calibration/deviations.ts';
import { fitMargins } from '../../src/training/calibration/margins.ts';
import { bitsOf, loadKernel } from '../kernel/support.ts';
import { randomEndgame } from '../support/positions.ts';

const DEPTHS = Array.from({ length: 9 }, (_, depth) => depth);
const signOf = (plies) => (plies % 2 === 0 ? 1 : -1);

/** Readings of an imagined search, solved up to 24 empties, with each one's true score. */
function imagine(seed, scoreOf) {
  const random = createRandom(seed);
  const bell = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length: 3000 }, (_, at) => {
    const [empties, truth] = [10 + (at % 30), 10 * bell()];
    const solves = Array.from({ length: empties <= 24 ? EXACT + 1 : 0 }, (_, selectivity) => ({
      selectivity,
      score: selectivity === 0 && random() < 0.3 ? truth + 2 : truth,
    }));
    const scores = DEPTHS.map((depth) => scoreOf(truth, depth, empties - depth, bell));
    return { empties, scores, solves, truth };
  });
}

test('corrections undo a scale, a bias to the mover and a bias to a colour, even past the solves', () => {
  const readings = imagine(1, (truth, depth, leaves, bell) => {
    const offset = 0.5 - 0.3 * signOf(leaves);
    return (truth - signOf(depth) * offset) / 1.1 + 0.3 * bell();
  });
  const corrections = fitCorrections(readings, 61);
  for (const stage of [8, 13, 22, 33]) {
    expect(corrections[stage].gain).toBeCloseTo(1.1, 1.5);
    expect(corrections[stage].offset).toBeCloseTo(0.5 - 0.3 * signOf(stage), 0.7);
  }
  const last = readings.at(-1);
  expect(Math.abs(corrected(last, corrections).scores[3] - last.truth)).toBeLessThan(1);
});

test("margins hold a move's true score about nine times in ten, at every depth", () => {
  const noisy = (truth, depth, _, bell) => truth + (3 + 8 / (1 + depth)) * bell();
  const margins = fitMargins(imagine(2, noisy));
  const fresh = imagine(3, noisy);
  const shareWithin = (holds) => fresh.filter(holds).length / fresh.length;
  for (const depth of DEPTHS) {
    const share = shareWithin(({ empties, scores, truth }) => {
      const ofMoveBefore = { empties: empties + 1, depth: depth + 1, selectivity: 1 };
      const margin = marginOf(margins, ofMoveBefore, scores[depth]);
      return Math.abs(scores[depth] - truth) <= margin;
    });
    expect(share).toBeGreaterThan(0.85);
    expect(share).toBeLessThan(0.95);
  }
  const ofSolving = (selectivity) => marginOf(margins, { empties: 20, depth: 20, selectivity }, 0);
  expect([ofSolving(0), ofSolving(3)]).toEqual([2, 0.1]);
});

test('deviations follow the misses of the evaluation, and are wide with no readings', async () => {
  const { kernel } = await loadKernel('trainer');
  const deviationWith = (readings) => {
    fitDeviations(kernel, readings);
    return kernel.evaluationDeviation(14) / 16;
  };
  const [close, far] = [2, 6].map((size) =>
    deviationWith(imagine(4, (truth, _, __, bell) => truth + size * bell())),
  );
  expect(close).toBeCloseTo(2, 0);
  expect(far).toBeCloseTo(6, -0.2);
  expect(deviationWith([])).toBe(16);
});

test("a head's correction scales and shifts the evaluation at its stage alone", async () => {
  const { kernel } = await loadKernel('trainer');
  const evaluate = (empties) => {
    kernel.unfoldWeights();
    return (
      kernel.searchPosition(...bitsOf(randomEndgame(7, empties).position), -9999, 9999, 0, EXACT) /
      16
    );
  };
  const [before, other] = [evaluate(30), evaluate(31)];
  kernel.correctHead(30, 0.5, 3);
  expect(Math.abs(before)).toBeGreaterThan(2);
  expect(evaluate(30)).toBeCloseTo(before / 2 + 3, 0.5);
  expect(evaluate(31)).toBe(other);
});
