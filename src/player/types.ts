import type * as engine from '../engine/types.ts';
import type { Game } from '../rules/index.ts';

/** A move, and what it is worth. */
export interface ScoredMove extends Omit<engine.ScoredMove, 'kind'> {
  /** `exact` is a proof, `search` an estimate, and `book` a value from the opening book. */
  kind: engine.ScoredMove['kind'] | 'book';
  /** From `analyze` with a rating: how likely a person of that rating is to play it, from 0 to 1. */
  chance?: number;
}

/** The state of a search that is still running, with the book's moves among its own. */
export interface Progress extends Omit<engine.Progress, 'moves'> {
  moves: ScoredMove[];
}

/** A position's moves, scored by the book and the engine. */
export interface Analysis extends Omit<engine.Analysis, 'moves'> {
  moves: ScoredMove[];
}

/** How hard to think. In one call, a rating, level or depth replaces the player's limits, and a time caps them. */
export interface Limits {
  /** 800 to 2200. Plays as a person of this rating does. A level or depth then serves `analyze` alone. */
  rating?: number;
  /** 1 to 30. Levels 1 to 8 play as the ratings 800 to 2200, unless `depth` is given too. */
  level?: number;
  /** Plies to search, in place of the level's. */
  depth?: number;
  /** Seconds to spend on a move at most. */
  time?: number;
}

/** What a player needs of an opening book. `Book` from `flipline/book` is one. */
export interface MoveBook {
  /** The legal moves that it knows, best first. A missing `margin` follows from the depth. */
  moves(position: string): (Omit<ScoredMove, 'margin'> & { margin?: number })[];
}

/** How to set up a player. With no limit, it plays at level 16. */
export interface PlayerOptions extends Limits {
  /** A player with a rating, or a level up to 8, needs one only to `analyze`. */
  engine?: engine.Engine;
  /** Default: none. Given a promise, it plays without a book unless and until one arrives. */
  book?: MoveBook | PromiseLike<MoveBook | undefined>;
  /** Discs that it may give up in the book over a whole game, to vary its play. Default: 2. */
  bookLoss?: number;
  /** Makes its choices repeat, given an engine with one thread and no limit on time. */
  seed?: number;
}

/** The options of `engine.analyze`. */
export interface AnalyzeOptions extends Omit<engine.AnalyzeOptions, 'onProgress'> {
  /** Gives each move its `chance` at this rating. Default: the player's, if it has one. */
  rating?: number;
  onProgress?: (progress: Progress) => void;
}

/** What one choice of a move accepts. */
export interface ChooseOptions extends Limits, Pick<AnalyzeOptions, 'signal' | 'onProgress'> {
  /** Seconds left for all of this side's moves. The player spends a share of them. */
  clock?: number;
  /** Seconds that `clock` gains after each move. Default: 0. */
  increment?: number;
}

/** The move that a player chose, and the work that went into it. */
export interface Choice extends ScoredMove {
  nodes: number;
  seconds: number;
  /** From a rating: the seconds to wait before showing the move, so that it comes as a person's would. */
  pause?: number;
}

/** Scores and chooses moves. It never changes a game, and owns neither its engine nor its book. */
export interface Player {
  /** Scores moves as `engine.analyze` does, but takes from the book those that it knows. */
  analyze(position: string | Game, options?: AnalyzeOptions): Promise<Analysis>;
  /** Picks a move, which is `pass` when the side must pass. Rejects when the game is over. */
  chooseMove(position: string | Game, options?: ChooseOptions): Promise<Choice>;
}
