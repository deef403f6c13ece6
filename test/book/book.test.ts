import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { encodeTable } from '../../src/book/file/codec.ts';
import { Book, BookError, loadBook } from '../../src/book/index.node.ts';
import { loadBook as fetchBook } from '../../src/book/index.ts';
import { Game, SYMMETRIES, transformMove, transformPosition } from '../../src/rules/index.ts';
import { along, at, BEFORE_PASS, bookOf, grown, WIPEOUT } from './support.ts';

const FIXTURE = new URL('./fixtures/version-1.bin', import.meta.url);

describe('lookup', async () => {
  const book = bookOf(await grown(100, { table: await along([`${BEFORE_PASS}e3`, WIPEOUT]) }));

  test("gives moves in the asker's orientation", () => {
    const { position } = at('f5d6c5');
    const scores = (moves) => Object.fromEntries(moves.map(({ move, score }) => [move, score]));
    const moves = book.moves(position);
    expect(moves.length).toBeGreaterThan(1);
    for (const symmetry of SYMMETRIES) {
      expect(scores(book.moves(transformPosition(position, symmetry)))).toEqual(
        scores(moves.map(({ move, score }) => ({ move: transformMove(move, symmetry), score }))),
      );
    }
  });

  test('lists every move that is symmetric to a leaf', async () => {
    const moves = bookOf(await grown(1)).moves(new Game());
    expect(moves.map(({ move }) => move)).toEqual(['d3', 'c4', 'f5', 'e6']);
  });

  test('gives a legal line along which the score holds, and leaves the game as it was', () => {
    const game = at('f5');
    const [{ pv, score, kind }] = book.moves(game);
    expect([kind, game.position]).toEqual(['book', at('f5').position]);
    expect(pv.length).toBeGreaterThan(2);
    for (const [ply, move] of pv.entries()) {
      expect(book.value(game).score).toBeCloseTo(ply % 2 ? -score : score);
      game.play(move);
    }
  });

  test('gives a forced pass, and no move when the game is over', () => {
    expect(book.moves(at(BEFORE_PASS)).map(({ move }) => move)).toEqual(['pass']);
    expect(book.moves(at(WIPEOUT))).toEqual([]);
    expect(book.moves(at(WIPEOUT.slice(0, -2)))[0]).toMatchObject({ move: 'e3', score: 64 });
  });

  test('knows nothing out of the book or on another board', () => {
    for (const game of [at('f5f6e6f4g7h8'), new Game(6), new Game(10)]) {
      expect([book.moves(game), book.value(game)]).toEqual([[], undefined]);
    }
  });
});

describe('the file', async () => {
  const bytes = encodeTable(await grown(700));
  const refusal = (damaged) => {
    try {
      Book.decode(damaged, 'mine.bin');
    } catch (error) {
      expect(error).toBeInstanceOf(BookError);
      return `${error.code}: ${error.message}`;
    }
    return 'accepted';
  };

  test.each([1, 2, 3])('of version %i stays readable', async (version) => {
    const book = await loadBook(new URL(`./fixtures/version-${version}.bin`, import.meta.url));
    expect(book.size).toBe(20);
    expect(book.moves(at('f5'))).toEqual([
      { move: 'd6', score: 0.77, margin: 4.7, kind: 'book', depth: 5, pv: ['d6', 'c6'] },
      { move: 'f6', score: -3.08, margin: 4.8, kind: 'book', depth: 5, pv: ['f6', 'e6', 'f4'] },
      {
        move: 'f4',
        score: -3.44,
        margin: 4.9,
        kind: 'book',
        depth: 5,
        pv: ['f4', 'd3', 'd6', 'd7'],
      },
    ]);
  });

  test('is refused with the place of a changed byte', () => {
    for (let place = 12; place < bytes.length; place += place < 24 ? 1 : 97) {
      const [, from, to] = /^corrupt: mine.bin is corrupt: bytes (\d+) to (\d+)/.exec(
        refusal(bytes.with(place, bytes[place] ^ 4)),
      );
      expect(Number(from) <= place && place <= Number(to)).toBe(true);
    }
  });

  test('is refused when cut off, extended, newer or something else', () => {
    for (const length of [8, 23, 24, 6684, bytes.length - 1]) {
      expect(refusal(bytes.subarray(0, length))).toMatch(
        `cut-off: mine.bin is cut off at byte ${length},`,
      );
    }
    expect(refusal(Uint8Array.of(...bytes, 0))).toMatch(/^corrupt.*past its end/);
    expect(refusal(bytes.with(8, 4))).toMatch(/^version.*version 4/);
    expect(refusal(Buffer.from('XADEKOOB'))).toMatch(/^not-a-book.*book import/);
    expect(refusal(new Uint8Array())).toMatch(/^not-a-book/);
  });

  test('loads over HTTP, as in a page', async () => {
    const server = createServer((request, response) => {
      if (request.url === '/book.bin') response.end(readFileSync(FIXTURE));
      else response.writeHead(404).end();
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const base = `http://127.0.0.1:${server.address().port}`;
    try {
      expect((await fetchBook(`${base}/book.bin`)).size).toBe(20);
      await expect(fetchBook(`${base}/none`)).rejects.toThrow(/cannot load.*404/);
    } finally {
      server.close();
    }
  });
});
