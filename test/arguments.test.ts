// Calls every public function with each argument, and each part of one, of a wrong type in turn.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { GAME, pictureOf } from './picture/samples.ts';
import { ROOT } from './support/cli.ts';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** These need a page, and the tests of the elements cover them. */
const NOT_HERE = /^\.\/(widget|elements)$|\.json$/;
const api = {};
for (const [name, target] of Object.entries(exports)) {
  if (NOT_HERE.test(name)) continue;
  Object.assign(api, await import(join(ROOT, target.node ?? target.default ?? target)));
}
const { BLACK, Board, Book, FliplineError, Game } = api;

// Few empty squares, so that a call that lost its limits is still quick.
const position = 'OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO O';
const game = () => Game.fromTranscript('g5', position);
const bookPath = join(ROOT, 'test/book/fixtures/version-1.bin');
const book = await api.loadBook(bookPath);
const engine = await api.createEngine({ threads: 1, hash: 1 });
afterAll(() => engine.close());
const player = await api.createPlayer({ engine, book });
const details = { black: 'Ada', white: 'Bo', date: '2020', event: 'Club', tags: { Site: 'Oslo' } };
const result = { text: '1-0', winner: 'black', score: 2 };
const record = api.toRecord(Game.fromTranscript('f5d6'), { ...details, result });
const tree = api.parseTreeText('f5{usual}d6(f6)');
const review = { ...(await api.reviewGame(engine, game())), black: 'Ada', white: 'Bo' };
const [verdict] = review.moves;
const { signal } = new AbortController();
const search = { signal, onProgress() {}, keepTable: false };
const limits = { level: 1, depth: 1, time: 9 };
const analysis = { ...search, ...limits, exactEmpties: 2, moves: 1, only: ['g5'], within: 2 };
const repertoire = api.makeRepertoire(record);
const today = '2026-01-02';
const schedule = await api.scheduleCard(undefined, true, '2026-01-01');
const path = ['f5', 'd6'];

/** Arguments that are right, for each function. */
const CALLS = {
  makePosition: [{ board: new Board(), turn: BLACK }],
  canonicalPosition: [position],
  colorName: [BLACK],
  invertSymmetry: [5],
  isBoardSize: [8],
  isPuzzleEnding: [new Game()],
  otherSide: ['black'],
  splitTranscript: ['f5d6'],
  transformMove: ['f5', 1, 8],
  transformPosition: [position, 1],
  makeScore: [1, 2],
  makeSquare: [1, 8],
  opponent: [BLACK],
  parsePosition: [position],
  parseSquare: ['f5', 8],
  createEngine: [{ threads: 1, hash: 1, shared: false }],
  addPath: [tree, path],
  prependPath: [tree, path],
  parseDate: ['2024-03-02'],
  lossesInFormat: [record, 'pgn'],
  mainLine: [tree],
  makeGames: [[record], 'pgn'],
  makeTreeText: [tree],
  mergeTrees: [tree, tree],
  nodeAt: [tree, path],
  outcomeOf: [record],
  parseGames: [[{ name: 'game', data: 'f5', optional: true }], { onWarning() {} }],
  parseTreeText: ['g5', position],
  readPosition: [position, { turn: BLACK }],
  promotePath: [tree, path],
  removePath: [tree, path],
  setComment: [tree, path, 'good'],
  toGame: [record],
  toRecord: [game(), { ...details, result }],
  treeOf: [record],
  treeToRecord: [tree, record.start, details],
  walkTree: [tree],
  unhurried: [Promise.resolve({ move: 'g5' }), game(), () => {}],
  balancedOpening: [engine, { seed: 1, size: 4, signal }],
  createPlayer: [{ engine, book, bookLoss: 1, seed: 1, ...limits }],
  exploreGames: [
    [record],
    new Game(),
    { player: 'Ada', black: 'Ada', white: 'Bo', from: 1, to: 3000, list: 1 },
  ],
  findOpening: [Game.fromTranscript('f5d6')],
  foldName: ['Ada'],
  nameKey: ['Ada'],
  matchNames: ['Ada', ['Ada']],
  isSameGame: [record, record],
  generatePuzzle: [engine, { empties: 6, seed: 1, signal }],
  graphOf: [review],
  isDoubtful: [verdict],
  isMistake: [verdict],
  judgeMove: [engine, position, 'g5', { ...limits, exactEmpties: 2, book, signal }],
  listOpenings: [],
  makeReviewPage: [[review]],
  reviewGame: [
    engine,
    game(),
    { ...limits, exactEmpties: 2, book, xot: false, signal, onProgress() {} },
  ],
  illustrateMove: [verdict],
  themeOf: [{ kind: 'corner' }],
  squaresOfReason: [{ kind: 'corner', square: 'a1', line: ['b2', 'a1'] }],
  winningChances: [verdict],
  cardsOfRepertoire: [repertoire, 'black'],
  cardsOfReview: [review, 'white'],
  dueCards: [[{ id: 'a', priority: 1 }], new Map([['a', schedule]]), today, 5],
  findDepartures: [repertoire, [record]],
  gradeMove: [
    { score: 0, margin: 0 },
    { score: 2, margin: 0 },
  ],
  findPuzzles: [engine, { empties: 4 }],
  puzzleOfTheDay: [engine, '2027-03-01', {}],
  findGaps: [repertoire, [record], 'black'],
  findInsights: [[review, record], { player: 'Ada', book }],
  gameTest: [{ player: 'Ada', black: 'Ada', white: 'Bo', from: 1, to: 3000 }, [record]],
  makeRepertoire: [record],
  mergeRepertoire: [tree, [tree]],
  parseReview: [JSON.parse(JSON.stringify(review))],
  puzzleDifficulty: [[{ empties: 6, firstTry: true }]],
  puzzleRating: [record.start, ['f5']],
  withPerformance: [JSON.parse(JSON.stringify(review))],
  ratingOfLevel: [1],
  repertoireMoves: [repertoire, record.start],
  scheduleCard: [schedule, true, today],
  sparringGames: [[record], 'Ada', 'black'],
  sparringMove: [[record], record.start, { seed: 1 }],
  makeDiagram: [position, { numbered: false, monochrome: true, label: 'a board' }],
  scanPicture: [await pictureOf(GAME), { turn: 1 }],
  setAssetFolder: ['https://example.com/flipline/'],
  convertBook: [new Blob([readFileSync(bookPath)]), { name: 'book', signal, onIllegalMove() {} }],
  loadBook: [bookPath],
};

const cells = Array(64).fill(0);
const method = (make, name, ...args) => [(...given) => make()[name](...given), args];
const MEMBERS = {
  'new Board': [(size) => new Board(size), [8]],
  'Board.from': method(() => Board, 'from', cells),
  'board.setUp': method(() => new Board(), 'setUp', cells),
  'board.flip': method(() => new Board(), 'flip', BLACK, 51),
  'board.countDiscs': method(() => new Board(), 'countDiscs', BLACK),
  'board.canPlay': method(() => new Board(), 'canPlay', BLACK),
  'new Game': [(start) => new Game(start), [position]],
  'Game.fromTranscript': method(() => Game, 'fromTranscript', 'g5', position),
  'game.discAt': method(() => new Game(), 'discAt', 'f5'),
  'game.play': method(() => new Game(), 'play', 'f5'),
  'Book.decode': method(() => Book, 'decode', readFileSync(bookPath), 'book'),
  'book.value': method(() => book, 'value', position),
  'book.moves': method(() => book, 'moves', position),
  'engine.solve': method(() => engine, 'solve', position, search),
  'engine.analyze': method(() => engine, 'analyze', position, analysis),
  'engine.evaluate': method(() => engine, 'evaluate', new Game().position),
  'engine.randomGames': method(() => engine, 'randomGames', 1, { empties: 50, seed: 1 }),
  'engine.perft': method(() => engine, 'perft', 1, { signal }),
  'player.analyze': method(() => player, 'analyze', position, analysis),
  'player.chooseMove': method(() => player, 'chooseMove', position, {
    ...search,
    ...limits,
    clock: 9,
    increment: 1,
  }),
};

const WRONG = [null, 5, 'text', true, {}, [], () => {}];
const typeOf = (value) => (Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value);
const isData = (value) =>
  Array.isArray(value) || (value?.constructor === Object && value !== engine);

/** Each way to spoil a value, with the path to the spoiled part. Of a list, the first item will do. */
function* spoil(value, name, depth = 0) {
  for (const wrong of WRONG) {
    const isStandIn = typeOf(wrong) === 'object' && depth === 0;
    if (isStandIn || typeOf(wrong) !== typeOf(value)) yield [`${name} = ${typeOf(wrong)}`, wrong];
  }
  if (!isData(value) || depth === 3) return;
  for (const key of Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value)) {
    for (const [what, part] of spoil(value[key], `${name}.${key}`, depth + 1)) {
      yield [
        what,
        Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part }),
      ];
    }
  }
}

/** What a call throws, even where that waits for a promise or a loop. */
async function failureOf(call, args) {
  try {
    const value = await call(...args);
    // A generator may have no end, and has checked its arguments by its first item.
    const item = typeof value?.next === 'function' && (await value.next()).value;
    if (item instanceof Error) throw item;
    await value?.close?.();
  } catch (error) {
    return error;
  }
}

/** `Board` has always refused a size or a colour with a `RangeError`. */
const isRefusal = (error) =>
  error instanceof FliplineError ||
  (error instanceof RangeError && /board|colour|square/.test(error.message));

test('every public function has a row here', () => {
  const names = Object.keys(api).filter(
    (name) => /^[a-z]/.test(name) && api[name] instanceof Function,
  );
  expect(Object.keys(CALLS).sort()).toEqual(names.sort());
});

describe('a wrong argument is refused with a code, or does no harm', () => {
  const functions = Object.entries(CALLS).map(([name, args]) => [name, [api[name], args]]);
  test.each([...functions, ...Object.entries(MEMBERS)])('%s', async (name, [call, args]) => {
    expect(await failureOf(call, args)).toBeUndefined();
    const misses = [];
    for (const [index, arg] of args.entries()) {
      for (const [what, wrong] of spoil(arg, `argument ${index + 1}`)) {
        const error = await failureOf(call, args.with(index, wrong));
        if (error && !isRefusal(error)) misses.push(`${what}: ${error}`);
        const isNeeded = index === 0 && name !== 'isBoardSize';
        if (!error && isNeeded && wrong === null) misses.push(`${what}: taken`);
      }
    }
    expect(misses, misses.join('; ')).toEqual([]);
  });
});

test("an engine's call keeps the moves that it was asked for, and disposing of it closes it", async () => {
  const own = await api.createEngine({ threads: 1, hash: 1 });
  const only = ['f5'];
  const answer = own.analyze(new Game(), { depth: 1, only });
  only[0] = 'd3';
  expect((await answer).moves).toMatchObject([{ move: 'f5' }]);
  await own[Symbol.asyncDispose]();
  await expect(own.analyze(position)).rejects.toMatchObject({ code: 'closed' });
});

test('the message names the argument and its part', async () => {
  await expect(engine.analyze(position, { signal: 5 })).rejects.toMatchObject({
    code: 'bad-argument',
    message: 'options.signal must be an AbortSignal, not 5',
  });
  expect(() => book.moves(null)).toThrow('position must be text or a Game, not null');
});
