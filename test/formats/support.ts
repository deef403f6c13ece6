import { expect } from 'vitest';
import { FormatError, parseGames, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { WHITE_PASSES } from '../support/games.ts';

export const START = new Game().start;
export const TIGER = 'f5d6c3d3c4';

/** A whole game, with a pass after move 43. */
export const WHOLE_GAME = (() => {
  const game = Game.fromTranscript(WHITE_PASSES);
  while (!game.isOver) game.play(game.legalMoves()[0]);
  return game.transcript;
})();

export function recordOf(moves, details = {}) {
  return toRecord(Game.fromTranscript(moves), details);
}

export async function readAll(input, options?) {
  const entries = [];
  for await (const entry of parseGames(input, options)) entries.push(entry);
  return entries;
}

/** Each game's moves, or the message in its place. */
export async function readMoves(input) {
  const entries = await readAll(input);
  return entries.map((entry) => (entry instanceof FormatError ? entry.message : entry.moves));
}

export async function readOne(input, options?) {
  const entries = await readAll(input, options);
  if (entries[0] instanceof FormatError) throw entries[0];
  expect(entries).toHaveLength(1);
  return entries[0];
}

/** The one game of an input. A warning is thrown. */
export function readQuietly(input) {
  return readOne(input, { onWarning: (message) => expect.unreachable(message) });
}

export async function readError(input) {
  const entries = await readAll(input);
  expect(entries).toEqual([expect.any(FormatError)]);
  return entries[0];
}

export function utf8(text) {
  return new TextEncoder().encode(text);
}

function wthorHeader({ games = 0, names = 0, year = 0 }) {
  const header = Buffer.alloc(16);
  header.set([20, 24, 5, 22]);
  header.writeUInt32LE(games, 4);
  header.writeUInt16LE(names, 8);
  header.writeUInt16LE(year, 10);
  return header;
}

/** A WTHOR file, in which every game is player 1 against player 2 in tournament 1. */
export function wthorGames(games, year = 2024) {
  const records = games.map(({ moves, score = 32 }) => {
    const record = Buffer.alloc(68);
    const squares = moves.match(/../g).map(([x, y]) => 10 * y + 'abcdefgh'.indexOf(x) + 1);
    record.set([1, 0, 1, 0, 2, 0, score, score, ...squares]);
    return record;
  });
  return Buffer.concat([wthorHeader({ games: games.length, year }), ...records]);
}

/** A WTHOR table, with names of `width` bytes. */
export function wthorNames(names, width) {
  const records = names.map((name) => Buffer.from(name.padEnd(width, '\0'), 'latin1'));
  return Buffer.concat([wthorHeader({ names: names.length }), ...records]);
}
