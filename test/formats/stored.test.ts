// What earlier releases wrote in flipline's own formats. Version 2 of the JSON added the tree.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeGames } from '../../src/formats/index.ts';
import { jsonLines } from '../support/cli.ts';
import { readAll } from './support.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test.each([1, 2])('records in JSON of version %i open whole', async (version) => {
  const text = fixture(`games-${version}.jsonl`);
  const records = await readAll(text);
  expect(records.map(({ place: _, ...record }) => record)).toEqual(jsonLines(text));
});

test('a table of version 1 opens whole', async () => {
  const text = fixture('games-1.csv');
  const records = await readAll(text);
  expect(records).toMatchObject([
    { black: '=Ada', white: '山田 太郎', event: 'Club, round 2', result: { winner: 'white' } },
    { moves: 'd3c3b3b2f5a3a1c1' },
    { size: 6, moves: '' },
  ]);
  expect(makeGames(records, 'csv')).toBe(text);
});
