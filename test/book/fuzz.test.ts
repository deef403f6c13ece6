// Damage that the checksums do not catch, as a faulty writer would leave. FUZZ_RUNS makes it longer.
import crc32 from 'crc-32';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeTable } from '../../src/book/file.ts';
import { Book, BookError } from '../../src/book/index.ts';
import { writeEdax, writeEgaroucid } from './foreign.ts';
import { along, at, BEFORE_PASS, imported } from './support.ts';

const LINES = ['', 'f5', 'f5d6', BEFORE_PASS];
const records = LINES.map((line) => ({ position: at(line).position, value: 1, leaf: [1, 'd6'] }));
const HEADER_BYTES = 24;

function sealed(bytes) {
  const seal = (from, to) => bytes.writeInt32LE(crc32.buf(bytes.subarray(from, to)), to);
  seal(0, HEADER_BYTES - 4);
  seal(HEADER_BYTES, bytes.length - 4);
  return bytes;
}

test.each([
  ['flipline', encodeTable(await along(LINES)), sealed],
  ['Edax', writeEdax(records), (bytes) => bytes],
  ['Egaroucid', writeEgaroucid(records), (bytes) => bytes],
])('a damaged %s book is refused, or gives only legal moves', async (name, sound, finish) => {
  const damage = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const bytes = Buffer.from(sound);
    for (const [place, byte] of changes) bytes[place] = byte;
    const books = [];
    try {
      books.push((await imported(finish(bytes))).book);
      if (name === 'flipline') books.push(Book.decode(bytes));
    } catch (error) {
      if (!(error instanceof BookError)) throw error;
    }
    for (const game of LINES.map(at)) {
      for (const { move } of books.flatMap((book) => book.moves(game))) {
        expect(game.legalMoves()).toContain(move);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});
