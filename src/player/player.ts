import * as v from 'valibot';
import { BOOK, checkArgument, ENGINE, NUMBER, POSITION, withMethods } from '../arguments.ts';
import { EngineError } from '../engine/errors.ts';
import { DEFAULT_LEVEL } from '../engine/levels.ts';
import { checkAmount, checkAnalyzeOptions, checkWhole } from '../engine/options.ts';
import type { Engine } from '../engine/types.ts';
import { loadModel } from '../people/load.ts';
import { Prospect } from '../people/prospect.ts';
import { MAX_RATING, MIN_RATING, ratingOfLevel } from '../people/ratings.ts';
import { Game, RulesError } from '../rules/index.ts';
import { createRandom } from '../rules/random.ts';
import { analyzeWithBook } from './analyze.ts';
import { bookMoves } from './book-moves.ts';
import { lostInBook, pickWithin } from './chance.ts';
import { mostTimeForMove, timeForMove } from './clock.ts';
import { chooseAsPerson } from './person.ts';
import type {
  Analysis,
  AnalyzeOptions,
  Choice,
  ChooseOptions,
  Limits,
  MoveBook,
  Player,
  PlayerOptions,
  ScoredMove,
} from './types.ts';

type PacedLimits = Limits & Pick<AnalyzeOptions, 'usualTime'>;

const DEFAULT_BOOK_LOSS = 2;
/** A forced move is searched only for its score: at most at this level, in this share of the time. */
const FORCED_MOVE = { level: 12, share: 0.1 };

const SETTINGS = v.object({
  engine: v.optional(ENGINE),
  book: v.nullish(v.union([BOOK, withMethods('a promise of one', 'then')])),
});

/** A player: the one place where book, engine, the model of people and chance become a move. */
export async function createPlayer(settings: PlayerOptions): Promise<Player> {
  checkSettings(settings);
  const { engine, bookLoss = DEFAULT_BOOK_LOSS } = settings;
  let book: MoveBook | undefined;
  if (settings.book && 'then' in settings.book) {
    // Whoever loads the book reports a failure. The player plays on.
    settings.book.then(
      (arrived) => {
        book = arrived;
      },
      () => {},
    );
  } else book = settings.book;
  const random = createRandom(settings.seed);
  let emptiesAtLastSearch = 0;
  if (ratingOf(settings) === undefined) needEngine();

  function limitsFor(options: Limits): Limits {
    const { rating, level, depth, time } = options;
    if ((rating ?? level ?? depth) !== undefined) return { rating, level, depth, time };
    // A time alone caps the player's own limits, so that a weak player in a hurry stays weak.
    const cap = time === undefined ? settings.time : Math.min(time, settings.time ?? time);
    return { rating: settings.rating, level: settings.level, depth: settings.depth, time: cap };
  }

  function needEngine(): Engine {
    checkArgument('settings.engine', engine, ENGINE);
    return engine as Engine;
  }

  async function analyze(position: string | Game, options: AnalyzeOptions = {}): Promise<Analysis> {
    checkLimits(options);
    const game = asGame(position);
    const { rating = settings.rating } = options;
    const limits = limitsFor({ ...options, rating: undefined });
    const analysis = await analyzeWithBook(needEngine(), book, game, { ...options, ...limits });
    if (rating === undefined) return analysis;
    const prospect = new Prospect(await loadModel(), game);
    const chanceOf = ({ move }: ScoredMove): number => prospect.chanceOf([move], rating);
    return {
      ...analysis,
      moves: analysis.moves.map((move) => ({ ...move, chance: chanceOf(move) })),
    };
  }

  function bookMove(game: Game, { level, depth }: Limits): ScoredMove | undefined {
    const known = bookMoves(book, game.position);
    if (!book || known.length === 0) return undefined;
    // At the end of its line the book holds one search's score, so search if that would go deeper.
    const [best] = known;
    if (best.pv.length === 1 && best.depth < (depth ?? level ?? DEFAULT_LEVEL)) return undefined;
    return pickWithin(known, Math.max(0, bookLoss - lostInBook(game, book)), random);
  }

  async function search(
    game: Game,
    limits: PacedLimits,
    options: ChooseOptions,
  ): Promise<Analysis> {
    const { signal, onProgress } = options;
    // A timed search cannot repeat anyway, so it may as well build on this game's earlier ones.
    const keepTable = limits.time !== undefined && game.empties < emptiesAtLastSearch;
    emptiesAtLastSearch = game.empties;
    const effort = game.legalMoves().length === 1 ? forcedMoveLimits(limits) : limits;
    return needEngine().analyze(game.position, {
      ...effort,
      moves: 1,
      keepTable,
      signal,
      onProgress,
    });
  }

  async function chooseMove(position: string | Game, options: ChooseOptions = {}): Promise<Choice> {
    checkChooseOptions(options);
    const { signal } = options;
    const game = asGame(position);
    if (game.isOver) throw new RulesError('illegal-move', 'the game is already over');
    signal?.throwIfAborted();

    const limits = paced(limitsFor(options), game, options);
    const rating = ratingOf(limits);
    if (rating !== undefined) {
      const model = await loadModel();
      signal?.throwIfAborted();
      const { pause, ...choice } = chooseAsPerson(model, game, rating, random);
      return {
        ...choice,
        pause: Math.min(pause, limits.time ?? Infinity, limits.usualTime ?? Infinity),
      };
    }
    const known = bookMove(game, limits);
    if (known) return { ...known, nodes: 0, seconds: 0 };
    const { moves, nodes, seconds } = await search(game, limits, options);
    return { ...moves[0], nodes, seconds };
  }

  return { analyze, chooseMove };
}

/** A copy, since the caller's game may move on while the engine searches. */
function asGame(position: string | Game): Game {
  checkArgument('position', position, POSITION);
  return typeof position === 'string' ? new Game(position) : position.clone();
}

/** Spends time where the choice is close. A level or a depth is cut short only to save a clock. */
function paced(limits: Limits, game: Game, { clock, increment }: ChooseOptions): PacedLimits {
  if (clock === undefined) {
    const isOpenEnded = limits.level === undefined && limits.depth === undefined;
    return isOpenEnded ? { ...limits, usualTime: limits.time } : limits;
  }
  const usualTime = timeForMove(clock, game.empties, { size: game.size, increment });
  const time = Math.min(limits.time ?? Infinity, mostTimeForMove(clock, usualTime));
  return { ...limits, time, usualTime };
}

/** The rating that these limits play at, unless they play as well as they can. */
function ratingOf({ rating, level, depth }: Limits): number | undefined {
  return rating ?? (level === undefined || depth !== undefined ? undefined : ratingOfLevel(level));
}

function forcedMoveLimits({ level, depth, time }: Limits): Limits {
  const most = FORCED_MOVE.level;
  return {
    level: Math.min(level ?? depth ?? most, depth ?? most, most),
    time: time && time * FORCED_MOVE.share,
  };
}

function checkLimits(options: AnalyzeOptions): void {
  checkAnalyzeOptions(options);
  checkWhole('rating', options.rating, MIN_RATING, MAX_RATING);
}

function checkChooseOptions(options: ChooseOptions): void {
  checkLimits(options);
  // A clock may have run below 0.
  checkArgument('options.clock', options.clock, v.optional(NUMBER));
  checkAmount('increment', options.increment, 'seconds');
}

function checkSettings(settings: PlayerOptions): void {
  checkArgument('settings', settings, SETTINGS);
  const { rating, level, depth, time, bookLoss, seed = 0 } = settings;
  checkLimits({ rating, level, depth, time });
  checkAmount('bookLoss', bookLoss, 'discs');
  if (!Number.isSafeInteger(seed)) {
    throw new EngineError('bad-option', `seed must be a whole number, not ${seed}`);
  }
}
