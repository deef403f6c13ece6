import { expect, test } from 'vitest';
import { Game, parseSquare } from '../../src/index.ts';
import { judge } from '../../src/picture/position.ts';

const { position } = Game.fromTranscript('f5d6c3d3c4');
const DISCS = [...position.slice(0, 64)].map((letter) => '-XO'.indexOf(letter));

function square(color, empty, black, white) {
  const chances = { none: 0, empty, marked: 0, black, white };
  return { chances, color, rings: [...color, ...color, ...color] };
}

const CLEAR = [
  square([0, 130, 60], 0.998, 0.001, 0.001),
  square([10, 10, 10], 0.001, 0.998, 0.001),
  square([240, 240, 240], 0.001, 0.001, 0.998),
];
const squares = DISCS.map((disc) => CLEAR[disc]);

test('a glint away from the discs is no disc, but a clear disc there is, and both are in doubt', () => {
  const glint = square([200, 230, 210], 0.4, 0.01, 0.59);
  const { discs, doubtful } = judge(squares.with(7, glint).with(63, CLEAR[1]));
  expect(discs).toEqual(DISCS.with(63, 1));
  expect(doubtful.toSorted((a, b) => a - b)).toEqual([7, 63]);
});

test("faint discs on exactly one side's moves are hints, and tell whose move it is", () => {
  const moves = new Game(`${position.slice(0, -1)}X`).legalMoves().map((move) => parseSquare(move));
  const ghost = square([5, 60, 30], 0.05, 0.94, 0.01);
  const hinted = squares.map((own, i) => (moves.includes(i) ? ghost : own));
  expect(judge(hinted)).toMatchObject({ discs: DISCS, turn: 1 });
  expect(judge(squares)).toMatchObject({ discs: DISCS, turn: 2, doubtful: [] });
});

test('of two colours that both pass for black, the darker is', () => {
  const [blue, red] = [
    [0, 0, 200],
    [230, 60, 40],
  ].map((color) => square(color, 0.01, 0.9, 0.09));
  expect(judge(DISCS.map((disc) => [CLEAR[0], blue, red][disc])).discs).toEqual(DISCS);
});

test('a grid with no discs is a board only if it is green', () => {
  expect(judge(Array(64).fill(CLEAR[0])).isReversi).toBe(true);
  expect(judge(Array(64).fill({ ...CLEAR[0], color: [250, 250, 250] })).isReversi).toBe(false);
});
