import * as v from 'valibot';
import { checkArgument, ENGINE, NUMBER, SIGNAL } from '../arguments.ts';
import type { Engine } from '../engine/types.ts';
import { canonicalPosition, Game, XOT_MOVES } from '../rules/index.ts';
import { createRandom, drawOne, type Random } from '../rules/random.ts';

/** After this many repeats in a row, few new openings of that length are left. */
const MOST_REPEATS = 30;
/** An opening is balanced if neither side leads by more than this many discs. */
const BALANCE = 2;
/** A glance at this depth discards most openings before the search that decides. */
const GLANCE = { depth: 2, balance: 5 };
const DECIDING_DEPTH = 6;
/** Each opening that fails widens the margin by this many discs, so that any weights find one. */
const LENIENCE = 0.01;

/** Which openings to deal. */
export interface OpeningOptions {
  /** The same seed and weights give the same openings, on an engine with one thread. */
  seed?: number;
  /** Squares along a side of the board. Default: 8. */
  size?: number;
  signal?: AbortSignal;
}

const OPTIONS = v.object({
  seed: v.optional(NUMBER),
  size: v.optional(NUMBER),
  signal: v.nullish(SIGNAL),
});

/** Random moves from the usual start, eight from 8×8 up, after which the game is about level. */
export async function balancedOpening(
  engine: Engine,
  options: OpeningOptions = {},
): Promise<string[]> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('options', options, OPTIONS);
  return (await balancedOpenings(engine, options).next()).value;
}

/** Balanced openings without end. None repeats a position or its mirror image, while others are left. */
export async function* balancedOpenings(
  engine: Engine,
  { seed, size = 8, signal }: OpeningOptions = {},
): AsyncGenerator<string[], never> {
  const random = createRandom(seed);
  const seen = new Set<string>();
  const shortest = size < 8 ? size - 2 : XOT_MOVES;
  let length = shortest;
  let repeats = 0;
  let failures = 0;

  async function isLevel(game: Game, depth: number, balance: number): Promise<boolean> {
    const { moves } = await engine.analyze(game, { depth, moves: 1, signal });
    return Math.abs(moves[0].score) <= balance + failures * LENIENCE;
  }

  for (;;) {
    if (repeats === MOST_REPEATS) [length, repeats] = [length + 1, 0];
    if (length > size ** 2 / 2) {
      length = shortest;
      seen.clear();
    }
    const game = randomGame(size, length, random);
    const { position } = canonicalPosition(game.position);
    repeats = seen.has(position) ? repeats + 1 : 0;
    seen.add(position);
    if (repeats > 0 || game.isOver || game.mustPass) continue;

    const balanced =
      (await isLevel(game, GLANCE.depth, GLANCE.balance)) &&
      (await isLevel(game, DECIDING_DEPTH, BALANCE));
    failures = balanced ? 0 : failures + 1;
    if (balanced) yield game.history.map(({ move }) => move);
  }
}

function randomGame(size: number, length: number, random: Random): Game {
  const game = new Game(size);
  while (game.history.length < length && !game.isOver) {
    game.play(drawOne(game.legalMoves(), random));
  }
  return game;
}
