import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine/index.node.js';
import { reviewGame } from '../../src/analysis/index.ts';
import { annotateGame } from '../../src/analysis/report/annotate.ts';
import { withoutAnnotations } from '../../src/analysis/report/old-annotations.ts';
import {
  makeGames,
  makeTreeText,
  parseGames,
  parseTreeText,
  treeOf,
} from '../../src/formats/index.ts';

const engine = await createEngine({ threads: 1, hash: 4 });
afterAll(() => engine.close());

async function read(data) {
  for await (const record of parseGames([{ name: 'game', data }])) return record;
}
const fixture = (name) => read(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
const plain = await fixture('commented.pgn');
const [rough, fine] = [
  await reviewGame(engine, plain, { level: 1, exactEmpties: 4 }),
  await reviewGame(engine, plain, { level: 4, exactEmpties: 12 }),
];

test.each(['pgn', 'sgf'])('in %s, a second review leaves nothing of the first', async (format) => {
  const written = (record, review) => makeGames([annotateGame(record, review)], format);
  const first = written(plain, rough);
  expect(first).not.toBe(written(plain, fine));
  expect(treeOf(await read(written(await read(first), fine)))).toEqual(
    treeOf(await read(written(plain, fine))),
  );
  expect(withoutAnnotations(treeOf(await read(first)))).toEqual(treeOf(plain));
});

test.each(['0.1', '0.2'])(
  "release %s's verdicts and lines go too, and its user's stay",
  async (release) => {
    const annotated = await fixture(`annotated-${release}.pgn`);
    expect(withoutAnnotations(treeOf(annotated))).toEqual(treeOf(plain));
  },
);

test.each([
  [
    'f5 {f5? was my idea. f5? loses 4 discs. d3 was\nbest. (flipline) I disagree.}',
    'f5 {f5? was my idea.\nI disagree.}',
  ],
  [
    'f5 {f5? lost 4 discs, from +2 to -2; d3 was best. It gives me hope.}',
    'f5 {It gives me hope.}',
  ],
  ['f5 d6 (f6 {Best line, as far as f4. (flipline)} e6 {mine} f4)', 'f5 d6 (f6 e6 {mine})'],
  ['f5 d6 (f6 {Best line, as far as f4. (flipline)} e6 f4 e3)', 'f5 d6 (f6 e6 f4 e3)'],
  ['f5 d6 (f6 {Best line, as far as f4. (flipline)} e6 (d3) f4)', 'f5 d6 (f6 d3)'],
  ['f5 f6 {Best line, as far as e6. (flipline)} (d6) e6', 'f5 f6 (d6) e6'],
  ['f5 d6 {d6? lost 4 discs, from +2 to -2; f6 was best.} (f6 e6 {mine})', 'f5 d6 (f6 e6 {mine})'],
])('what a person added to a review stays: %s', (edited, kept) => {
  expect(makeTreeText(withoutAnnotations(parseTreeText(edited)))).toBe(
    makeTreeText(parseTreeText(kept)),
  );
});
