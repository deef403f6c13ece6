import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outcomeOf } from '../bench/support/pictures/truth.ts';
import { scanPicture } from '../dist/picture/index.node.js';
import { dataPath } from './data.ts';

const expected = JSON.parse(readFileSync(dataPath('pictures', 'expected.json'), 'utf8'));

test.each([
  ['screenshots and print', /^(screen|print)/, 0.9],
  ['photos', /^photo/, 0.8],
  ['pictures with no board', /^none/, 1],
])('%s are read rightly, or else with a doubt', async (kind, names, share) => {
  const outcomes = {};
  for (const name of Object.keys(expected).filter((name) => names.test(name))) {
    const scanning = scanPicture(readFileSync(dataPath('pictures', name)));
    outcomes[name] = await outcomeOf(scanning, expected[name]?.position);
  }
  const all = Object.keys(outcomes);
  const right = all.filter((name) => outcomes[name] === 'right');
  console.log(`${kind}: ${right.length} of ${all.length} right`);
  expect(all.filter((name) => outcomes[name] === 'silent')).toEqual([]);
  expect(right.length / all.length).toBeGreaterThanOrEqual(share);
});
