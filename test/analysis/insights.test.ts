import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../dist/engine/index.node.js';
import { findInsights, makeReviewPage, parseReview, reviewGame } from '../../src/analysis/index.ts';
import { toRecord } from '../../src/formats/index.ts';
import { Game, transformMove } from '../../src/rules/index.ts';
import { recordOf, TIGER, WHOLE_GAME } from '../formats/support.ts';

const engine = await createEngine({ threads: 1, hash: 4 });
afterAll(() => engine.close());

const review = (record) => reviewGame(engine, record, { level: 2, exactEmpties: 10 });
const mirrored = (moves, symmetry) => moves.replace(/../g, (move) => transformMove(move, symmetry));
const WIPEOUT = 'f5d6c5f6e7f4g5e6e3';
const won = { text: '1-0', winner: 'black', score: null };

const records = [
  recordOf(WIPEOUT, { black: 'Lee Ann', white: 'Bo', date: '2024-03-02' }),
  recordOf(WIPEOUT, { black: 'Bo', white: 'ann, LEE', date: '2024.11.20' }),
  recordOf(TIGER, { black: 'Lee Ann', white: 'Lee Annabel', date: '2024-03-09', result: won }),
  recordOf(TIGER, { black: 'Lee Ann', white: 'Bo' }),
  recordOf(TIGER, { black: 'Lee Annabel', white: 'Bo', result: won }),
];

test("counts one player's results by colour, opening and month, under each spelling", () => {
  const insights = findInsights(records, { player: 'ann lee' });
  expect(insights).toMatchObject({
    names: ['Lee Ann', 'ann, LEE'],
    ...{ games: 4, wins: 2, draws: 0, losses: 1, reviewed: 0, meanLoss: null },
    colors: { black: { games: 3, wins: 2 }, white: { games: 1, losses: 1 } },
    periods: [
      { period: '2024-03', wins: 2 },
      { period: '2024-11', losses: 1 },
    ],
    repeated: [],
  });
  const tiger = { color: 'black', games: 2, wins: 1, opening: { name: { en: 'Tiger' } } };
  expect(insights.openings[0]).toMatchObject(tiger);
});

test('never adds up two people, and offers the nearest names for an unknown one', () => {
  const errorFor = (player) => {
    try {
      return findInsights(records, { player });
    } catch (error) {
      return error;
    }
  };
  expect(errorFor('lee')).toMatchObject({ code: 'ambiguous-player' });
  expect(errorFor('annab').names).toEqual(['Lee Annabel']);
  expect(errorFor('Lee Anabel').code).toBe('unknown-player');
  expect(errorFor('Lee Anabel').names[0]).toBe('Lee Annabel');
  expect(errorFor(['Bo', 'annabel', 'nobody']).games).toBe(5);
});

test('finds the same mistake across mirror images and move orders, and adds up its cost', async () => {
  const games = [WIPEOUT, mirrored(WIPEOUT, 3), mirrored(WIPEOUT, 4), 'f5d6c5f4e7f6g5e6e3'];
  expect(Game.fromTranscript(games[3]).position).toBe(Game.fromTranscript(WIPEOUT).position);
  const reviews = [];
  for (const moves of games) reviews.push(await review(recordOf(moves, { white: 'Bo' })));
  const { repeated, meanLoss } = findInsights(reviews, { player: 'Bo' });
  const { position, best } = reviews[0].moves[7];
  const total = reviews.reduce((sum, { moves }) => sum + moves[7].loss, 0);
  expect(repeated[0]).toMatchObject({
    position,
    move: 'e6',
    best,
    games: 4,
    loss: expect.closeTo(total),
  });
  expect(repeated[0].found.map(({ game }) => game)).toEqual([0, 1, 2, 3]);
  expect(meanLoss).toBeCloseTo(
    reviews.reduce((sum, { losses }) => sum + losses.white.total, 0) / 16,
    1,
  );
  expect(findInsights(reviews.slice(0, 1), { player: 'Bo' }).repeated).toEqual([]);
});

test('a game that one side throws away is one that the other saves', async () => {
  const missed = recordOf('f5d6c5f6e7f4g5e6g3', {
    black: 'Ada',
    white: 'Bo',
    result: { text: '0-1', winner: 'white', score: null },
  });
  const reviews = [await review(missed), await review(records[0])];
  const turn = { game: 0, number: 9, color: 'black', move: 'g3', best: 'e3', bestScore: 64 };
  expect(findInsights(reviews, { player: 'Ada' })).toMatchObject({ thrownAway: [turn], saved: [] });
  expect(findInsights(reviews, { player: 'Bo' })).toMatchObject({ thrownAway: [], saved: [turn] });
});

test('without reviews, the book shows where a player leaves good lines', () => {
  const { position } = Game.fromTranscript('f5');
  const entry = (move, score) => ({ move, score, kind: 'book', depth: 20, pv: [move] });
  const book = { moves: (asked) => (asked === position ? [entry('d6', 0), entry('f4', -6)] : []) };
  const games = ['f5f4', 'f5d6', 'f5f4e3'].map((moves) => recordOf(moves, { white: 'Bo' }));
  expect(findInsights(games, { player: 'Bo', book }).departures).toMatchObject([
    { position, move: 'f4', best: 'd6', games: 2, loss: 12 },
  ]);
});

test('the moves that XOT dealt are no departure, but the next one may be', () => {
  const moves = 'f5d6c4d3c3f4f6g5e6';
  const entry = (move, score) => ({ move, score, kind: 'book', depth: 20, pv: [move] });
  const book = {
    moves: (asked) => new Game(asked).legalMoves().map((move, i) => entry(move, -2 * i)),
  };
  const numberWith = (details) =>
    findInsights([recordOf(moves, { black: 'Bo', ...details })], { player: 'Bo', book })
      .departures[0].found[0].number;
  expect([numberWith({}), numberWith({ xot: true })]).toEqual([1, 9]);
});

test('splits losses by stage, and reads a stored review back whole', async () => {
  const reviewed = await review(toRecord(Game.fromTranscript(WHOLE_GAME), { black: 'Ada' }));
  const stored = JSON.parse(JSON.stringify(reviewed));
  expect(parseReview(stored)).toEqual(reviewed);
  const { stages } = findInsights([stored], { player: 'Ada' });
  expect(stages.endgame).toMatchObject({
    reviewed: 1,
    meanLoss: reviewed.losses.black.endgame.mean,
  });
  stored.moves[3].position = '<b>';
  expect(() => parseReview(stored)).toThrow('its field "moves.3.position" is wrong');
});

test('habits go by theme, and rank by what they cost beyond what is usual', async () => {
  const reviewed = await review(recordOf(WHOLE_GAME, { black: 'Ada', white: 'Bo' }));
  const blame = (index, loss, why) => ({
    ...reviewed.moves[index],
    grade: 'mistake',
    loss,
    reasons: [],
    merits: [],
    ...why,
  });
  const moves = [
    blame(10, 9, { reasons: [{ kind: 'mobility', played: 9, best: 4 }] }),
    blame(11, 50, { reasons: [{ kind: 'xSquare', corner: 'a1' }] }),
    blame(12, 9, { reasons: [{ kind: 'missedQuiet', played: 5, best: 0, squares: [] }] }),
    blame(14, 16, { merits: [{ kind: 'oddRegion', squares: [] }] }),
    blame(16, 4, { reasons: [{ kind: 'reply', line: ['a1', 'a2'], gain: 4 }] }),
    blame(18, 30, {}),
  ];
  const habitsAt = (rating) => {
    const performance = {
      ...reviewed.performance,
      black: { accuracy: 50, rating, margin: rating && 100 },
    };
    return findInsights([{ ...reviewed, moves, performance }], { player: 'Ada' }).habits;
  };
  expect(habitsAt(null)).toMatchObject([
    { theme: 'quiet', mistakes: 2, loss: 18, usualLoss: null },
    { theme: 'parity', loss: 16, examples: [{ game: 0, number: 15, opponent: 'Bo' }] },
    { theme: 'reading', loss: 4 },
  ]);
  // Everyone loses far more by quiet moves than by parity, and weak players most.
  const [weak, strong] = [1200, 2000].map(habitsAt);
  const quiet = (habits) => habits.find(({ theme }) => theme === 'quiet').usualLoss;
  expect([weak[0].theme, quiet(weak) > quiet(strong)]).toEqual(['parity', true]);
});

test.each([1, 2, 3])('a review in format %d still opens whole, and counts', (version) => {
  const file = new URL(`fixtures/review-${version}.jsonl`, import.meta.url);
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  const upgraded = parseReview(stored);
  expect(upgraded).toMatchObject(stored);
  for (const { kind, margin } of [upgraded.final, ...upgraded.moves]) {
    expect(margin > 0).toBe(kind !== 'exact');
  }
  expect(makeReviewPage([stored])).toMatch(/8\. White&#39;s e6\?+ (loses|turns)/);
  expect(makeReviewPage([stored])).not.toMatch(/undefined|NaN/);
  const { repeated } = findInsights([stored, { ...stored, date: '1999' }].map(parseReview), {
    player: 'Bo',
  });
  expect(repeated[0]).toMatchObject({ move: 'e6', games: 2 });
});

test("a loss within the book's margins is no departure, by the book or in an old review", async () => {
  const book = (margin) => ({
    moves: (position) =>
      position !== Game.fromTranscript('f5').position
        ? []
        : [
            { move: 'd6', score: 0, margin, kind: 'book', depth: 20, pv: ['d6'] },
            { move: 'f6', score: -2, margin, kind: 'book', depth: 20, pv: ['f6'] },
          ],
  });
  const record = recordOf('f5f6', { white: 'Ada' });
  const departures = (game, options) =>
    findInsights([game], { player: 'Ada', ...options }).departures;
  expect([1, 2].map((margin) => departures(record, { book: book(margin) }).length)).toEqual([1, 0]);

  const { performance: _, ...old } = await reviewGame(engine, record, { level: 2, book: book(1) });
  expect(old.moves[1]).toMatchObject({ kind: 'book', loss: 2, margin: 1.3 });
  expect(departures(old)).toEqual([]);
});
