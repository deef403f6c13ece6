import * as v from 'valibot';
import { checkArgument, ENGINE, NUMBER, SIGNAL } from '../../arguments.ts';
import { checkWhole } from '../../engine/options.ts';
import type { Engine } from '../../engine/types.ts';
import { FliplineError } from '../../error.ts';
import { RECORD } from '../../formats/arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { puzzleRating } from '../../people/puzzle-rating.ts';
import { MAX_RATING, MIN_RATING } from '../../people/ratings.ts';
import { canonicalPosition, ENDGAME_EMPTIES, Game } from '../../rules/index.ts';
import { createRandom } from '../../rules/random.ts';
import { THEMES, type Theme } from '../coach/reasons/themes.ts';
import { asPuzzle, type Puzzle } from './puzzle.ts';
import {
  type Candidate,
  candidatesOfGames,
  candidatesOfSelfPlay,
  type Range,
} from './puzzle-candidates.ts';

/** What kind of puzzle to look for. */
export interface PuzzleOptions {
  /** Default: `endgame`, but with a theme and no size, either. */
  stage?: 'endgame' | 'midgame';
  /**
   * Empty squares, or the least and the most: 4 to 20 in an ending, and 21 to 50 in the midgame.
   * Default: 10, or a wide range if anything else is asked for.
   */
  empties?: number | Range;
  /** The idea that the right move must be about. */
  theme?: Theme;
  /** From 800 to 2200. A player of about this rating solves the puzzle half the time. */
  rating?: number;
  /** Makes the puzzles repeat, given an engine with one thread. */
  seed?: number;
  /** Real games to take them from, in order. */
  games?: readonly GameRecord[];
  signal?: AbortSignal;
}

const OPTIONS = v.object({
  empties: v.optional(
    v.union([NUMBER, v.strictTuple([NUMBER, NUMBER])], 'a number, or a pair of them'),
  ),
  stage: v.optional(v.picklist(['endgame', 'midgame'])),
  theme: v.optional(v.picklist(THEMES)),
  games: v.nullish(v.array(RECORD)),
  signal: v.nullish(SIGNAL),
});

export const STAGE_LIMITS: Record<string, Range> = {
  endgame: [4, ENDGAME_EMPTIES],
  midgame: [ENDGAME_EMPTIES + 1, 50],
};
const DEFAULT_EMPTIES = 10;
export const WIDE: Record<string, Range> = { endgame: [6, 14], midgame: [24, 44], either: [8, 36] };
/** Where to look for wedges: with more empty squares, the edges are too bare for one. */
const LATE_MIDGAME: Range = [21, 30];
/** How far a puzzle's rating may be from the one asked for. */
const RATING_LEEWAY = 150;
/** After so many positions without a puzzle, what was asked for is taken not to exist. */
const MOST_TRIES = 20_000;

/**
 * Distinct puzzles, at most one from each game. They come from `games`, and end when those do, or else
 * from close games that the engine plays against itself.
 */
export async function* findPuzzles(
  engine: Engine,
  options: PuzzleOptions = {},
): AsyncGenerator<Puzzle> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('options', options, OPTIONS);
  const { games, seed, signal } = options;
  checkWhole('rating', options.rating, MIN_RATING, MAX_RATING);
  const range = rangeOf(options);
  const random = createRandom(seed);
  const source = games
    ? candidatesOfGames(games, range, random)
    : candidatesOfSelfPlay(engine, range, random, signal);
  const seen = new Set<string>();
  let tries = 0;
  for await (const candidates of source) {
    const puzzle = await firstPuzzle(engine, candidates, seen, options);
    tries = puzzle ? 0 : tries + 1 + candidates.length;
    if (puzzle) yield puzzle;
    else if (!games && tries > MOST_TRIES) return;
  }
}

/** One puzzle: from the first of `games` that has one, or else from the engine's own play. */
export async function generatePuzzle(engine: Engine, options: PuzzleOptions = {}): Promise<Puzzle> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('options', options, OPTIONS);
  for (const games of [options.games ?? [], undefined]) {
    for await (const puzzle of findPuzzles(engine, { ...options, games })) return puzzle;
  }
  throw new FliplineError('no-puzzle', 'no such puzzle was found; try another size or theme');
}

function rangeOf({ empties, stage, theme, rating }: PuzzleOptions): Range {
  if (empties === undefined && theme === 'wedge' && stage === 'midgame') return LATE_MIDGAME;
  // Parity is an idea of the ending alone.
  if (empties === undefined && (theme || stage === 'midgame'))
    return WIDE[stage ?? (theme === 'parity' ? 'endgame' : 'either')];
  const asked = empties ?? (rating ? WIDE.endgame : DEFAULT_EMPTIES);
  const [least, most] = typeof asked === 'number' ? [asked, asked] : asked;
  const [min, max] = STAGE_LIMITS[stage ?? 'endgame'];
  checkWhole('empties', least, min, max);
  checkWhole('empties', most, least, max);
  return [least, most];
}

async function firstPuzzle(
  engine: Engine,
  candidates: Candidate[],
  seen: Set<string>,
  options: PuzzleOptions,
): Promise<Puzzle | undefined> {
  for (const { position, source } of candidates) {
    const id = canonicalPosition(position).position;
    const found = seen.has(id) ? undefined : await asPuzzle(engine, new Game(position), options);
    if (!found) continue;
    const rating = options.rating && (await puzzleRating(position, found.pv));
    if (Math.abs((rating ?? 0) - (options.rating ?? 0)) > RATING_LEEWAY) continue;
    seen.add(id);
    return { ...found, ...(rating && { rating }), ...(source && { source }) };
  }
  return undefined;
}
