import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine/index.node.js';
import { explain, findDifferences } from '../../src/analysis/coach/reasons/explain.ts';
import { Variation } from '../../src/analysis/coach/reasons/variation.ts';
import { illustrateMove, isMistake, judgeMove, reviewGame } from '../../src/analysis/index.ts';
import { Game } from '../../src/rules/index.ts';
import { describeMerit, describeReason, hintAtReason, LANGUAGES } from '../../src/words/index.ts';
import { playChoices } from '../support/games.ts';
import { checksFor } from './facts.ts';

const engine = await createEngine({ threads: 1, hash: 4 });
afterAll(() => engine.close());

const picks = (least, most) =>
  fc.array(fc.nat(1000), { minLength: least, maxLength: most, size: 'max' });
const lineOf = (position, choices) =>
  playChoices(new Game(position), choices).history.map(({ move }) => move);
const SENTENCE = /^(?!.*(undefined|NaN))[a-z]\d.{8,140}[.。]$/;

test('every value of every kind is true on the board, and has words, on boards of several sizes', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(4, 6, 6, 8, 10),
      picks(96, 96),
      fc.nat(100),
      picks(1, 14),
      picks(1, 14),
      (size, opening, progress, ...choices) => {
        const length = Math.floor(((size * size - 5) * progress) / 100);
        const { position } = playChoices(new Game(size), opening.slice(0, length));
        const [played, best] = choices.map((line) => lineOf(position, line));
        if (played[0] === best[0]) return;
        const { check } = checksFor(position, played, best);
        const verdict = { move: played[0], best: best[0], color: 'black' };
        const found = findDifferences(
          new Variation(position, played),
          new Variation(position, best),
        );
        for (const { reason, merit } of found) {
          for (const fact of [reason, merit].filter(Boolean)) {
            check(fact);
            seen.add(fact.kind);
          }
          for (const language of LANGUAGES) {
            if (merit)
              expect(describeMerit({ ...verdict, merits: [merit] }, language)).toMatch(SENTENCE);
            if (!reason) continue;
            const told = { ...verdict, reasons: [reason] };
            expect(describeReason(told, language)).toMatch(SENTENCE);
            expect(hintAtReason(told, language).match(/[a-z]\d+/g)).not.toContain(best[0]);
          }
        }
      },
    ),
    { seed: 16, numRuns: 1200 },
  );
  // The tests below have the kinds that take a search or a rare position.
  const elsewhere = /wipeout|takesAll|attacksEdge|reply|count|endsWith/i;
  const { kinds } = checksFor(new Game().position, [], []);
  expect(kinds.filter((kind) => !seen.has(kind) && !elsewhere.test(kind))).toEqual([]);
});

test("in exact endings the counts are true, and a reply's gain is what solving every answer gives", async () => {
  const seen = new Set();
  for (const choices of fc.sample(picks(70, 70), { seed: 2, numRuns: 6 })) {
    const { position: start } = playChoices(new Game(), choices.slice(0, 48));
    const { moves } = await reviewGame(engine, playChoices(new Game(start), choices.slice(48)));
    for (const move of moves.filter(isMistake)) {
      const { position, playedPv, pv, reasons, merits } = move;
      for (const fact of [...reasons, ...merits]) {
        checksFor(position, playedPv, pv).check(fact);
        seen.add(fact.kind);
      }
      for (const { line } of Object.values(illustrateMove(move)))
        Game.fromTranscript(line.join(' '), position);
      const reply = reasons.find(({ kind }) => kind === 'reply');
      if (!reply) continue;
      const answers = [];
      for (const answer of Game.fromTranscript(move.move, position).legalMoves()) {
        const { score } = await engine.solve(Game.fromTranscript(move.move + answer, position));
        answers.push({ answer, score: -score });
      }
      const [first, second] = answers.sort((a, b) => b.score - a.score);
      expect([reply.line[1], reply.gain]).toEqual([first.answer, first.score - second.score]);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['reply', 'count', 'endsWith']));
});

test('a wipe-out, allowed or missed, goes before all else', () => {
  const cases = [
    ['f5d6c5f6e7f4g5', ['e6', 'e3'], ['d7'], 'wipeout'],
    ['f5d6c5f6e7f4g5e6', ['g3'], ['e3'], 'missedWipeout'],
  ];
  for (const [moves, line, bestLine, kind] of cases) {
    const { position } = Game.fromTranscript(moves);
    const { reasons, merits } = explain({ position, line, bestLine, loss: 60, gain: 60 });
    expect(reasons[0].kind).toBe(kind);
    for (const fact of [...reasons, ...merits]) checksFor(position, line, bestLine).check(fact);
  }
});

test('an unbalanced edge is attacked by the X-square at its gap', () => {
  const position = `-OOOOO------XO-------------OX---${'-'.repeat(32)} X`;
  const found = findDifferences(new Variation(position, ['c4']), new Variation(position, ['g2']));
  const { merit } = found.find(({ merit }) => merit?.kind === 'attacksEdge');
  expect(merit.squares.toSorted()).toEqual(['b1', 'c1', 'd1', 'e1', 'f1']);
  checksFor(position, ['c4'], ['g2']).check(merit);
});

describe('the first reason is the cause', () => {
  const judge = (rows, move) => judgeMove(engine, rows.replaceAll('/', ''), move, { level: 8 });

  test.each([
    [
      '--X-----/--XXXO-O/OOXXOO-O/-OXOXOXO/-OOXXXXO/-OOOOOOO/--------/-------- X',
      'a6',
      'a6 passes up Black’s quiet move at g3, and White now takes it.',
    ],
    [
      '--------/-------X/-O-OOOXX/-OOOXOXX/--OOXXOX/---OOO-O/--------/-------- X',
      'c6',
      'c6 lets White take the corner h1.',
    ],
    [
      '--------/--XX----/-XXXOOOO/XXXXOOOO/XOOXOOOO/XOOOXOOO/-----O-O/-----O-- O',
      'a3',
      'a3 loses a tempo: Black gets the last move on the edge with a2, and White must move elsewhere.',
    ],
  ])('%s %s', async (rows, move, sentence) => {
    expect(describeReason(await judge(rows, move), 'en')).toBe(sentence);
  });

  test('an X-square that loses its corner leads, in a game that is lost already', async () => {
    const game = Game.fromTranscript('f5f6c4f4g4c5f7d3c2e3d6e6d2c7b8g6e7e8d7b3b5b4');
    const { grade, reasons } = await judgeMove(engine, game, 'g7', { level: 10, exactEmpties: 14 });
    expect([grade, reasons[0]]).toEqual(['blunder', { kind: 'xSquare', corner: 'h8' }]);
  });

  test('a count that accounts for little of the loss is dropped', () => {
    const position = '------------O------XOOO----XXOX----XOOX-----OO------O----------- X';
    const lines = { position, line: ['f2', 'h3'], bestLine: ['d2', 'c6'] };
    expect(explain({ ...lines, loss: 6 }).reasons).not.toEqual([]);
    expect(explain({ ...lines, loss: 128 }).reasons).toEqual([]);
  });

  test('a far corner says how far off it is', () => {
    const line = 'a3 b4 c5 d6 e7 f8 g7 h8'.split(' ');
    const verdict = {
      move: 'a3',
      color: 'black',
      reasons: [{ kind: 'corner', square: 'h8', line }],
    };
    expect(describeReason(verdict, 'en')).toBe('a3 lets White take the corner h8, 7 moves later.');
  });
});

test('a line is no reason against itself', () => {
  const { position } = playChoices(new Game(), Array(40).fill(3));
  const line = lineOf(position, Array(30).fill(2));
  expect(line).toEqual(expect.arrayContaining([expect.stringMatching(/^[ah][18]$/)]));
  expect(explain({ position, line, bestLine: line, loss: 0 })).toEqual({ reasons: [], merits: [] });
});
