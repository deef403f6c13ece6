import { expect, test } from 'vitest';
import { encodeTable } from '../../src/book/file/codec.ts';
import { backUp } from '../../src/book/graph/back-up.ts';
import { countEmpties, storedKey } from '../../src/book/graph/key.ts';
import { SOLVED, Table } from '../../src/book/graph/table.ts';
import { findDoubts } from '../../src/book/growth/doubt.ts';
import {
  deepen,
  growByDoubt,
  planMissingLeaves,
  replacingLostLeaves,
} from '../../src/book/growth/grow.ts';
import { finalScore, Game } from '../../src/rules/index.ts';
import {
  after,
  along,
  at,
  BEFORE_PASS,
  below,
  bookOf,
  fakeSearch,
  finish,
  grown,
  identity,
  playsOf,
  scoreOfMoveTo,
  WIPEOUT,
} from './support.ts';

/** Holds each value to a plain negamax over all legal moves, and counts the positions reached. */
async function checkValues(table) {
  // A leaf that a transposition has just turned into a link is replaced in the round after.
  await finish((await planMissingLeaves(table)).run(fakeSearch()));
  await backUp(table);
  const book = bookOf(table);
  const values = new Map();
  const game = new Game();
  function negamax() {
    const id = identity(game.position);
    if (values.has(id)) return values.get(id);
    const scores = game.legalMoves().map((move) => {
      game.play(move);
      const score = book.value(game) ? -negamax() : scoreOfMoveTo(game.position);
      game.undo();
      return score;
    });
    values.set(id, game.isOver ? finalScore(game.board, game.turn) : Math.max(...scores));
    expect(book.value(game).score).toBeCloseTo(values.get(id));
    return values.get(id);
  }
  negamax();
  return values.size;
}

const meanPly = (table) =>
  Array.from({ length: table.size }, (_, i) => 60 - countEmpties(table.key(i))).reduce(
    (a, b) => a + b,
  ) / table.size;

test('growth by doubt adds the number asked for, with the values of a plain negamax', async () => {
  expect(await checkValues(await grown(250))).toBe(250);
});

test('values come back through passes, transpositions and finished games', async () => {
  const table = await along([`${BEFORE_PASS}e3`, WIPEOUT, 'f5d6c3d3c4f4', 'f5d6c4d3c3f4']);
  expect(await checkValues(table)).toBe(table.size);
  expect(table.size).toBe(
    new Set(positionsOf(`${BEFORE_PASS}e3`, WIPEOUT, 'f5d6c3d3c4f4', 'f5d6c4d3c3f4')).size,
  );
});

function positionsOf(...transcripts) {
  return transcripts.flatMap((transcript) => {
    const game = at(transcript);
    const ids = [identity(game.position)];
    while (game.undo()) ids.push(identity(game.position));
    return ids;
  });
}

test('growth by doubt goes on through a pass', async () => {
  const book = bookOf(await grown(4, { from: at(BEFORE_PASS) }));
  const [{ pv }] = book.moves(at(BEFORE_PASS));
  expect([book.size, pv[0], pv.length > 1]).toEqual([4, 'pass', true]);
});

test('growth ends by itself when nothing is left to add', async () => {
  const from = new Game(`-OOOOOOX${'X'.repeat(48)}XOOOOOO- X`);
  const book = bookOf(await grown(Infinity, { from }));
  expect(book.value(from)).toEqual({ score: 64, margin: 0.1, depth: 2 });
});

test('growth can stop after any search and go on later', async () => {
  const table = new Table();
  for (let searches = 1; searches <= 20; searches++) {
    let done = 0;
    for await (const _ of growByDoubt(table, below())) {
      if (++done === searches) break;
    }
    await backUp(table);
  }
  expect(table.size).toBeGreaterThan(80);
  expect(await checkValues(table)).toBe(table.size);
});

test('backing up between searches, as a save does, changes nothing', async () => {
  const table = new Table();
  for await (const _ of growByDoubt(table, below({ positions: 100 }))) {
    await backUp(table);
  }
  expect(encodeTable(table)).toEqual(encodeTable(await grown(100)));
});

test.each([
  ['no estimate', undefined],
  ['an estimate', { score: -64, depth: 1 }],
])(
  'a leaf that a transposition took is replaced, with %s, and no others are added',
  async (_, estimate) => {
    const meeting = at('f5d6c3d3c4');
    const toMeeting = ({ position, only }) =>
      only.filter((move) => identity(after(position, move)) === identity(meeting.position));
    const search = (questions) =>
      fakeSearch()(questions.map((q) => ({ ...q, only: toMeeting(q) })));
    const table = await grown(1, { from: at('f5d6c4d3'), search });
    if (estimate) table.setEstimate(0, estimate);
    const bare = table.add((await grown(1)).key(0));
    table.setEstimate(bare, { score: 0, depth: 21 });

    const options = below({ positions: 1, from: meeting });
    await finish(replacingLostLeaves(table, growByDoubt(table, options), options));
    await backUp(table);
    expect(bookOf(table).moves(at('f5d6c4d3'))).toHaveLength(2);
    expect(table.leaf(bare)).toBeUndefined();
  },
);

test('a leaf that an earlier run lost is replaced, though its position has an estimate', async () => {
  const table = await grown(250);
  const lost = [...Array(table.size).keys()].find((index) => table.leaf(index));
  table.setLeaf(lost, undefined);
  table.setEstimate(lost, { score: 0, depth: 21 });
  const options = below({ positions: 0 });
  await finish(replacingLostLeaves(table, growByDoubt(table, options), options));
  expect((await planMissingLeaves(table)).size).toBe(0);
});

test('a higher cost per ply makes a wider, shallower book', async () => {
  const [deep, wide] = [await grown(79, { plyCost: 0.1 }), await grown(79, { plyCost: 100 })];
  expect(meanPly(wide)).toBeLessThan(meanPly(deep));
  expect(bookOf(wide).moves(at('f5'))).toHaveLength(3);
});

test('growth along games keeps to its limits and repeats no work', async () => {
  expect((await along([WIPEOUT], { plies: 4 })).size).toBe(5);
  const part = await along([WIPEOUT, BEFORE_PASS], { positions: 3 });
  expect([part.size, await checkValues(part)]).toEqual([3, 3]);

  const table = await along([WIPEOUT]);
  const search = () => expect.unreachable('everything is in the book');
  expect((await along([WIPEOUT], { table, search })).size).toBe(10);
});

test('growth along games takes the most played positions, counting mirror images as one', async () => {
  const games = ['f5f4e3f6', 'f5d6c3', 'e6f4c3', 'd3c5f6', 'f5f6', 'c4c3'];
  const book = bookOf(await along(games, { positions: 5 }));
  const lines = ['', 'f5', 'f5d6', 'f5d6c3', 'f5f6', 'f5f4'];
  expect(lines.filter((line) => book.value(at(line)))).toEqual(lines.slice(0, 5));
});

test('deepening gives the best line the whole depth, and a poor line less unless it is played', async () => {
  const poor = 'f5f6e6f4g7h8';
  const deepened = async (plays = playsOf([''])) => {
    const table = await grown(200, { table: await along([poor], { depth: 2 }), depth: 2 });
    await finish(deepen(table, { search: fakeSearch({ salt: 'deep' }), depth: 6, plays }));
    return bookOf(table);
  };
  const [plain, played] = [await deepened(), await deepened(playsOf([poor]))];
  expect([plain, played].map((book) => book.value(at('')).depth)).toEqual([6, 6]);
  expect(plain.value(at(poor)).depth).toBeLessThan(6);
  expect(played.value(at(poor)).depth).toBe(6);
});

test('deep searches are planned in shorter rounds than shallow ones', async () => {
  const firstRound = async (depth) => {
    // Shallow leaves, so that more than a round of them wait for either depth.
    const table = await grown(800, { depth: 1 });
    const search = (questions) => {
      throw questions.length;
    };
    return finish(deepen(table, below({ search, depth }))).catch((length) => length);
  };
  expect([await firstRound(8), await firstRound(30)]).toEqual([100, 64]);
});

test('deepening ends though a search answers with less depth than was asked', async () => {
  const search = (questions) => fakeSearch()(questions.map((q) => ({ ...q, depth: undefined })));
  let searches = 0;
  for await (const _ of deepen(await grown(20), below({ search, depth: 40 }))) searches++;
  expect(searches).toBeGreaterThan(10);
  expect(searches).toBeLessThanOrEqual(20);
});

test('shallow growth never replaces a deeper value', async () => {
  const table = await along(['f5d6'], { depth: 20 });
  const before = bookOf(table).moves(at('f5d6'))[0];
  await grown(30, { table, depth: 2, salt: 'other', from: at('f5d6') });
  expect(bookOf(table).moves(at('f5d6'))[0]).toMatchObject({ ...before, pv: expect.any(Array) });
});

test('an answer that is not one of the moves asked about stops growth', async () => {
  async function* search() {
    yield { move: 'a1', score: 0, depth: 1 };
  }
  await expect(grown(1, { search })).rejects.toThrow('a1');
});

test('growth goes to the lone line that decides a value, and leaves proved ones alone', async () => {
  const table = await along(['f5d6c3d3c4', 'f5f6e6f4e3']);
  const leafOf = (line) => table.find(storedKey(at(line)));
  for (let index = 0; index < table.size; index++) {
    const leaf = table.leaf(index);
    if (leaf) table.setLeaf(index, { ...leaf, score: -20 });
  }
  const set = (line, verdict) =>
    table.setLeaf(leafOf(line), { ...table.leaf(leafOf(line)), ...verdict });
  set('f5d6c3d3c4', { score: 1, depth: SOLVED });
  set('f5f6e6f4e3', { score: 0, depth: 20 });
  await backUp(table);

  const [first] = findDoubts(table, playsOf(['']));
  expect(first.key).toEqual(storedKey(at('f5f6e6f4e3')));
});

test('one deep search gives way to a line below it that looks further', async () => {
  const line = 'f5d6c3d3c4f4';
  const valueWithEstimate = async (depth) => {
    const table = await along([line]);
    for (let index = 0; index < table.size; index++) {
      const isEnd = index === table.find(storedKey(at(line)));
      if (table.leaf(index)) table.setLeaf(index, { ...table.leaf(index), score: isEnd ? 1 : -30 });
    }
    table.setEstimate(table.find(storedKey(at(''))), { score: 7, depth });
    await backUp(table);
    return bookOf(table).value(at('')).score;
  };
  // The line has six moves, and a search of depth 5 at its end.
  expect([await valueWithEstimate(11), await valueWithEstimate(12)]).toEqual([1, 7]);
});
