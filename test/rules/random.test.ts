import { expect, test } from 'vitest';
import { createRandom } from '../../src/rules/random.ts';

const draw = (seed, count) => Array.from({ length: count }, createRandom(seed));

test('a seed repeats its numbers, and another seed gives others', () => {
  expect(draw(7, 20)).toEqual(draw(7, 20));
  const firsts = [0, 1, -1, 2 ** 32, 2 ** 32 + 1].map((seed) => draw(seed, 1)[0]);
  expect(new Set(firsts).size).toBe(firsts.length);
});

test.each([
  ['one seed', draw(1, 10_000)],
  ['the first of neighbouring seeds', Array.from({ length: 10_000 }, (_, i) => draw(i, 1)[0])],
])('numbers from %s are spread evenly', (_, numbers) => {
  for (let tenth = 0; tenth < 10; tenth++) {
    const count = numbers.filter((number) => Math.floor(number * 10) === tenth).length;
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});
