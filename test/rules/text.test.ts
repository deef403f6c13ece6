import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as rules from '../../src/rules/index.ts';

const { makePosition, makeScore, makeSquare, parsePosition, parseSquare, parseTranscript } = rules;
const SQUARES = '---------------------------OX------XO---------------------------';

test('squares', () => {
  expect(['a1', 'H1', 'f5', 'h8'].map((name) => parseSquare(name))).toEqual([0, 7, 37, 63]);
  expect([parseSquare('z26', 26), makeSquare(675, 26)]).toEqual([675, 'z26']);
  for (const name of ['', 'a', 'a0', 'a9', 'i1', 'a01', '1a', 'pass']) {
    expect(parseSquare(name)).toBeUndefined();
  }
});

test('scores carry a sign, and zero is never negative', () => {
  const scores = [makeScore(4), makeScore(-0), makeScore(-0.04, 1), makeScore(-2.5, 2)];
  expect(scores).toEqual(['+4', '+0', '+0.0', '-2.50']);
});

describe('positions', () => {
  test.each([
    `${SQUARES}X`,
    ` ${SQUARES.toLowerCase()}\tx\r\n`,
    `${SQUARES} Black`,
    `${SQUARES.replace(/.{8}/g, '$&\r\n')}X`,
    `${[...SQUARES].join(' ')} X`,
    `${SQUARES.replaceAll('X', '*')} *`,
    `${SQUARES.replaceAll('X', 'B').replaceAll('O', 'W')} b`,
    `${SQUARES.replaceAll('X', '0').replaceAll('O', '1').replaceAll('-', '.')} 0`,
    `${SQUARES.replaceAll('X', 'Ｘ').replaceAll('-', '－')}　Ｘ`,
  ])('%j is the start', (text) => {
    expect(makePosition(parsePosition(text))).toBe(`${SQUARES} X`);
  });

  test.each([
    [`${SQUARES.slice(1)} X`, 'has 63 squares, not 64'],
    [`${SQUARES}- X`, 'has 65 squares, not 64'],
    [`${'-'.repeat(49)} X`, 'is 7×7, and a board'],
    [`${'-'.repeat(784)}X`, 'is 28×28, and a board'],
    ['', 'is empty'],
    ['-', 'has 1 square, not 16'],
    [SQUARES, 'has no side to move'],
    [[...SQUARES].join(' '), 'has no side to move'],
    [`${SQUARES} -`, 'has "-" as the side to move'],
    [`--Z${SQUARES.slice(3)} X`, 'has "Z" on c1'],
    [`${SQUARES.replaceAll('O', '0')} X`, 'has a zero on d4'],
  ])('%j %s', (text, cause) => {
    expect(() => parsePosition(text)).toThrow(cause);
  });
});

describe('transcripts', () => {
  test.each([
    'f5d6c3d3',
    'F5d6C3d3',
    ' f5 d6\r\nc3\td3\r\n',
    'F5-D6-C3-D3',
    'f5, d6; c3, d3.',
    '1. F5 d6 2. C3 d3',
    '1.f5d62.c3d3',
    '1) f5 2) d6 3) c3 4) d3',
    '1 f5 d6\n2 c3 d3',
    'Ｆ５ｄ６　ｃ３、ｄ３',
  ])('%j', (text) => {
    expect(parseTranscript(text)).toEqual(['f5', 'd6', 'c3', 'd3']);
  });

  test.each(['pa', 'PS', 'pass', ' -- ', '-PA-', '@@@@'])('%j is a pass', (pass) => {
    expect(parseTranscript(`a1${pass}b2`)).toEqual(['a1', 'pass', 'b2']);
  });

  test('rows of large boards have two digits, and p is a column', () => {
    expect(parseTranscript('a10p1pap16', 16)).toEqual(['a10', 'p1', 'pass', 'p16']);
  });

  test.each([
    ['f5d6c', 'move 3: "c" is not a move'],
    ['f5 6 c3', 'move 2: "6" is not a move'],
    ['f5 d66 c3', 'move 2: "d66" is not a move'],
    ['f5i9', 'move 2: i9 is not a square of the 8×8 board'],
  ])('%j is refused', (text, message) => {
    expect(() => parseTranscript(text)).toThrow(message);
  });
});

test('any text is read or gets a typed error', () => {
  const unit = fc.constantFrom(...'XO-0 \nabfp159.sé');
  const property = fc.property(fc.string({ unit, maxLength: 70, size: 'max' }), (text) => {
    for (const read of [parsePosition, rules.Game.fromTranscript]) {
      try {
        read(text);
      } catch (error) {
        expect(error).toBeInstanceOf(rules.RulesError);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
