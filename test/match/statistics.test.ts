import { describe, expect, test } from 'vitest';
import * as statistics from '../../src/match/statistics.ts';
import { Tally } from '../../src/match/tally.ts';
import { createRandom } from '../../src/rules/random.ts';

function tallyOf(margins) {
  const tally = new Tally();
  for (const margin of margins) tally.add(margin);
  return tally;
}

const standing = (margins) => statistics.standing(tallyOf(margins));
const sprt = (margins, hypotheses) => statistics.sprt(tallyOf(margins), hypotheses);
const repeat = (margins, times) => Array.from({ length: times }, () => margins).flat();

/** Two games from an opening that favours one colour by a random amount. */
function randomPair(random, score) {
  const bias = (random() - 0.5) * 2 * Math.min(score, 1 - score);
  return [score + bias, score - bias].map((chance) => (random() < chance ? 2 : -2));
}

function coverage(score, pairs) {
  const random = createRandom(1);
  const elo = 400 * Math.log10(score / (1 - score));
  const matches = Array.from({ length: 1000 }, () =>
    standing(Array.from({ length: pairs }, () => randomPair(random, score)).flat()),
  );
  return matches.filter(({ eloLow, eloHigh }) => eloLow <= elo && elo <= eloHigh).length / 1000;
}

describe('standing', () => {
  test('counts results, discs and Elo', () => {
    expect(standing([10, 0, -4, 2, 6, 4])).toMatchObject({
      games: 6,
      wins: 4,
      draws: 1,
      losses: 1,
      score: 0.75,
      discs: 3,
      elo: expect.closeTo(190.85, 1),
    });
  });

  test('agrees with the textbook interval over many games', () => {
    const { eloLow, eloHigh } = standing(repeat([2, 2, 2, -2, -2, 2, -2, -2], 125));
    expect(eloHigh).toBeCloseTo(21.5, 0);
    expect(eloLow).toBeCloseTo(-eloHigh);
  });

  test('pairs that always split leave less doubt than pairs that never do', () => {
    const split = standing(repeat([2, -2], 100));
    const swept = standing(repeat([2, 2, -2, -2], 50));
    expect(split.eloHigh).toBeLessThan(swept.eloHigh / 4);
  });

  test('a clean sweep has finite figures, and a short one proves nothing', () => {
    expect(standing([2, 2])).toMatchObject({ elo: 1200, eloHigh: 1200 });
    expect(standing([2, 2]).eloLow).toBeLessThan(0);
    expect(standing(repeat([2], 20)).eloLow).toBeGreaterThan(100);
    expect(standing([-2])).toMatchObject({ elo: -1200, eloLow: -1200 });
  });

  test('the interval holds the true Elo 95 times in 100, and more in short or lopsided matches', () => {
    expect(coverage(0.65, 50)).toBeGreaterThan(0.93);
    expect(coverage(0.65, 50)).toBeLessThan(0.975);
    expect(coverage(0.5, 5)).toBeGreaterThan(0.95);
    expect(coverage(0.95, 20)).toBeGreaterThan(0.95);
  });
});

describe('sprt', () => {
  test('is undecided after one pair', () => {
    expect(sprt([2, 2], [0, 50]).accepted).toBeNull();
  });

  test.each([
    [0, 0.5],
    [100, 0.64],
  ])('accepts a true difference of %i Elo about 95 times in 100', (elo, score) => {
    const random = createRandom(2);
    let right = 0;
    for (let trial = 0; trial < 400; trial++) {
      const margins = [];
      do margins.push(...randomPair(random, score));
      while (sprt(margins, [0, 100]).accepted === null);
      if (sprt(margins, [0, 100]).accepted === elo) right++;
    }
    expect(right / 400).toBeGreaterThan(0.92);
  });
});
