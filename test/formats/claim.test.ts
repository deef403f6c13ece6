import { expect, test } from 'vitest';
import { FormatError } from '../../src/formats/index.ts';
import { broken, claimsOf, closest, mine, NOT_MINE } from '../../src/formats/input/claim.ts';

const [far, near, tied] = [1, 5, 5].map((reach) => broken(new FormatError('syntax', 'x'), reach));

test('the message comes from the first of the readers that came closest', () => {
  expect(closest([NOT_MINE, far, near, tied])).toBe(near);
  expect(closest([NOT_MINE])).toBe(NOT_MINE);
});

test('a reader that takes the input beats any that find it broken, and ends the asking', () => {
  const readers = [() => near, mine, () => expect.unreachable()];
  expect(closest(claimsOf(readers, 'text'))).toEqual({ verdict: 'mine', value: 'text' });
});
