import type { Engine } from '../engine/types.ts';
import { canonicalPosition, Game } from '../rules/index.ts';
import { createRandom, type Random } from '../rules/random.ts';

const OPENING_MOVES = 8;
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
  signal?: AbortSignal;
}

/** Eight random moves from the usual start, after which the engine finds the game about level. */
export async function balancedOpening(
  engine: Engine,
  options: OpeningOptions = {},
): Promise<string[]> {
  return (await balancedOpenings(engine, options).next()).value;
}

/** Balanced openings without end. No two lead to the same position, or to mirror images. */
export async function* balancedOpenings(
  engine: Engine,
  { seed, signal }: OpeningOptions = {},
): AsyncGenerator<string[], never> {
  const random = createRandom(seed);
  const seen = new Set<string>();
  let length = OPENING_MOVES;
  let failures = 0;

  async function isLevel(game: Game, depth: number, balance: number): Promise<boolean> {
    const { moves } = await engine.analyze(game, { depth, moves: 1, signal });
    return Math.abs(moves[0].score) <= balance + failures * LENIENCE;
  }

  for (;;) {
    // There are 67,245 positions after eight moves, and six times as many with each further move.
    if (seen.size > 30_000 * 6 ** (length - OPENING_MOVES)) length++;
    const game = randomGame(length, random);
    const { position } = canonicalPosition(game.position);
    if (seen.has(position) || game.isOver || game.mustPass) continue;
    seen.add(position);

    const balanced =
      (await isLevel(game, GLANCE.depth, GLANCE.balance)) &&
      (await isLevel(game, DECIDING_DEPTH, BALANCE));
    failures = balanced ? 0 : failures + 1;
    if (balanced) yield game.history.map(({ move }) => move);
  }
}

function randomGame(length: number, random: Random): Game {
  const game = new Game();
  while (game.history.length < length && !game.isOver) {
    const moves = game.legalMoves();
    game.play(moves[Math.floor(random() * moves.length)]);
  }
  return game;
}
