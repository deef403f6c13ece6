// A review's shape, stated once: each type is derived from the schema that checks a stored review.

import * as v from 'valibot';
import type { Limits, MoveBook } from '../../player/index.ts';
import { SIDE } from '../../rules/color.ts';
import { MERIT, REASON } from '../coach/reasons/types.ts';
import { MOVE, MOVES, NUMBER, POSITION } from './fields.ts';

const TEXT = v.nullable(v.string());

const KIND = v.picklist(['exact', 'search', 'book']);
const MERITS = v.optional(v.array(MERIT), () => []);

const VALUE = v.object({ score: NUMBER, margin: NUMBER, kind: KIND, depth: NUMBER });
/** A score, and how far to trust it. */
export type Value = v.InferOutput<typeof VALUE>;

const REVIEWED_MOVE = v.object({
  /** From 1. Passes do not count. */
  number: NUMBER,
  color: SIDE,
  /** The position before the move. */
  position: POSITION,
  move: MOVE,
  score: NUMBER,
  kind: KIND,
  depth: NUMBER,
  /** The move played, if none is better. */
  best: MOVE,
  /** The value of `position`. */
  bestScore: NUMBER,
  /** The margin of `bestScore`. */
  bestMargin: NUMBER,
  /** `bestScore` less `score`: never negative. */
  loss: NUMBER,
  /** The perfect-play loss lies within `loss` ± `margin` nine times in ten. 0 when it is proved. */
  margin: NUMBER,
  /** The best line, starting with `best`. Passes are written out. */
  pv: MOVES,
  /** The line that follows a mistake, starting with `move`. Empty for any other move. */
  playedPv: v.optional(MOVES, () => []),
  /**
   * A `mistake` loses 4 discs or changes the result; a `blunder` loses 10. A loss that is within
   * its margin is `good`, however large.
   */
  grade: v.picklist(['best', 'good', 'mistake', 'blunder']),
  /** Whether it turned a win into a draw or a loss, or a draw into a loss, beyond the margins. */
  changedResult: v.boolean(),
  /** Why a mistake is one. The reason that accounts for most of the loss is first. May be empty. */
  reasons: v.optional(v.array(REASON), () => []),
  /** What the best move achieves instead, in the same order. May be empty. */
  merits: MERITS,
  /** Whether it is one of the three mistakes that its side could learn most from. */
  key: v.optional(v.boolean(), false),
  /** Whether the other side had to pass just before. */
  afterPass: v.boolean(),
});
/** A move that was played, beside the best one. Both scores are for the mover, at one depth. */
export type ReviewedMove = v.InferOutput<typeof REVIEWED_MOVE>;

/** What `judgeMove` says of a move: all that a review does, but for its place in a game. */
export type Verdict = Omit<ReviewedMove, 'number' | 'key' | 'afterPass'>;

const HIGHLIGHT = v.object({
  number: NUMBER,
  color: SIDE,
  move: MOVE,
  kind: KIND,
  /** The next best move, and the discs that it would have lost. */
  second: MOVE,
  gain: NUMBER,
  /** What it achieves, and the next best move does not. */
  merits: MERITS,
});
/** A best move that mattered, where every other move was clearly worse. */
export type Highlight = v.InferOutput<typeof HIGHLIGHT>;

const LOSS = v.object({ moves: NUMBER, total: NUMBER, mean: NUMBER, exact: v.boolean() });
/** The discs that some moves lost, and whether every one of the losses is proved. */
export type Loss = v.InferOutput<typeof LOSS>;

const LOSSES = v.object({ ...LOSS.entries, midgame: LOSS, endgame: LOSS });
/** One player's losses. The endgame is the last 20 empty squares, and the midgame all before. */
export type Losses = v.InferOutput<typeof LOSSES>;

const PERFORMANCE = v.object({
  /** From 0 to 100: how little of its winning chances the side gave up. */
  accuracy: NUMBER,
  /** The rating that its moves suggest, or `null` after a few moves or on another board than 8×8. */
  rating: v.nullable(NUMBER),
  /** The player's true rating lies within this of `rating` nine times in ten. */
  margin: v.nullable(NUMBER),
});
/** How well one side played. */
export type Performance = v.InferOutput<typeof PERFORMANCE>;

const WINNER = v.nullable(v.picklist(['black', 'white', 'draw']));

/** A field that a later release added has a default here, or is filled in by `parseReview`. */
export const REVIEW = v.object({
  black: TEXT,
  white: TEXT,
  date: TEXT,
  event: TEXT,
  result: v.nullable(v.object({ text: v.string(), winner: WINNER, score: v.nullable(NUMBER) })),
  start: POSITION,
  /** All the moves, dealt ones included, without passes. */
  transcript: v.string(),
  discs: v.object({ black: NUMBER, white: NUMBER }),
  finished: v.boolean(),
  opening: v.nullable(
    v.object({ name: v.object({ en: v.string(), ja: v.string() }), line: v.string() }),
  ),
  /** The value of the last position, for Black. */
  final: VALUE,
  performance: v.object({ black: PERFORMANCE, white: PERFORMANCE }),
  losses: v.object({ black: LOSSES, white: LOSSES }),
  /** At most one for each side, in the order of play. */
  highlights: v.optional(v.array(HIGHLIGHT), () => []),
  /** In the order of play, without passes and dealt moves. */
  moves: v.array(REVIEWED_MOVE),
});
/** A reviewed game, as plain data that shares nothing with the engine or the game. */
export type Review = v.InferOutput<typeof REVIEW>;

/** Told after each move, from the last to the first. Only its `key` may change later. */
export interface ReviewProgress {
  move: ReviewedMove;
  final: Value;
  done: number;
  total: number;
}

/** How hard to look at each move. */
export interface ReviewOptions extends Omit<Limits, 'rating'> {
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
