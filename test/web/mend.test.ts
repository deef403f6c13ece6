import { expect, test } from 'vitest';
import { makeTreeText, parseTreeText } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { mend, replaceLine } from '../../web/src/screens/analyse/recording/mend.ts';
import { WHOLE_GAME } from './samples.ts';

const { start } = new Game();
const SHEET = WHOLE_GAME.transcript.match(/../g);
const upTo = (length) => ({ start, moves: SHEET.slice(0, length) });

test('one tap mends a wrong square, a swap, a gap or an extra move, wherever it is', () => {
  for (let at = 0; at < SHEET.length - 4; at += 3) {
    const rest = SHEET.slice(at);
    const slips = [
      ['d4', ...rest.slice(1)],
      [rest[2], rest[1], rest[0], ...rest.slice(3)],
      rest.slice(1),
      ['d4', ...rest],
    ];
    for (const later of slips) {
      expect(mend(upTo(at), SHEET[at], later)).toEqual({ moves: SHEET, waiting: [] });
    }
  }
});

test('later moves are kept while they are legal, and the rest wait', () => {
  expect(mend({ start, moves: ['f5', 'd6'] }, 'c4', ['c3', 'd3', 'h8', 'g5'])).toEqual({
    moves: ['f5', 'd6', 'c4', 'd3'],
    waiting: ['h8', 'g5'],
  });
});

test('comments go with their squares, and variations are not lost', () => {
  const mended = (text) =>
    makeTreeText(
      replaceLine(parseTreeText(text), ['f5', 'd6', 'c3', 'd3'], 2, ['f5', 'd6', 'c4', 'd3']),
    );
  expect(mended('f5d6c3d3{Usual}')).toBe('f5d6c4d3{Usual}');
  expect(mended('f5d6c3d3(f4)')).toBe('f5d6c4(c3d3(f4))d3');
});
