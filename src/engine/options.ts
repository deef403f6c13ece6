// Checks what callers pass, and turns it into what the worker needs.

import * as v from 'valibot';
import { BOOLEAN, checkArgument, FUNCTION, SIGNAL, TEXT } from '../arguments.ts';
import { BOARD_SIZES, isBoardSize } from '../rules/board.ts';
import { RulesError } from '../rules/errors.ts';
import { Game } from '../rules/game.ts';
import { PASS, parseSquare } from '../rules/square.ts';
import { EngineError } from './errors.ts';
import { MAX_LEVEL, MIN_LEVEL } from './levels.ts';
import { MAX_THREADS } from './threads/counts.ts';
import type { AnalyzeOptions, EngineOptions, RandomGameOptions } from './types.ts';

/** All the squares of the largest board. */
export const MAX_EMPTIES = 26 ** 2;
/** At any greater depth, the count no longer fits a number exactly. */
export const MAX_PERFT_DEPTH = 18;
/** The most games of one call, which cannot be stopped once it runs. */
const MAX_RANDOM_GAMES = 100_000;

// Numbers are left out of these types, since their own checks name the range as well.
const ENGINE_OPTIONS = v.object({ weightsName: v.nullish(TEXT), shared: v.nullish(BOOLEAN) });
export const SEARCH_OPTIONS = v.object({
  signal: v.nullish(SIGNAL),
  onProgress: v.nullish(FUNCTION),
  keepTable: v.nullish(BOOLEAN),
});

export function checkWhole(
  name: string,
  value: number | undefined,
  min: number,
  max = Infinity,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= min && value <= max)) return;
  const range = max === Infinity ? `, at least ${min}` : ` from ${min} to ${max}`;
  throw new EngineError('bad-option', `${name} must be a whole number${range}, not ${value}`);
}

export function checkAmount(name: string, value: number | undefined, unit: string): void {
  if (value === undefined || (Number.isFinite(value) && value >= 0)) return;
  throw new EngineError(
    'bad-option',
    `${name} must be a number of ${unit}, 0 or more, not ${value}`,
  );
}

export function checkEngineOptions(options: EngineOptions): void {
  checkArgument('options', options, ENGINE_OPTIONS);
  const { threads, hash, weights, size } = options;
  if (size !== undefined && !isBoardSize(size)) {
    throw new EngineError('unsupported-size', `size must be ${BOARD_SIZES}, not ${size}`);
  }
  checkWhole('threads', threads, 1, MAX_THREADS);
  checkWhole('hash', hash, 1);
  if (weights !== undefined && !ArrayBuffer.isView(weights)) {
    throw new EngineError('bad-option', "weights must be a file's bytes, as a Uint8Array");
  }
}

export function checkAnalyzeOptions(options: AnalyzeOptions): void {
  checkArgument('options', options, SEARCH_OPTIONS);
  const { level, depth, time, exactEmpties, moves, within, only } = options;
  checkArgument('options.only', only, v.optional(v.array(TEXT)));
  checkWhole('level', level, MIN_LEVEL, MAX_LEVEL);
  checkWhole('depth', depth, 1, MAX_EMPTIES);
  checkWhole('exactEmpties', exactEmpties, 0, MAX_EMPTIES);
  if (moves !== 'all') checkWhole('moves', moves, 1);
  checkAmount('within', within, 'discs');
  checkAmount('usualTime', options.usualTime, 'seconds');
  if (options.usualTime !== undefined && time === undefined) {
    throw new EngineError('bad-option', 'usualTime needs a time, which is the most to spend');
  }
  if (time !== undefined && !(Number.isFinite(time) && time > 0)) {
    throw new EngineError('bad-option', `time must be a number of seconds above 0, not ${time}`);
  }
}

export function checkPerftDepth(depth: number): void {
  checkWhole('depth', depth ?? Number.NaN, 0, MAX_PERFT_DEPTH);
}

export function checkRandomGames(count: number, options: RandomGameOptions): void {
  checkArgument('options', options, v.object({}));
  checkWhole('count', count ?? Number.NaN, 1, MAX_RANDOM_GAMES);
  checkWhole('empties', options.empties, 0, 60);
  checkWhole('seed', options.seed, 0, 2 ** 32 - 1);
}

export function readGame(position: string | Game): Game {
  const game = typeof position === 'string' ? new Game(position) : position;
  if (typeof game?.position !== 'string') {
    throw new EngineError('bad-option', 'a position must be text or a Game');
  }
  return game;
}

/**
 * Checks the option `only`, and gives its squares. A forced pass names none, and so limits nothing.
 */
export function squaresOfOnly(
  game: Game,
  only: readonly string[] | undefined,
): number[] | undefined {
  if (only === undefined) return undefined;
  if (only.length === 0) throw new EngineError('bad-option', 'only must name at least one move');
  const legal = game.legalMoves();
  const names = only.map((move) => move.toLowerCase());
  const illegal = names.find((move) => !legal.includes(move));
  if (illegal !== undefined) throw new RulesError('illegal-move', `${illegal} is not legal here`);
  return names.includes(PASS)
    ? undefined
    : names.flatMap((move) => parseSquare(move, game.size) ?? []);
}
