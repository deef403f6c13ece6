import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../src/index.ts';
import { dataPath } from './data.ts';

test.each([
  ['ffo/fforum-1-19.obf', 19],
  ['ffo/fforum-20-39.obf', 20],
  ['ffo/fforum-40-59.obf', 20],
  ['ffo/fforum-60-79.obf', 20],
  ['endgames/hard-20.obf', 276],
  ['endgames/hard-25.obf', 311],
  ['endgames/hard-30.obf', 289],
])('the legal moves are those that %s scores', (file, count) => {
  const lines = readFileSync(dataPath(file), 'utf8').trim().split(/\r?\n/);
  expect(lines).toHaveLength(count);
  for (const line of lines) {
    const scored = line.toLowerCase().match(/[a-h][1-8](?=:)/g);
    expect(new Game(line.split(';')[0]).legalMoves().sort(), line).toEqual(scored.sort());
  }
});
