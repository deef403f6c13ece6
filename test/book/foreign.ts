// Edax's and Egaroucid's files, read and written plainly, with nothing of src/book.
import assert from 'node:assert/strict';
import {
  finalScore,
  Game,
  parseSquare,
  SYMMETRIES,
  transformPosition,
} from '../../src/rules/index.ts';

const moveNumber = (move) => (typeof move === 'number' ? move : (parseSquare(move) ?? 64));

function words(position) {
  const word = (has) =>
    [...position.slice(0, 64)].reduce(
      (bits, c, i) => (has(c) ? bits | (1n << BigInt(i)) : bits),
      0n,
    );
  return [word((c) => c === position[65]), word((c) => c !== position[65] && c !== '-')];
}

function positionOf(mover, other) {
  const letter = (i) => ((mover >> i) & 1n ? 'X' : (other >> i) & 1n ? 'O' : '-');
  return `${Array.from({ length: 64 }, (_, i) => letter(BigInt(i))).join('')} X`;
}

/** The image whose two words are least, with Black to move. */
export function leastImage(position) {
  const number = ([mover, other]) => (mover << 64n) | other;
  const images = SYMMETRIES.map((symmetry) => words(transformPosition(position, symmetry)));
  return positionOf(...images.reduce((a, b) => (number(b) < number(a) ? b : a)));
}

/** Records are `{ position, value, level, links, leaf }`, where a link or leaf is `[score, move]`. */
export function writeEdax(records) {
  const header = Buffer.alloc(42);
  header.write('XADEKOOB\x04\x04', 'latin1');
  header.writeInt32LE(records.length, 38);
  const body = records.map(({ position, value, level = 21, links = [], leaf = [-127, 65] }) => {
    const record = Buffer.alloc(40);
    for (const [i, word] of words(position).entries()) record.writeBigUInt64LE(word, 8 * i);
    record.writeInt16LE(value, 32);
    record.set([links.length, level], 38);
    const pairs = [...links, leaf].flatMap(([score, move]) => [score, moveNumber(move)]);
    return Buffer.concat([record, Buffer.from(pairs)]);
  });
  return Buffer.concat([header, ...body]);
}

export function writeEgaroucid(records) {
  const header = Buffer.alloc(14);
  header.write('DICUORAGE\x03', 'latin1');
  header.writeInt32LE(records.length, 10);
  const body = records.map(({ position, value, level = 21, leaf }) => {
    const record = Buffer.alloc(25);
    const reversed = [...position.slice(0, 64)].reverse().join('') + position.slice(64);
    for (const [i, word] of words(reversed).entries()) record.writeBigUInt64LE(word, 8 * i);
    record.set([value, level], 16);
    record.set(leaf ? [leaf[0], 63 - parseSquare(leaf[1]), level] : [-126, 125, -1], 22);
    return record;
  });
  return Buffer.concat([header, ...body]);
}

export function readEdax(bytes) {
  const file = Buffer.from(bytes);
  assert.equal(file.toString('latin1', 0, 9), 'XADEKOOB\x04');
  const records = new Map();
  for (let at = 42; at < file.length; at += 42 + 2 * file[at + 38]) {
    const [mover, other] = [file.readBigUInt64LE(at), file.readBigUInt64LE(at + 8)];
    assert.equal(mover & other, 0n);
    const links = Array.from({ length: file[at + 38] + 1 }, (_, i) => [
      file.readInt8(at + 40 + 2 * i),
      file[at + 41 + 2 * i],
    ]);
    const leaf = links.pop();
    links.sort((a, b) => a[1] - b[1]);
    const [value, level] = [file.readInt16LE(at + 32), file[at + 39]];
    assert(!records.has(positionOf(mover, other)), 'a position is stored once');
    records.set(positionOf(mover, other), { value, level, links, leaf });
  }
  assert.equal(records.size, file.readInt32LE(38));
  return { level: file.readInt32LE(18), records };
}

/** Asserts each condition on which Edax accepts a book, and gives the book. */
export function checkEdax(bytes) {
  const book = readEdax(bytes);
  for (const [position, { value, links, leaf }] of book.records) {
    assert.equal(position, leastImage(position));
    const game = new Game(position);
    const exits = [];
    const expected = [];
    for (const move of game.legalMoves()) {
      game.play(move);
      const child = book.records.get(leastImage(game.position));
      game.undo();
      if (child) expected.push([0 - child.value, moveNumber(move)]);
      else exits.push(moveNumber(move));
    }
    assert.deepEqual(links, expected, `the links of ${position}`);
    if (game.isOver) assert.deepEqual(leaf, [finalScore(game.board, game.turn), 65]);
    else if (exits.length === 0) assert.deepEqual(leaf, [-127, 65]);
    else assert(exits.includes(leaf[1]), `${position} has a legal leaf that is no link`);
    assert.equal(value, Math.max(...[...links, leaf].map(([score]) => score)));
    assert(Math.abs(value) <= 64);
  }
  return book;
}
