import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assetFile } from '../../src/assets/read.node.ts';
import { decodeTable, encodeTable } from '../../src/book/file/codec.ts';
import { pack, unpack } from '../../src/book/file/pack.ts';
import { Table } from '../../src/book/graph/table.ts';

const half = fc.oneof(fc.nat(2 ** 32 - 1), fc.constantFrom(0, 2 ** 32 - 1));
const key = fc
  .tuple(half, half, half, half)
  .map(([a, b, c, d]) => [a, b, (c & ~a) >>> 0, (d & ~b) >>> 0]);
const score = fc.oneof(fc.integer({ min: -6400, max: 6400 }), fc.constant(0)).map((n) => n / 100);
const verdict = fc.option(fc.record({ score, depth: fc.constantFrom(0, 12, 60) }), {
  nil: undefined,
});
const tenths = fc.oneof(fc.nat(255), fc.constant(0)).map((n) => n / 10);
const position = fc.record({
  key,
  value: verdict,
  estimate: verdict,
  leaf: verdict,
  move: fc.nat(64),
  spread: fc.record({ below: tenths, above: tenths }),
});

const contents = (table) =>
  Object.fromEntries(
    Array.from({ length: table.size }, (_, i) => [
      table.key(i),
      [table.value(i), table.estimate(i), table.leaf(i), table.spread(i)],
    ]),
  );

function tableOf(positions) {
  const table = new Table();
  for (const { key, value, estimate, leaf, move, spread } of positions) {
    const index = table.add(key);
    table.setValue(index, value);
    if (spread) table.setSpread(index, spread);
    if (estimate) table.setEstimate(index, estimate);
    table.setLeaf(index, leaf && { ...leaf, move });
  }
  return table;
}

test('any table comes back from its file whole', () => {
  const comesBack = (positions) => {
    const table = tableOf(positions);
    expect(contents(decodeTable(encodeTable(table), 'book'))).toEqual(contents(table));
  };
  fc.assert(fc.property(fc.array(position, { maxLength: 30 }), comesBack), {
    seed: 1,
    numRuns: 300,
  });
});

test.each(['value', 'estimate', 'leaf'])('a %s past 64 discs is refused', (field) => {
  const table = tableOf([{ key: [1, 0, 2, 0], move: 0, [field]: { score: -64.01, depth: 1 } }]);
  expect(() => decodeTable(encodeTable(table), 'book')).toThrow('position 1 is impossible');
});

test('packed records are refused if they are more or fewer than claimed', () => {
  const packed = pack(tableOf(fc.sample(position, { seed: 1, numRuns: 5 })).records);
  expect([4, 5, 6].map((count) => unpack(packed, count)?.length)).toEqual([
    undefined,
    140,
    undefined,
  ]);
});

test('a real book takes so little that 60,000 positions fit in 1 MB', () => {
  const table = decodeTable(readFileSync(assetFile('book.bin')), 'the shipped book');
  expect(encodeTable(table).length / table.size).toBeLessThan(1_000_000 / 60_000);
});
