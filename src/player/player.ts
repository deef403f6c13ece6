import { EngineError } from '../engine/errors.ts';
import { DEFAULT_LEVEL } from '../engine/levels.ts';
import { checkLevel } from '../engine/options.ts';
import { Game, RulesError } from '../rules/index.ts';
import { createRandom } from '../rules/random.ts';
import { analyzeWithBook } from './analyze.ts';
import { lostInBook, pickPlausible, pickWithin, sloppinessOf } from './chance.ts';
import { timeForMove } from './clock.ts';
import type {
  Analysis,
  AnalyzeOptions,
  Choice,
  ChooseOptions,
  Limits,
  Player,
  PlayerOptions,
  ScoredMove,
} from './types.ts';

const DEFAULT_BOOK_LOSS = 2;
/** From this level a player knows its openings, as a club player does, and errs only after them. */
const FIRST_BOOK_LEVEL = 5;
/** A forced move is searched only to have a score to show. */
const FORCED_MOVE_DEPTH = 2;

/** A player: the one place where book, engine, level and chance become a move. */
export async function createPlayer(settings: PlayerOptions): Promise<Player> {
  checkSettings(settings);
  const { engine, book, bookLoss = DEFAULT_BOOK_LOSS } = settings;
  const random = createRandom(settings.seed);
  let emptiesAtLastSearch = 0;

  function limitsFor(options: Limits): Limits {
    const { level, depth, time } = hasLimit(options) ? options : settings;
    return { level, depth, time };
  }

  async function analyze(position: string | Game, options: AnalyzeOptions = {}): Promise<Analysis> {
    return analyzeWithBook(engine, book, asGame(position), { ...options, ...limitsFor(options) });
  }

  function bookMove(game: Game, { level, depth }: Limits): ScoredMove | undefined {
    const known = book?.moves(game.position) ?? [];
    if (!book || known.length === 0) return undefined;
    // Where the book's line ends it holds one search, and a deeper one is better.
    const [best] = known;
    if (best.pv.length === 1 && best.depth < (depth ?? level ?? DEFAULT_LEVEL)) return undefined;
    return pickWithin(known, Math.max(0, bookLoss - lostInBook(game, book)), random);
  }

  async function search(game: Game, limits: Limits, options: ChooseOptions): Promise<Analysis> {
    const { signal, onProgress } = options;
    // A timed search cannot repeat anyway, so it may as well build on this game's earlier ones.
    const keepTable = limits.time !== undefined && game.empties < emptiesAtLastSearch;
    emptiesAtLastSearch = game.empties;
    const effort = game.legalMoves().length === 1 ? forcedMoveLimits(limits) : limits;
    return engine.analyze(game.position, { ...effort, moves: 1, keepTable, signal, onProgress });
  }

  async function chooseMove(position: string | Game, options: ChooseOptions = {}): Promise<Choice> {
    const { signal, onProgress, clock } = options;
    const game = asGame(position);
    if (game.isOver) throw new RulesError('illegal-move', 'the game is already over');
    signal?.throwIfAborted();

    const limits = limitsFor(options);
    if (clock !== undefined) {
      limits.time = Math.min(limits.time ?? Infinity, timeForMove(clock, game.empties));
    }

    const sloppiness = sloppinessOf(limits);
    const isBeginner = sloppiness > 0 && (limits.level ?? 0) < FIRST_BOOK_LEVEL;
    const known = isBeginner ? undefined : bookMove(game, limits);
    if (known) return { ...known, nodes: 0, seconds: 0 };
    if (sloppiness > 0) {
      const { moves, nodes, seconds } = await analyze(game, { ...limits, signal, onProgress });
      return { ...pickPlausible(moves, sloppiness, random), nodes, seconds };
    }
    const { moves, nodes, seconds } = await search(game, limits, options);
    return { ...moves[0], nodes, seconds };
  }

  return { analyze, chooseMove };
}

function asGame(position: string | Game): Game {
  return typeof position === 'string' ? new Game(position) : position;
}

function hasLimit({ level, depth, time }: Limits): boolean {
  return (level ?? depth ?? time) !== undefined;
}

function forcedMoveLimits({ depth = Infinity, time }: Limits): Limits {
  return { depth: Math.min(depth, FORCED_MOVE_DEPTH), time };
}

function checkSettings({ level, bookLoss = 0, seed = 0 }: PlayerOptions): void {
  const refuse = (message: string): never => {
    throw new EngineError('bad-option', message);
  };
  checkLevel(level);
  if (!Number.isFinite(bookLoss) || bookLoss < 0) {
    refuse(`bookLoss must be a number of discs, 0 or more, not ${bookLoss}`);
  }
  if (!Number.isSafeInteger(seed)) refuse(`seed must be a whole number, not ${seed}`);
}
