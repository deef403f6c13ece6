import { expect, test } from 'vitest';
import { sparringGames, sparringMove } from '../../src/analysis/study/sparring.ts';
import { toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';

const game = (moves, black, white) => toRecord(Game.fromTranscript(moves), { black, white });
const GAMES = [
  game('f5d6c3', 'Bo Chen', 'Ann Lee'),
  game('f5d6c5', 'Bo Chen', 'Lee, Ann'),
  // A mirror image of f5 d6.
  game('d3c5', 'Ann Leeds', 'ANN LEE'),
  game('f5f6', 'Bo Chen', 'Ann Lee'),
  game('f5', 'Bo Chen', 'Ann Lee'),
  game('f5f4', 'Ann Lee', 'Ann Leeds'),
];

test('a player’s games are those with that colour, under every spelling of that one name', () => {
  expect(sparringGames(GAMES, 'ann lee', 'white')).toEqual(GAMES.slice(0, 5));
  expect(sparringGames(GAMES, 'ann lee', 'black')).toEqual(GAMES.slice(5));
  expect(sparringGames(GAMES, 'chen', 'white')).toEqual([]);
});

test.each([
  ['Bo Chan', 'unknown-player'],
  ['ann', 'ambiguous-player'],
])('%s gets names to choose from', (name, code) => {
  const names = expect.arrayContaining([code === 'unknown-player' ? 'Bo Chen' : 'Ann Leeds']);
  expect(() => sparringGames(GAMES, name, 'white')).toThrow(
    expect.objectContaining({ code, names }),
  );
});

test('moves are drawn by frequency, and turned to the board in play', () => {
  const games = sparringGames(GAMES, 'Ann Lee', 'white');
  const drawn = Array.from({ length: 400 }, (_, seed) =>
    sparringMove(games, Game.fromTranscript('c4'), { seed }),
  );
  const usual = drawn.filter(({ move }) => move === 'e3');
  expect(usual[0]).toEqual({ move: 'e3', played: 3, games: 4 });
  expect(usual.length / drawn.length).toBeCloseTo(0.75, 1);
  expect(new Set(drawn.map(({ move }) => move))).toEqual(new Set(['e3', 'c3']));
});

test('there is no move where the games end, or never were', () => {
  expect(sparringMove(GAMES, Game.fromTranscript('f5f6'))).toBeNull();
  expect(sparringMove(GAMES, Game.fromTranscript('f5f4e3'))).toBeNull();
  expect(sparringMove(GAMES, new Game(6))).toBeNull();
});
