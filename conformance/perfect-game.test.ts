// Every move of this game is proved best, and every position of it is a draw.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBook } from '../src/book/index.node.ts';
import { Game } from '../src/rules/index.ts';
import { flipline, jsonLines } from '../test/support/cli.ts';
import { dataPath } from './data.ts';

const transcript = readFileSync(dataPath('proved', 'perfect-8x8.txt'), 'utf8').trim();
const input = `black,white,moves\nAda,Bo,${transcript}\nBo,Ada,${transcript}\n`;

test('each book value of a perfect game is within its margin of a draw', async () => {
  const book = await loadBook();
  const game = Game.fromTranscript(transcript);
  const values = [];
  while (game.undo()) values.push(book.value(game) ?? []);
  expect(values.flat().length).toBeGreaterThan(20);
  expect(values.flat().filter(({ score, margin }) => Math.abs(score) > margin)).toEqual([]);
});

test('no move of it is blamed, with a review or without', async () => {
  const run = async (args, text) => (await flipline([...args, '--json'], { input: text })).stdout;
  const reviews = await run(['review', '-', '--level', 10, '--threads', 1], input);
  for (const { moves } of jsonLines(reviews)) {
    expect(moves).toHaveLength(60);
    expect(moves.filter(({ loss, margin }) => loss > margin)).toEqual([]);
  }
  for (const games of [reviews, input]) {
    const [insights] = jsonLines(
      await run(['insights', '-', '--player', 'Ada', '--no-review'], games),
    );
    expect(insights).toMatchObject({ games: 2, repeated: [], departures: [] });
  }
});
