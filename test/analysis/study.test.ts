import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import {
  cardsOfRepertoire,
  cardsOfReview,
  dueCards,
  findDepartures,
  makeRepertoire,
  mergeRepertoire,
  puzzleDifficulty,
  repertoireMoves,
  scheduleCard,
} from '../../src/analysis/study/index.ts';
import {
  addPath,
  EMPTY_TREE,
  makeTreeText,
  parseTreeText,
  treeToRecord,
} from '../../src/formats/index.ts';
import { canonicalPosition, Game, transformMove } from '../../src/rules/index.ts';
import { createRandom } from '../../src/rules/random.ts';

const recordOf = (text) => treeToRecord(parseTreeText(text));
const repertoireOf = (text) => makeRepertoire(recordOf(text));
const positionAfter = (moves) => Game.fromTranscript(moves).position;
const DAY = 86_400_000;
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

describe('cards', () => {
  const move = (number, moves, fields) => ({
    number,
    color: 'white',
    position: positionAfter(moves),
    move: 'a1',
    best: 'a2',
    pv: [],
    score: -8,
    bestScore: 0,
    loss: 6,
    margin: 2,
    grade: 'mistake',
    ...fields,
  });
  const review = (...moves) => ({ moves });

  test('only clear mistakes of the one side become cards', () => {
    const moves = [
      move(2, 'f5'),
      move(3, 'f5d6', { color: 'black' }),
      move(4, 'f5d6c3', { grade: 'good' }),
      move(6, 'f5d6c3d3c4', { margin: 99 }),
    ];
    expect(cardsOfReview(review(...moves), 'white').map(({ number }) => number)).toEqual([2]);
  });

  test('a mistake repeated in a mirror image is one card, and goes before a costlier one', () => {
    const cards = [
      move(4, 'f5f6e6', { score: -12 }),
      move(4, 'f5d6c3'),
      move(4, 'd3c5f6'),
      move(2, 'f5', { bestScore: 40, score: 25 }),
    ].flatMap((one) => cardsOfReview(review(one), 'white'));
    expect(dueCards(cards, new Map(), '2026-03-01').due).toEqual([cards[1], cards[0], cards[3]]);
  });

  test('a repertoire has a card for each of its own choices, but not for the first move', () => {
    const repertoire = repertoireOf('f5d6(f6e6f4)c3d3');
    const lines = (color) =>
      cardsOfRepertoire(repertoire, color).map(({ id }) => repertoire.get(id).line);
    expect(lines('black')).toEqual(['f5d6', 'f5f6']);
    expect(lines('white')).toEqual(['f5', 'f5d6c3', 'f5f6e6']);
  });
});

describe('the schedule', () => {
  test('gaps grow with each right answer, and shrink after a wrong one', async () => {
    let schedule = await scheduleCard(undefined, true, '2026-03-01');
    const gaps = [];
    for (const right of [true, true, false, true]) {
      gaps.push(daysBetween(schedule.last, schedule.due));
      schedule = await scheduleCard(JSON.parse(JSON.stringify(schedule)), right, schedule.due);
    }
    expect(gaps[1]).toBeGreaterThan(2 * gaps[0]);
    expect(gaps[2]).toBeGreaterThan(2 * gaps[1]);
    expect(gaps[3]).toBeLessThan(gaps[1]);
    expect(schedule.first).toBe('2026-03-01');
  });

  test('only the first answer of a day moves the date, also when the clock goes back', async () => {
    const missed = await scheduleCard(undefined, false, '2026-03-31');
    expect(missed).toMatchObject({ due: '2026-04-01', misses: 1, passed: false });
    const mended = await scheduleCard(missed, true, '2026-03-31');
    expect(mended).toEqual({ ...missed, passed: true });
    expect(await scheduleCard(mended, false, '2026-03-31')).toEqual(mended);
    expect(await scheduleCard(mended, true, '2026-03-30')).toEqual(mended);
  });

  test('a day brings what is due, a few new cards, and then the misses', async () => {
    const cards = [...'abcde'].map((id, index) => ({ id, priority: -index }));
    const schedules = new Map();
    const agenda = (day) => {
      const { due, missed, ...counts } = dueCards(cards, schedules, day, 2);
      const ids = (some) => some.map(({ id }) => id).join('');
      return { due: ids(due), missed: ids(missed), ...counts };
    };
    const answer = async (id, right, day) =>
      schedules.set(id, await scheduleCard(schedules.get(id), right, day));

    expect(agenda('2026-03-01')).toMatchObject({ due: 'ab', waiting: 3, next: null });
    await answer('a', false, '2026-03-01');
    expect(agenda('2026-03-01')).toMatchObject({ due: 'b', missed: 'a', done: 0 });
    await answer('b', true, '2026-03-01');
    await answer('a', true, '2026-03-01');
    expect(agenda('2026-03-01')).toEqual({
      due: '',
      missed: '',
      done: 2,
      firstTry: 1,
      waiting: 3,
      next: { day: '2026-03-02', count: 1 },
    });
    expect(agenda('2026-03-02')).toMatchObject({ due: 'acd', done: 0, waiting: 1 });
    expect(agenda('2026-04-01')).toMatchObject({ due: 'abcd' });
  });

  test.each(['2026-3-1', '2026-02-30', 'today', 5])('%s is not a day', async (day) => {
    expect(() => dueCards([], new Map(), day)).toThrow('today must be a date such as');
    await expect(scheduleCard(undefined, true, day)).rejects.toThrow('today must be');
  });

  test('importing the library leaves Date alone', () => {
    const entry = new URL('../../dist/analysis/index.js', import.meta.url);
    const script = `const own = (Date.prototype.format = () => 'own');
      await (await import('${entry}')).scheduleCard(undefined, true, '2026-01-01');
      console.log(Object.keys(Date.prototype).filter((name) => Date.prototype[name] !== own).length)`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
    expect(String(output).trim()).toBe('0');
  });
});

describe('a repertoire', () => {
  test('takes a mirror image of its move, and goes on in the mirror', () => {
    const cow = repertoireOf('f5f6e6f4e3');
    expect(repertoireMoves(cow, positionAfter('f5f6e6'))).toEqual({
      moves: ['f4'],
      equivalent: ['d6'],
    });
    expect(repertoireMoves(cow, positionAfter('f5f6e6d6')).moves).toEqual(['c5']);
    expect(repertoireMoves(cow, positionAfter('f5d6'))).toEqual({ moves: [], equivalent: [] });
  });

  test('knows a position by any order of moves', () => {
    expect(positionAfter('f5d6c4d3c3')).toBe(positionAfter('f5d6c3d3c4'));
    const repertoire = repertoireOf('f5d6c3(c4d3)d3c4f4');
    expect(repertoireMoves(repertoire, positionAfter('f5d6c4d3')).equivalent).toEqual(['c3']);
    expect(repertoireMoves(repertoire, positionAfter('f5d6c4d3c3')).moves).toEqual(['f4']);
  });

  test('merges a mirrored line into the one that it has, with its comments, and only once', () => {
    const added = ['d3c5f6{Tiger}f5', 'c4c3d3e3', 'f5f6e6f4e3'].map((text) => parseTreeText(text));
    const merged = mergeRepertoire(parseTreeText('f5d6c3'), added);
    expect(makeTreeText(merged)).toBe('f5d6(f6e6d6c5)c3{Tiger}d3');
    expect(mergeRepertoire(merged, added)).toEqual(merged);
  });

  test.each([
    ['{Forced}', 'Forced'],
    ['{Forced} e3', 'Forced'],
    ['{Forced} pass {Again} e3', 'Forced\nAgain'],
  ])('keeps the comment on a move that forces a pass: %s', (ending, comment) => {
    const positions = [...repertoireOf(`d3c3b3b2f5a3a1c1 ${ending}`).values()];
    expect(positions.find(({ line }) => line.endsWith('c1')).comment).toBe(comment);
  });

  test('tells where games left it, counting mirror images as one', () => {
    const games = ['f5d6c5f4', 'd3c5d6', 'f5f4', 'f5d6c4d3c3b5', 'f5d6c3'].map(recordOf);
    const found = findDepartures(repertoireOf('f5d6c3d3c4f4'), games);
    expect(found.map(({ from, move, games }) => [from.line, move, games.length])).toEqual([
      ['f5d6', 'c5', 2],
      ['f5', 'f4', 1],
      ['f5d6c3d3c4', 'b5', 1],
    ]);
  });

  test.each([
    [8, 9],
    [4, 12],
  ])('agrees with replaying every game, on a board of %i', (size, length) => {
    const random = createRandom(size);
    const start = new Game(size).position;
    const path = () => {
      const game = new Game(size);
      while (game.history.length < length && !game.isOver) {
        const moves = game.legalMoves();
        game.play(moves[Math.floor(random() ** 4 * moves.length)]);
      }
      const symmetry = [0, 3, 4, 7][Math.floor(4 * random())];
      return game.history.map(({ move }) => transformMove(move, symmetry, size));
    };
    const lines = Array.from({ length: 40 }, () => path().slice(0, 2 + length * random()));
    const repertoire = makeRepertoire(treeToRecord(lines.reduce(addPath, EMPTY_TREE), start));
    const games = Array.from({ length: 200 }, () =>
      treeToRecord(addPath(EMPTY_TREE, path()), start),
    );
    const idsAlong = (moves) => {
      const game = new Game(size);
      const id = () => {
        if (game.mustPass) game.play('pass');
        return canonicalPosition(game.position).position;
      };
      return [id(), ...(moves.match(/../g) ?? []).map((move) => game.play(move) && id())];
    };

    const plain = games.map(({ moves }) => {
      const ids = idsAlong(moves);
      const last = ids.findLastIndex((id) => repertoire.has(id));
      return ids[last + 1] && ids.slice(last, last + 2);
    });
    const departures = findDepartures(repertoire, games);
    const fast = games.map((record) => {
      const found = departures.find((departure) => departure.games.includes(record));
      return found && idsAlong(found.from.line + found.move).slice(-2);
    });
    expect(fast).toEqual(plain);
    expect(departures.length).toBeGreaterThan(20);
  });
});

describe('the difficulty of puzzles', () => {
  test.each([6, 10, 15])('settles where a player who sees %i moves ahead mostly wins', (skill) => {
    const random = createRandom(skill);
    const results = [];
    for (let i = 0; i < 300; i++) {
      const empties = puzzleDifficulty(results);
      results.push({ empties, firstTry: random() < 1 / (1 + Math.exp(empties - skill - 1)) });
    }
    const late = results.slice(100);
    const share = late.filter(({ firstTry }) => firstTry).length / late.length;
    expect(share).toBeGreaterThan(0.6);
    expect(share).toBeLessThan(0.8);
  });

  test('easy wins barely raise it, and it stays within bounds', () => {
    const times = (count, empties, firstTry) => Array(count).fill({ empties, firstTry });
    expect(puzzleDifficulty([])).toBe(6);
    expect(puzzleDifficulty(times(10, 4, true))).toBeLessThanOrEqual(7);
    expect(puzzleDifficulty(times(50, 4, false))).toBe(4);
    expect(puzzleDifficulty(times(50, 20, true))).toBe(18);
  });
});
