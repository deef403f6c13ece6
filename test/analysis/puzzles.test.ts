import { afterAll, expect, test } from 'vitest';
import { generatePuzzle } from '../../dist/analysis/index.js';
import { createEngine } from '../../dist/engine/index.node.js';
import { toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { exactScores } from '../web/exact.ts';

const engine = await createEngine({ threads: 1, hash: 1 });
afterAll(() => engine.close());

test.each([4, 5, 6, 7])(
  'with %i empties, a plain search finds the one winning move',
  async (empties) => {
    const { position, move, score, pv } = await generatePuzzle(engine, { empties, seed: empties });
    const game = new Game(position);
    expect(game.empties).toBe(empties);
    expect(game.legalMoves().length).toBeGreaterThanOrEqual(3);
    expect([...exactScores(game)].filter(([, value]) => value > 0)).toEqual([[move, score]]);
    expect(Game.fromTranscript(pv.join(' '), position).result).toMatchObject({ winner: game.turn });
  },
);

test('a seed repeats its puzzle, and another gives another', async () => {
  const make = (seed) => generatePuzzle(engine, { seed });
  expect(await make(1)).toEqual(await make(1));
  expect(await make(2)).not.toEqual(await make(1));
});

test('refuses a size out of range, and stops when told', async () => {
  await expect(generatePuzzle(engine, { empties: 21 })).rejects.toMatchObject({
    code: 'bad-option',
  });
  await expect(generatePuzzle(engine, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});

test('takes a puzzle from the first real game that has one, and else generates it', async () => {
  const made = await generatePuzzle(engine, { empties: 7, seed: 7 });
  const record = (moves) => toRecord(Game.fromTranscript(moves, made.position));
  const wrong = new Game(made.position).legalMoves().find((move) => move !== made.move);
  const games = [toRecord(Game.fromTranscript('f5d6')), record(wrong)];
  const found = await generatePuzzle(engine, { empties: 7, games });
  expect(found).toEqual({ ...made, pv: found.pv, source: { record: games[1], move: wrong } });
  expect(await generatePuzzle(engine, { empties: 4, games })).not.toHaveProperty('source');
});
