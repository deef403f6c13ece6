import { expect, test } from 'vitest';
import { findOpening, listOpenings } from '../../src/analysis/index.ts';
import { canonicalPosition, Game } from '../../src/rules/index.ts';

const nameAfter = (moves) => findOpening(Game.fromTranscript(moves))?.name;

test('each line is legal, and has a position and names of its own', () => {
  const openings = listOpenings();
  const keys = openings.flatMap(({ line, name }) => [
    canonicalPosition(Game.fromTranscript(line).position).position,
    name.en,
    name.ja,
  ]);
  expect(new Set(keys).size).toBe(3 * openings.length);
  for (const { line, name } of openings) expect(nameAfter(line)).toEqual(name);
});

test.each(['f5d6c3d3c4', 'c4e3f6e6f5', 'e6f4c3c4d3', 'd3c5f6f5e6', 'f5d6c4d3c3'])(
  '%s is the Tiger, mirrored or transposed',
  (moves) => expect(nameAfter(moves)).toEqual({ en: 'Tiger', ja: '虎定石' }),
);

test('a game keeps its last name, but a position has only its own', () => {
  const game = Game.fromTranscript('f5d6c3d3c4b5');
  expect(findOpening(game).name.en).toBe('Tiger');
  expect(findOpening(game.position)).toBeNull();
});

test('the start and other boards have no name', () => {
  expect([findOpening(new Game()), findOpening(Game.fromTranscript('e4', 6))]).toEqual([
    null,
    null,
  ]);
});
