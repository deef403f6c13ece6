import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLACK, FliplineError, Game, WHITE } from '../../src/index.ts';
import { anyGame, BLACK_STUCK, WHITE_PASSES } from '../support/games.ts';

const START = '---------------------------OX------XO--------------------------- X';
const WIPE_OUT = 'f5d6c5f6e7f4g5e6e3';

test('a new game has Black to choose among four moves', () => {
  const game = new Game();
  expect(game).toMatchObject({ position: START, turn: BLACK, empties: 60, result: null });
  expect(game.legalMoves()).toEqual(['d3', 'c4', 'f5', 'e6']);
  expect(game.undo()).toBeUndefined();
});

test('a side with no move keeps the turn until it passes', () => {
  const game = Game.fromTranscript(WHITE_PASSES);
  expect(game).toMatchObject({ turn: WHITE, mustPass: true, isOver: false });
  expect(game.legalMoves()).toEqual(['pass']);
  game.play('PASS');
  expect(game).toMatchObject({ turn: BLACK, mustPass: false, transcript: WHITE_PASSES });
});

test("the other side's move implies the pass, which shows in the history", () => {
  const game = new Game(BLACK_STUCK);
  game.play('g5');
  expect(game.history).toEqual([
    { color: BLACK, move: 'pass' },
    { color: WHITE, move: 'g5' },
  ]);
  game.undo();
  expect(game.legalMoves()).toEqual(['g5', 'h6']);
  game.undo();
  expect(game.position).toBe(BLACK_STUCK);
});

test.each([
  [START, 'a1', 'move 1: a1 is not legal for Black'],
  [START, 'pass', 'move 1: Black has a move and cannot pass'],
  [START, 'i9', 'move 1: "i9" is not a square of this board'],
  [BLACK_STUCK, 'a1', 'move 1: a1 is not legal for White'],
  [`${'X'.repeat(63)}- O`, 'h8', 'move 1: the game is already over'],
  [`${'X'.repeat(63)}- O`, 'pass', 'move 1: the game is already over'],
])('an illegal move says why and changes nothing: %s %s', (position, move, message) => {
  const game = new Game(position);
  expect(() => game.play(move)).toThrow(expect.objectContaining({ code: 'illegal-move', message }));
  expect(() => game.play(move)).toThrow(FliplineError);
  expect(game).toMatchObject({ position, history: [] });
});

test('an illegal move in a transcript is numbered without the passes', () => {
  expect(() => Game.fromTranscript(`${WHITE_PASSES} pa a1`)).toThrow('move 44: a1 is not legal');
});

test('empty squares go to the winner, and to no one in a draw', () => {
  const wipeOut = Game.fromTranscript(WIPE_OUT);
  expect(wipeOut.discs).toEqual({ black: 13, white: 0 });
  expect(wipeOut.result).toEqual({ winner: BLACK, score: 64 });
  expect(wipeOut.legalMoves()).toEqual([]);
  expect(new Game('OO-------------X X').result).toEqual({ winner: WHITE, score: -14 });
  expect(new Game('O--------------X X').result).toEqual({ winner: null, score: 0 });
});

test('passes written after the end are ignored', () => {
  expect(Game.fromTranscript(`${WIPE_OUT} pa pa`).history).toHaveLength(9);
});

test('a game comes back from its text, with passes written or not, and undoes to its start', () => {
  const property = fc.property(anyGame, (game) => {
    const written = game.history.map((ply) => ply.move).join('');
    expect(Game.fromTranscript(written, game.start).history).toEqual(game.history);
    expect(Game.fromTranscript(game.transcript, game.size).discs).toEqual(game.discs);
    expect(new Game(game.position).legalMoves()).toEqual(game.legalMoves());

    const { position } = game;
    const copy = game.clone();
    while (game.undo());
    expect([game.position, copy.position]).toEqual([game.start, position]);
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});
