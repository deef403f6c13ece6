import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { estimateRating } from '../../src/people/estimate.ts';
import { decodeModel, encodeModel } from '../../src/people/file.ts';
import { loadModel } from '../../src/people/load.ts';
import { lookAhead } from '../../src/people/look-ahead.ts';
import { Prospect } from '../../src/people/prospect.ts';
import { Sketch } from '../../src/people/sketch.ts';
import { createPlayer } from '../../src/player/index.ts';
import {
  finalScore,
  Game,
  SYMMETRIES,
  transformMove,
  transformPosition,
} from '../../src/rules/index.ts';
import { createRandom, drawOne } from '../../src/rules/random.ts';

const model = await loadModel();
const MIDGAME = 'f5f6c4f4g4c5f7d3c2e3d6e6d2c7b8g6e7e8d7b3b5b4';

function randomGame(size, empties, seed) {
  const random = createRandom(seed);
  const game = new Game(size);
  while (game.empties > empties && !game.isOver) {
    game.play(drawOne(game.legalMoves(), random));
  }
  return game;
}

function solve(game) {
  if (game.isOver) return finalScore(game.board, game.turn);
  const scores = game.legalMoves().map((move) => {
    game.play(move);
    const score = -solve(game);
    game.undo();
    return score;
  });
  return Math.max(...scores);
}

describe('the sketch', () => {
  test.each([4, 6, 8, 10])('plays and takes back as Board does, on a board of %i', (size) => {
    for (let seed = 0; seed < 20; seed++) {
      const game = randomGame(size, 1 + (seed * (size ** 2 - 6)) / 20, seed);
      const { board, turn } = game;
      const sketch = new Sketch(game);
      const state = ({ cells, sums, lead, empties }) => [...cells, ...sums, lead, empties].join();
      for (const pos of sketch.open) {
        const count = sketch.play(1, pos);
        expect(count).toBe(board.flip(turn, pos));
        if (count === 0) continue;
        expect(state(sketch)).toBe(state(new Sketch({ board, turn })));
        sketch.undo(pos, count);
        board.unflip();
      }
      expect(state(sketch)).toBe(state(new Sketch(game)));
    }
  });

  test('a look to the end of the game finds the exact score', () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = randomGame(seed % 2 ? 8 : 6, 6, seed);
      const sketch = new Sketch({ board: game.board, turn: 3 - game.turn });
      expect(lookAhead(sketch, model.values, 6) + solve(game)).toBe(0);
    }
  });
});

describe('the chances', () => {
  test.each([6, 8, 10, 26])('make 1, and turn with a board of %i', (size) => {
    const game = randomGame(size, size ** 2 - 24, size);
    const prospect = new Prospect(model, game);
    expect(prospect.moves).toEqual(game.legalMoves());
    expect(prospect.chanceOf(prospect.moves, 1500)).toBeCloseTo(1, 9);
    for (const symmetry of SYMMETRIES) {
      const turned = new Game(transformPosition(game.start, symmetry));
      for (const { move } of game.history) turned.play(transformMove(move, symmetry, size));
      const image = new Prospect(model, turned);
      for (const move of prospect.moves) {
        const chance = image.chanceOf([transformMove(move, symmetry, size)], 1500);
        expect(chance).toBeCloseTo(prospect.chanceOf([move], 1500), 4);
      }
    }
  });

  test('of the parallel opening fall as the rating rises', () => {
    const prospect = new Prospect(model, Game.fromTranscript('f5'));
    expect(prospect.chanceOf(['f4'], 1000)).toBeGreaterThan(2 * prospect.chanceOf(['f4'], 2000));
  });
});

test('the moves of a stronger player suggest a higher rating, and a few moves none', async () => {
  const players = [1100, 1900].map((rating) => createPlayer({ rating, seed: 1 }));
  const decisions = [[], []];
  for (const game = new Game(); !game.isOver; ) {
    const { move } = await (await players[game.turn - 1]).chooseMove(game);
    decisions[game.turn - 1].push({ prospect: new Prospect(model, game), move, loss: 3 });
    game.play(move);
  }
  const [weak, strong] = decisions.map((own) => estimateRating(model, own));
  expect(strong.rating - weak.rating).toBeGreaterThan(200);
  expect(estimateRating(model, decisions[0].slice(0, 5))).toBeUndefined();
});

test('random moves suggest a rating below any opponent', () => {
  const decisions = [];
  const game = new Game();
  for (const { move } of randomGame(8, 0, 1).history) {
    decisions.push({ prospect: new Prospect(model, game), move, loss: 8 });
    game.play(move);
  }
  expect(estimateRating(model, decisions).rating).toBeLessThan(800);
});

describe('the file', () => {
  const file = readFileSync('assets/people.bin');

  test('is small, credits its games, and is read back as it was written', async () => {
    expect(file.length).toBeLessThan(400_000);
    expect(model.credit).toMatch(/eothello.*WTHOR/);
    const again = await decodeModel(await encodeModel(model), 'again');
    for (const part of ['values', 'weights']) {
      expect(again[part].every((value, i) => value === model[part][i])).toBe(true);
    }
    expect([...again.openings].join()).toBe([...model.openings].join());
  });

  test('of version 1 gives the chances that it always gave', async () => {
    const old = await decodeModel(readFileSync('test/people/fixtures/people-1.bin'), 'old');
    const chancesAfter = (moves) =>
      new Prospect(old, Game.fromTranscript(moves))
        .chances(1000)
        .map((c) => c.toFixed(4))
        .join(' ');
    expect(chancesAfter('f5d6')).toBe('0.1967 0.1481 0.2151 0.2188 0.2214');
    expect(chancesAfter(MIDGAME)).toBe(
      '0.0860 0.0826 0.1230 0.0924 0.0964 0.1195 0.0767 0.0873 0.1103 0.1258',
    );
  });

  test.each([
    [file.subarray(0, 20), 'cut off or corrupt'],
    [file.subarray(0, -9), 'cut off or corrupt'],
    [Buffer.from('FLPH\x02\0\0\0'), 'needs a later flipline'],
    [readFileSync('assets/book.bin'), 'not a flipline model of people'],
  ])('is refused when bad: %#', async (bytes, cause) => {
    await expect(decodeModel(bytes, 'mine')).rejects.toThrow(cause);
  });
});
