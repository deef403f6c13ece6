// The types of the arguments that several public functions of this folder take.
import {
  BOOK,
  BOOLEAN,
  either,
  FUNCTION,
  GAME,
  listOf,
  NUMBER,
  nullish,
  object,
  optional,
  SIGNAL,
  TEXT,
  type Type,
  withMethods,
} from '../arguments.ts';

const LIMIT = optional(NUMBER);
const SUMS = { total: NUMBER, mean: NUMBER };
const LOSSES = object({ ...SUMS, midgame: object(SUMS), endgame: object(SUMS) });

export const POSITION: Type = either(TEXT, GAME);
export const GAMES: Type = withMethods('a list of games', Symbol.iterator);
export const RECORD: Type = object({ size: NUMBER, start: TEXT, moves: TEXT }, 'a game record');
export const GRADED: Type = object({ grade: TEXT }, 'a reviewed move');
export const SCORED: Type = object(
  { position: TEXT, score: NUMBER, bestScore: NUMBER },
  'a reviewed move',
);
export const PARTIAL_REVIEW: Type = object(
  { moves: listOf(SCORED), final: object({ score: NUMBER }), transcript: TEXT },
  'a review',
);
export const REVIEW: Type = object(
  {
    start: TEXT,
    transcript: TEXT,
    black: nullish(TEXT),
    white: nullish(TEXT),
    opening: nullish(object({ name: object({}) })),
    discs: object({}),
    final: object({ score: NUMBER }),
    losses: object({ black: LOSSES, white: LOSSES }),
    moves: listOf(
      object({
        position: TEXT,
        color: TEXT,
        move: TEXT,
        best: TEXT,
        loss: NUMBER,
        pv: listOf(TEXT),
      }),
    ),
  },
  'a review',
);
export const REVIEW_OPTIONS: Type = object({
  level: LIMIT,
  depth: LIMIT,
  time: LIMIT,
  exactEmpties: LIMIT,
  book: nullish(BOOK),
  xot: nullish(BOOLEAN),
  signal: nullish(SIGNAL),
  onProgress: nullish(FUNCTION),
});
