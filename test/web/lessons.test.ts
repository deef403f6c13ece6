import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isMistake, judgeMove } from '../../dist/analysis/index.js';
import { createEngine } from '../../dist/engine/index.node.js';
import { Game, PASS } from '../../src/index.ts';
import { COURSE } from '../../web/src/screens/lessons/course.ts';
import { positionOf } from '../../web/src/screens/lessons/lesson.ts';
import { button, expectBoard, hasChromium, see, square, useApp } from '../support/browser.ts';

const STEPS = COURSE.flatMap(({ id, steps }) =>
  steps.map((step, index) => ({ ...step, name: `${id} ${index + 1}`, start: positionOf(step) })),
);
const stepNamed = (name) => STEPS.find((step) => step.name === name);
const reach = ({ start }, moves = '') => Game.fromTranscript(moves, start);
const turned = (step, move, before = '') => {
  const other = (game) => (before ? game.discs.black : game.discs.white);
  return other(reach(step, before)) - other(reach(step, before + move));
};
const count = (step, moves) => Object.values(reach(step, moves).discs);
const replies = (step, moves) => reach(step, moves).legalMoves();

const GOALS = {
  any: () => true,
  turnMost: (step, move) =>
    replies(step).every((other) => turned(step, other) <= turned(step, move)),
  forcePass: (step, move) => reach(step, move).mustPass,
};

describe('the answers', () => {
  let engine;
  beforeAll(async () => {
    engine = await createEngine({ threads: 1, hash: 8 });
  });
  afterAll(() => engine.close());

  test.each(STEPS.filter(({ goal }) => goal))('$name: the rules confirm it', (step) => {
    const legal = replies(step);
    expect(legal.filter((move) => GOALS[step.goal](step, move))).toEqual(step.answers);
    expect(Boolean(step.clue)).toBe(legal.length > step.answers.length);
  });

  test.each(STEPS.filter(({ goal }) => !goal))(
    '$name: the engine finds it best, every other move a mistake, and no fault in the sequel',
    async (step) => {
      const judge = (game, move) =>
        judgeMove(engine, game.position, move, { level: 10, exactEmpties: 18 });
      const game = reach(step);
      const sound = [];
      for (const move of game.legalMoves()) {
        const verdict = await judge(game, move);
        expect([verdict.best]).toEqual(step.answers);
        if (!isMistake(verdict)) sound.push(move);
      }
      expect(sound).toEqual(step.answers);
      expect(step.clue).toBeDefined();

      game.play(step.answers[0]);
      for (const move of step.sequel ?? []) {
        expect(isMistake(await judge(game, move)), move).toBe(false);
        game.play(move);
      }
    },
  );

  test('Black is winning with 2 discs against 15', async () => {
    const { moves } = await engine.analyze(stepNamed('fewer 3').start, { level: 8, moves: 1 });
    expect(moves[0].score).toBeGreaterThan(moves[0].margin);
  });
});

describe('the words', () => {
  /** The figures that each step states, in order, as the board gives them. */
  const FIGURES = {
    'rules 2': (step) => [turned(step, 'g5')],
    'rules 3': (step) => [...count(step), ...count(step, 'b7')],
    'passing 2': (step) => {
      const { discs, empties, result } = reach(step, 'c5');
      return [discs.black, empties, result.score];
    },
    'fewer 3': (step) => count(step),
    'mobility 1': (step) => ['f4', 'd2', 'f4'].map((move) => replies(step, move).length),
    'edges 1': (step) => {
      const rightEdge = reach(step, 'h5')
        .position.slice(0, 64)
        .replace(/.{7}(.)/g, '$1');
      return [rightEdge.match(/X*$/)[0].length];
    },
    'parity 1': (step) => count(step, 'g2b8b7'),
    'parity 2': (step) => count(step, 'b7b2a1a8a7'),
    'counting 1': (step) => [
      turned(step, 'b1'),
      turned(step, 'a2', 'b1'),
      turned(step, 'a2'),
      turned(step, 'b1', 'a2'),
      ...count(step, 'a2b1'),
    ],
    'counting 2': (step) => [...count(step, 'g2h1h2'), ...count(step, 'h2g2h1')],
  };
  const textOf = ({ question, clue, moral }, language) =>
    [question, clue, moral].map((text) => text?.[language]).join(' ');
  const numbersIn = (text) => (text.match(/(?<![a-h\d])\d+/g) ?? []).map(Number);
  const squaresIn = (text) => [...new Set(text.match(/[a-h][1-8]/g))].sort();

  test.each(STEPS)('$name: the figures are true, and both languages agree', (step) => {
    const [en, ja] = [textOf(step, 'en'), textOf(step, 'ja')];
    const figures = FIGURES[step.name]?.(step) ?? [];
    expect(numbersIn(en)).toEqual(figures);
    expect(numbersIn(ja)).toEqual(expect.arrayContaining(figures));
    expect(squaresIn(ja)).toEqual(squaresIn(en));
  });

  test.each([
    ['passing 1', 'a3', [PASS]],
    ['corners 2', 'b7', expect.arrayContaining(['a8'])],
    ['corners 3', 'b8', expect.arrayContaining(['a8'])],
    ['mobility 1', 'd2', expect.arrayContaining(['b2'])],
    ['mobility 2', 'b3', ['b2']],
    ['mobility 2', 'b3b2', expect.arrayContaining(['a1'])],
    ['counting 2', 'h2', ['g2']],
  ])('%s: after %s the moves are as it says', (name, moves, expected) => {
    expect(replies(stepNamed(name), moves)).toEqual(expected);
  });
});

describe.skipIf(!hasChromium())('the lessons on a phone', () => {
  const app = useApp();

  test('a lesson corrects, keeps its place through a reload, and is ticked off', async () => {
    const page = await app.visit(
      '',
      await app.newVisitor({ viewport: { width: 375, height: 553 } }),
    );
    await button(page, 'Learn to play').click();
    await page.getByRole('link', { name: /The last move in a gap/ }).click();
    await square(page, 'b7').click();
    await see(page, 'Let White start there');
    await square(page, 'b8').click({ force: true });
    await see(page, /b8 (traps nothing|touches none)/);
    await square(page, 'g2').click();
    await expectBoard(page, reach(stepNamed('parity 1'), 'g2b8b7'));
    await button(page, 'Next').click();
    await page.reload();
    await button(page, 'Show me').click();
    await square(page, 'b7, empty, legal move, Hint').click();
    await see(page, 'Players call this idea parity');

    await page.goBack();
    await page.reload();
    await page.getByRole('link', { name: /The last move in a gap finished/ }).waitFor();
    expect(await page.getByLabel('finished').count()).toBe(1);
  });
});
