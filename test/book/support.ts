import { createHash } from 'node:crypto';
import { Book } from '../../src/book/book.ts';
import { encodeTable } from '../../src/book/file/codec.ts';
import { importBook } from '../../src/book/foreign/import.ts';
import { backUp } from '../../src/book/graph/back-up.ts';
import { Table } from '../../src/book/graph/table.ts';
import { growAlongGames, growByDoubt } from '../../src/book/growth/grow.ts';
import { Plays } from '../../src/book/growth/plays.ts';
import { canonicalPosition, Game } from '../../src/rules/index.ts';

/** After these eight moves Black must pass. */
export const BEFORE_PASS = 'd3c3b3b2f5a3a1c1';
/** The shortest game, which Black wins 64-0. */
export const WIPEOUT = 'f5d6c5f6e7f4g5e6e3';

export const at = (transcript) => Game.fromTranscript(transcript);
export const bookOf = (table) => Book.decode(encodeTable(table));

export function after(position, move) {
  const game = new Game(position);
  game.play(move);
  return game.position;
}

/** One text for a position's eight images and their colour-swapped twins. */
export function identity(position) {
  const swap = (letter) => (letter === 'X' ? 'O' : 'X');
  const blackToMove = position.endsWith('X') ? position : position.replace(/[XO]/g, swap);
  return canonicalPosition(blackToMove).position;
}

/** A stand-in for the engine's score of the move that leads to a position, from −4 to +4. */
export function scoreOfMoveTo(position, salt = '') {
  const digest = createHash('md5').update(identity(position) + salt);
  return ((digest.digest().readUInt16LE() % 801) - 400) / 100;
}

export function fakeSearch({ depth = 5, salt = '' } = {}) {
  return async function* (questions) {
    for (const { position, only, depth: asked = depth } of questions) {
      const scored = only.map((move) => ({
        move,
        score: scoreOfMoveTo(after(position, move), salt),
      }));
      yield { ...scored.reduce((a, b) => (b.score > a.score ? b : a)), depth: asked };
    }
  };
}

export async function finish(growth) {
  for await (const _ of growth);
}

/** The options of growth by doubt, below one position. */
export function below({ from = new Game(), ...options } = {}) {
  const plays = new Plays().add(new Game(from.position));
  return { search: fakeSearch(options), plays, depth: 5, ...options };
}

export async function grown(positions, { table = new Table(), ...options } = {}) {
  await finish(growByDoubt(table, below({ positions, ...options })));
  return table;
}

export const playsOf = (transcripts, plies) =>
  transcripts.reduce((plays, transcript) => plays.add(at(transcript), plies), new Plays());

export async function along(transcripts, { table = new Table(), ...options } = {}) {
  await finish(
    growAlongGames(table, playsOf(transcripts, options.plies), {
      search: fakeSearch(options),
      ...options,
    }),
  );
  await backUp(table);
  return table;
}

export async function imported(bytes, { table = new Table(), chunk = 1 << 16 } = {}) {
  async function* chunks() {
    for (let i = 0; i < bytes.length; i += chunk) yield bytes.subarray(i, i + chunk);
  }
  const illegal = [];
  const onIllegalMove = (message) => illegal.push(message);
  const summary = await importBook(table, chunks(), { name: 'theirs', onIllegalMove });
  return { table, book: bookOf(table), summary, illegal };
}
