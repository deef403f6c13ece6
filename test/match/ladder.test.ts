import { expect, test } from 'vitest';
import { Ladder } from '../../src/match/ladder.ts';
import { scoreFor } from '../../src/match/statistics.ts';
import { createRandom } from '../../src/rules/random.ts';

function climb(winsAgainst) {
  const ladder = new Ladder();
  const levels = [];
  while (!ladder.isSettled && ladder.games < 200) {
    levels.push(ladder.level);
    ladder.add(winsAgainst(ladder.level) ? 2 : -2);
  }
  return { ...ladder.placing(), levels };
}

test.each([150, 250])('the interval holds the level when levels are %d Elo apart', (step) => {
  const random = createRandom(step);
  const runs = Array.from({ length: 40 }, () =>
    climb((level) => random() < scoreFor(step * (4.3 - level))),
  );
  const holds = runs.filter(({ levelLow, levelHigh }) => levelLow <= 4.3 && levelHigh >= 4.3);
  expect(holds.length).toBeGreaterThanOrEqual(32);
  for (const { level, rating, games } of runs) {
    expect(Math.abs(rating - (600 + 200 * level))).toBeLessThanOrEqual(15);
    expect(games).toBeLessThan(200);
  }
});

test('an engine that always loses stays at random moves, and has no rating', () => {
  expect(climb(() => false)).toMatchObject({ games: 20, level: 0, levelHigh: 0, rating: null });
});

test('one that always wins climbs from random moves, two levels an opening', () => {
  const { levels, level, rating } = climb(() => true);
  expect(levels.slice(0, 6)).toEqual([0, 0, 2, 2, 4, 4]);
  expect([level, rating]).toEqual([30, null]);
});
