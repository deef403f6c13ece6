import type { GameRecord } from '../../formats/index.ts';
import type { Limits, MoveBook, ScoredMove } from '../../player/index.ts';
import type { Reason } from '../coach/reasons/types.ts';
import type { Opening } from '../explorer/openings.ts';

/** A score, and how far to trust it. */
export type Value = Pick<ScoredMove, 'score' | 'kind' | 'depth'> & { margin?: number };

/**
 * A move that was played, beside the best one. Both scores are for the mover, at one depth. The
 * optional fields are missing only from reviews that version 0.1 made.
 */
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
  /** The margin of `bestScore`. */
  bestMargin?: number;
  /** `bestScore` less `score`: never negative. */
  loss: number;
  /** The perfect-play loss lies within `loss` ± `margin` nine times in ten. 0 when it is proved. */
  margin?: number;
  /** The best line, starting with `best`. Passes are written out. */
  pv: string[];
  /**
   * A `mistake` loses 4 discs or changes the result; a `blunder` loses 10. A loss that is within
   * its margin is `good`, however large.
   */
  grade: 'best' | 'good' | 'mistake' | 'blunder';
  /** Whether it turned a win into a draw or a loss, or a draw into a loss, beyond the margins. */
  changedResult: boolean;
  /** Why a mistake is one, the most telling first. May be empty. */
  reasons?: Reason[];
  /** Whether it is one of the three mistakes of its side that cost the most winning chances. */
  key?: boolean;
  /** Whether the other side had to pass just before. */
  afterPass: boolean;
}

/** What `judgeMove` says of a move: all that a review does, but for its place in a game. */
export type Verdict = Required<Omit<ReviewedMove, 'number' | 'key' | 'afterPass'>>;

/** A best move that mattered, where every other move was clearly worse. */
export interface Highlight extends Pick<ReviewedMove, 'number' | 'color' | 'move' | 'kind'> {
  /** The next best move, and the discs that it would have lost. */
  second: string;
  gain: number;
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
export interface Review<Move extends ReviewedMove = ReviewedMove>
  extends Pick<
    GameRecord,
    'black' | 'white' | 'date' | 'event' | 'result' | 'start' | 'discs' | 'finished'
  > {
  /** All the moves, dealt ones included, without passes. */
  transcript: string;
  opening: Opening | null;
  /** In the order of play, without passes and dealt moves. */
  moves: Move[];
  /** At most one for each side, in the order of play. */
  highlights?: Highlight[];
  /** The value of the last position, for Black. */
  final: Value;
  losses: { black: Losses; white: Losses };
}

/** Told after each move, from the last to the first. It has no `key` yet; the rest never changes. */
export interface ReviewProgress {
  move: ReviewedMove;
  final: Value;
  done: number;
  total: number;
}

/** How hard to look at each move. */
export interface ReviewOptions extends Limits {
  /**
   * Solves from this many empty squares at the latest. Default: 20; all on 6×6 from level 16; 0
   * above 8×8, or with `depth` alone.
   */
  exactEmpties?: number;
  /** Default: none. */
  book?: MoveBook;
  signal?: AbortSignal;
  /** Leaves out the first eight moves, as dealt. Default: what the record says. */
  xot?: boolean;
  onProgress?: (progress: ReviewProgress) => void;
}

/** How hard to look at one move. */
export type JudgeOptions = Omit<ReviewOptions, 'xot' | 'onProgress'>;
