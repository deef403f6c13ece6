import { expect, test } from 'vitest';
import { historyOf } from '../../web/src/game/rating-history.ts';
import {
  computerTags,
  withComputerNames,
  withComputerTags,
} from '../../web/src/game-store/model/computer-game.ts';
import { levelFor, nextLevel } from '../../web/src/screens/play/ladder.ts';

const resultsOf = (games) =>
  games.map(([opponent, score], time) => [`game ${time}`, { time, opponent, score }]);

test('a rating follows the games in the order in which they were played, however they are stored', () => {
  const results = resultsOf([
    [1000, 1],
    [1200, 0],
    [1000, 0.5],
  ]);
  const history = historyOf(new Map(results.toReversed()));
  expect(history).toEqual(historyOf(new Map(results)));
  expect(history.map(({ change }) => Math.sign(change))).toEqual([1, -1, -1]);
});

test('a rating settles where the results put it', () => {
  // Three wins in four are worth about 190 points.
  const games = Array.from({ length: 200 }, (_, index) => [1600, index % 4 === 1 ? 0 : 1]);
  const { rating, deviation } = historyOf(new Map(resultsOf(games))).at(-1);
  expect(Math.abs(rating - 1790)).toBeLessThan(30);
  expect(deviation).toBeLessThan(80);
});

test('the ladder offers the nearest opponent, and never one that goes against the result', () => {
  expect([300, 1090, 1110, 2900].map(levelFor)).toEqual([1, 2, 3, 8]);
  const next = (level, won, margin, rating) => nextLevel({ level, won, margin, rating });
  expect([next(2, true, 0.1, 1390), next(5, true, 0.1, 1200)]).toEqual([4, 5]);
  expect([next(5, false, 0.1, 1200), next(2, false, 0.9, 1800)]).toEqual([3, 2]);
  expect([
    next(12, true, 0.1),
    next(12, false, 0.1),
    next(12, false, 0.5),
    next(30, true, 1),
  ]).toEqual([13, 12, 11, 30]);
  expect(next(1, false, 0.5, 700)).toBe('lessons');
});

test("a rated opponent's name is made from tags, and read back in either language", () => {
  const rated = {
    black: null,
    white: null,
    tags: computerTags({ side: 'white', level: 3, rating: 1200 }),
  };
  for (const [language, you, name] of [
    ['en', 'You', 'Feather (1200)'],
    ['ja', 'あなた', '羽根 (1200)'],
  ]) {
    const named = withComputerNames(rated, { you, level: 'Level #', language });
    expect(named).toEqual({ black: name, white: you });
    expect(withComputerTags(named)).toEqual(rated);
  }
  const older = { ...rated, tags: computerTags({ side: 'white', level: 3 }) };
  expect(withComputerNames(older, { you: 'You', level: 'Level #', language: 'en' }).black).toBe(
    'Level 3',
  );
});
