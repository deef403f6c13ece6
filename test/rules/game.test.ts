import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPosition } from '../../src/formats/index.ts';
import { BLACK, EMPTY, FliplineError, Game, makeSquare, WHITE } from '../../src/index.ts';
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

test('the legal moves are those that the board allows, on every size', () => {
  const boards = fc
    .constantFrom(4, 6, 8, 10, 26)
    .chain((size) =>
      fc.array(fc.constantFrom(...'-XXOO'), { minLength: size ** 2, maxLength: size ** 2 }),
    );
  const property = fc.property(boards, fc.constantFrom('X', 'O'), (cells, side) => {
    const game = new Game(`${cells.join('')} ${side}`);
    const { board, turn, size } = game;
    const plain = [...cells.keys()]
      .filter((i) => board.canFlip(turn, board.pos(i % size, Math.floor(i / size))))
      .map((i) => makeSquare(i, size));
    expect(game.legalMoves().filter((move) => move !== 'pass')).toEqual(plain);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a move returns the squares that it turned', () => {
  const property = fc.property(anyGame, ({ start, history, size }) => {
    const game = new Game(start);
    for (const ply of history) {
      const before = game.position;
      const { flipped, ...played } = game.play(ply.move);
      const after = game.position;
      const changed = [...before.slice(0, -2)].flatMap((disc, i) =>
        disc !== '-' && disc !== after[i] ? [makeSquare(i, size)] : [],
      );
      expect([played, flipped.sort()]).toEqual([ply, changed.sort()]);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 10 });
});

test('a game tells its discs, draws itself, and survives JSON', async () => {
  const game = Game.fromTranscript('b1', 4);
  expect(['B1', 'c3', 'a1'].map((square) => game.discAt(square))).toEqual([BLACK, WHITE, EMPTY]);
  expect(String(game).split('\n')).toEqual([
    '   a  b  c  d',
    '1  .  X  .  .',
    '2  .  X  X  .',
    '3  .  X  O  .',
    '4  .  .  .  .',
    'White to move',
  ]);
  expect(await readPosition(String(game))).toBe(game.position);
  const passed = Game.fromTranscript(`${WHITE_PASSES}pass`);
  const { start, moves } = JSON.parse(JSON.stringify(passed));
  expect(Game.fromTranscript(moves, start).history).toEqual(passed.history);
  expect(await readPosition(JSON.stringify(passed))).toBe(passed.position);
});

test('the lists that a game hands out are copies', () => {
  const game = Game.fromTranscript('f5');
  const { history } = game;
  game.legalMoves().length = 0;
  game.play(game.legalMoves()[0]);
  game.history.length = 0;
  expect([history.length, game.history.length]).toEqual([1, 2]);
});

test('a size or a square that cannot be has a code', () => {
  const coded = (code) => expect.objectContaining({ code });
  expect(() => new Game(7)).toThrow(coded('bad-size'));
  expect(() => new Game().discAt('i9')).toThrow(coded('bad-square'));
  for (const index of [99, 64, -1, 1.5])
    expect(() => makeSquare(index)).toThrow(coded('bad-square'));
});
