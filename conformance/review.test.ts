import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flipline, jsonLines } from '../test/support/cli.ts';
import { dataPath } from './data.ts';

const HEADER_SIZE = 16;
const GAME_SIZE = 68;
const GAMES = 2;

test("a review's exact scores chain from WTHOR's perfect score at 24 empties to its result", async () => {
  const input = readFileSync(dataPath('wthor', 'WTH_2024.wtb')).subarray(
    0,
    HEADER_SIZE + GAMES * GAME_SIZE,
  );
  input.writeUInt32LE(GAMES, 4);
  const { stdout } = await flipline(['review', '-', '--level', 4, '--exact', 24, '--json'], {
    input,
  });
  const reviews = jsonLines(stdout);
  expect(reviews).toHaveLength(GAMES);
  for (const [game, { moves }] of reviews.entries()) {
    const stored = (offset) => 2 * input[HEADER_SIZE + game * GAME_SIZE + offset] - 64;
    let lead = stored(7);
    for (const { color, score, bestScore, kind } of moves.slice(36)) {
      const forBlack = (value) => (color === 'black' ? value : 0 - value);
      expect([kind, forBlack(bestScore)]).toEqual(['exact', lead]);
      lead = forBlack(score);
    }
    expect(lead).toBe(stored(6));
  }
});
