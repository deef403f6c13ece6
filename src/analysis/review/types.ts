import type { GameRecord } from '../../formats/index.ts';
import type { Limits, MoveBook, ScoredMove } from '../../player/index.ts';
import type { Opening } from '../explorer/openings.ts';

/** A score, and how far to trust it. */
export type Value = Pick<ScoredMove, 'score' | 'kind' | 'depth'>;

/** A move that was played, beside the best one. Both scores are for the mover, at one depth. */
export interface ReviewedMove extends Value {
  /** From 1. Passes do not count. */
  number: number;
  color: 'black' | 'white';
  /** The position before the move. */
  position: string;
  move: string;
  /** The move played, if none is better. */
  best: string;
  /** The value of `position`. */
  bestScore: number;
  /** `bestScore` less `score`: never negative. */
  loss: number;
  /** The best line, starting with `best`. Passes are written out. */
  pv: string[];
  /** A `mistake` loses 4 discs or changes the result; a `blunder` loses 10. */
  grade: 'best' | 'good' | 'mistake' | 'blunder';
  /** Whether it turned a win into a draw or a loss, or a draw into a loss. */
  changedResult: boolean;
  /** Whether the other side had to pass just before. */
  afterPass: boolean;
}

/** The discs that some moves lost. */
export interface Loss {
  moves: number;
  total: number;
  mean: number;
  /** Whether every one of the losses is proved. */
  exact: boolean;
}

/** One player's losses. The endgame is the last 20 empty squares, and the midgame all before. */
export interface Losses extends Loss {
  midgame: Loss;
  endgame: Loss;
}

/** A reviewed game, as plain data that shares nothing with the engine or the game. */
export interface Review
  extends Pick<
    GameRecord,
    'black' | 'white' | 'date' | 'event' | 'result' | 'start' | 'discs' | 'finished'
  > {
  /** All the moves, dealt ones included, without passes. */
  transcript: string;
  opening: Opening | null;
  /** In the order of play, without passes and dealt moves. */
  moves: ReviewedMove[];
  /** The value of the last position, for Black. */
  final: Value;
  losses: { black: Losses; white: Losses };
}

/** Told after each move, from the last to the first. What it has told never changes. */
export interface ReviewProgress {
  move: ReviewedMove;
  final: Value;
  done: number;
  total: number;
}

/** How hard to look at each move. */
export interface ReviewOptions extends Limits {
  /** Solves from this many empty squares at the latest. Default: 20, or 0 with `depth` alone. */
  exactEmpties?: number;
  /** Default: none. */
  book?: MoveBook;
  /** Leaves out the first eight moves, as dealt. Default: what the record says. */
  xot?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: ReviewProgress) => void;
}
