import { afterAll, expect, test } from 'vitest';
import {
  findPuzzles,
  generatePuzzle,
  puzzleOfTheDay,
  puzzleRating,
  themeOf,
} from '../../dist/analysis/index.js';
import { createEngine } from '../../dist/engine/index.node.js';
import { asPuzzle } from '../../src/analysis/study/puzzle.ts';
import { toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { createRandom, drawOne } from '../../src/rules/random.ts';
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

async function take(count, options) {
  const found = [];
  for await (const puzzle of findPuzzles(engine, options)) if (found.push(puzzle) === count) break;
  return found;
}

test('many puzzles are distinct, and those of some games end when the games do', async () => {
  const made = await take(3, { empties: [5, 7], seed: 1 });
  expect(new Set(made.map(({ position }) => position)).size).toBe(3);
  const games = made.map(({ position, move }) => toRecord(Game.fromTranscript(move, position)));
  const found = await take(9, { empties: [5, 7], games: [...games, games[0]] });
  expect(found.map(({ position }) => position)).toEqual(made.map(({ position }) => position));
});

test.each(['corner', 'quiet', 'parity'])(
  'an ending on the theme %s leads with that idea',
  async (theme) => {
    const [{ position, move, score, merits, reasons }] = await take(1, {
      theme,
      empties: [6, 7],
      seed: 1,
    });
    expect([merits[0], reasons[0]].filter(Boolean).map(themeOf)).toContain(theme);
    expect([...exactScores(new Game(position))].filter(([, value]) => value > 0)).toEqual([
      [move, score],
    ]);
  },
);

test('the move of a midgame puzzle is the best by far, when it is solved to the end', async () => {
  const [{ position, goal, move }] = await take(1, { stage: 'midgame', empties: 21, seed: 1 });
  const { moves } = await engine.analyze(position, { exactEmpties: 21, moves: 2 });
  expect([goal, moves[0].move]).toEqual(['best', move]);
  expect(moves[0].score - moves[1].score).toBeGreaterThanOrEqual(4);
});

test('a puzzle has about the rating that is asked for', async () => {
  for (const rating of [1000, 1600]) {
    const [found] = await take(1, { rating, empties: [5, 9], seed: 1 });
    expect(Math.abs((await puzzleRating(found.position, found.pv)) - rating)).toBeLessThanOrEqual(
      150,
    );
  }
});

test('the puzzle of a day never changes, and the next day has another', async () => {
  const { position, move, score } = await puzzleOfTheDay(engine, '2027-03-01');
  expect(position).toBe('-OOOOOOOXOXXXX-OXOXOXXOOXOXXOXXOXOXOXOX-XOOXXXXXXOOXOO--XXXXXXX- X');
  expect([...exactScores(new Game(position))].filter(([, value]) => value > 0)).toEqual([
    [move, score],
  ]);
  expect(new Game((await puzzleOfTheDay(engine, '2027-03-02')).position).empties).toBe(7);
});

test.each([
  [8, 20, 'win'],
  [10, 14, 'win'],
  [10, 15, 'best'],
])('at size %i with %i empties the goal is %s, as in the element', async (size, empties, goal) => {
  const [game, random] = [new Game(size), createRandom(1)];
  while (game.empties > empties) {
    game.play(drawOne(game.legalMoves(), random));
  }
  const [best, second] = game.legalMoves().filter((move) => !/^[ahj](1|8|10)$/.test(move));
  const scored = (move, score) => ({ move, score, margin: 1, kind: 'search', pv: [move] });
  const scripted = { analyze: async () => ({ moves: [scored(best, 6), scored(second, -6)] }) };
  expect(await asPuzzle(scripted, game, {})).toMatchObject({ goal, move: best });
});
