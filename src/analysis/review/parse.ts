import * as v from 'valibot';
import { FormatError } from '../../formats/errors.ts';
import { isBoardSize } from '../../rules/index.ts';
import type { Review } from './types.ts';

const NUMBER = v.pipe(v.number(), v.finite());
const TEXT = v.nullable(v.string());
const MOVE = v.pipe(v.string(), v.regex(/^(?:[a-z]\d\d?|pass)$/));
const MOVES = v.array(MOVE);
const POSITION = v.pipe(
  v.string(),
  v.check((text) => /^[-XO]+ [XO]$/.test(text) && isBoardSize(Math.sqrt(text.length - 2))),
);
const COLOR = v.picklist(['black', 'white']);
const KIND = v.picklist(['exact', 'search', 'book']);
const VALUE = { score: NUMBER, margin: v.optional(NUMBER), kind: KIND, depth: NUMBER };
const COUNTS = { played: NUMBER, best: NUMBER };
const LINES = { line: MOVES, bestLine: MOVES };

const REASON = v.variant('kind', [
  v.object({ kind: v.picklist(['corner', 'wedge']), square: MOVE, line: MOVES }),
  v.object({ kind: v.literal('missedCorner'), square: MOVE, bestLine: MOVES }),
  v.object({ kind: v.picklist(['xSquare', 'cSquare']), corner: MOVE }),
  v.object({ kind: v.literal('mobility'), ...COUNTS }),
  v.object({ kind: v.literal('fewMoves'), ...COUNTS, ...LINES }),
  v.object({ kind: v.literal('frontier'), ...COUNTS, squares: MOVES }),
  v.object({ kind: v.picklist(['stable', 'missedStable']), ...COUNTS, squares: MOVES, ...LINES }),
  v.object({ kind: v.literal('parity'), squares: MOVES, ...LINES }),
  v.object({ kind: v.picklist(['pass', 'wipeout']), line: MOVES }),
  v.object({ kind: v.literal('missedWipeout'), bestLine: MOVES }),
]);

const REVIEWED_MOVE = v.object({
  number: NUMBER,
  color: COLOR,
  position: POSITION,
  move: MOVE,
  ...VALUE,
  best: MOVE,
  bestScore: NUMBER,
  bestMargin: v.optional(NUMBER),
  loss: NUMBER,
  pv: MOVES,
  grade: v.picklist(['best', 'good', 'mistake', 'blunder']),
  changedResult: v.boolean(),
  reasons: v.optional(v.array(REASON)),
  key: v.optional(v.boolean()),
  afterPass: v.boolean(),
});

const LOSS = { moves: NUMBER, total: NUMBER, mean: NUMBER, exact: v.boolean() };
const LOSSES = v.object({ ...LOSS, midgame: v.object(LOSS), endgame: v.object(LOSS) });
const WINNER = v.nullable(v.picklist(['black', 'white', 'draw']));

const REVIEW: v.GenericSchema<unknown, Review> = v.object({
  black: TEXT,
  white: TEXT,
  date: TEXT,
  event: TEXT,
  result: v.nullable(v.object({ text: v.string(), winner: WINNER, score: v.nullable(NUMBER) })),
  start: POSITION,
  transcript: v.string(),
  discs: v.object({ black: NUMBER, white: NUMBER }),
  finished: v.boolean(),
  opening: v.nullable(
    v.object({ name: v.object({ en: v.string(), ja: v.string() }), line: v.string() }),
  ),
  final: v.object(VALUE),
  losses: v.object({ black: LOSSES, white: LOSSES }),
  highlights: v.optional(
    v.array(
      v.object({
        number: NUMBER,
        color: COLOR,
        move: MOVE,
        kind: KIND,
        second: MOVE,
        gain: NUMBER,
      }),
    ),
  ),
  moves: v.array(REVIEWED_MOVE),
});

/** Checks a review that was stored as JSON, by any version so far. Throws a `FormatError`. */
export function parseReview(value: unknown): Review {
  const { success, output, issues } = v.safeParse(REVIEW, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue);
  const fault = issue.received === 'undefined' ? 'is missing' : 'is wrong';
  throw new FormatError(
    'syntax',
    `this is not a review${field ? `: its field "${field}" ${fault}` : ''}`,
  );
}
