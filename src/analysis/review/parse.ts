import * as v from 'valibot';
import { FormatError } from '../../formats/errors.ts';
import { accuracyOf } from './accuracy.ts';
import { gradeMove } from './grade.ts';
import { type Performance, REVIEW, type Review, type ReviewedMove } from './types.ts';

/** The margin given to an estimate that was stored without one: about that of a midgame search. */
const ASSUMED_MARGIN = 4;

/** The margin of a book's value that rests on estimates. */
const BOOK_MARGIN = 2;

const SCORED = v.looseObject({ kind: v.string() });
/** The first release stored no margins. */
const WITHOUT_MARGINS = v.looseObject({
  final: v.looseObject({ ...SCORED.entries, margin: v.optional(v.undefined()) }),
  moves: v.array(SCORED),
});

const STORED = v.partial(REVIEW, ['performance']);

/** Checks a review that was stored as JSON, and brings an old one up to date. Throws a `FormatError`. */
export function parseReview(value: unknown): Review {
  const { success, output, issues } = v.safeParse(STORED, withMargins(value), { abortEarly: true });
  if (success) {
    if (output.performance) return { ...output, performance: output.performance };
    // The releases that stored no performance also took the book for surer than it is.
    const moves = output.moves.map(withBookMargin);
    return { ...output, moves, performance: accuracies(moves) };
  }
  const [issue] = issues;
  const field = v.getDotPath(issue);
  const fault = issue.received === 'undefined' ? 'is missing' : 'is wrong';
  throw new FormatError(
    'syntax',
    `this is not a review${field ? `: its field "${field}" ${fault}` : ''}`,
  );
}

/** Takes back the blame for a loss that is within the book's margins. Other moves stay as stored. */
function withBookMargin(move: ReviewedMove): ReviewedMove {
  if (move.kind !== 'book' || move.loss <= move.margin) return move;
  const best = { score: move.bestScore, margin: Math.max(move.bestMargin, BOOK_MARGIN) };
  const grading = gradeMove({ score: move.score, margin: BOOK_MARGIN }, best);
  if (grading.loss > grading.margin) return move;
  return { ...move, ...grading, bestMargin: best.margin, key: false, reasons: [] };
}

/** Ratings need the model of people, which takes time to load: `withPerformance` adds them. */
function accuracies(moves: readonly ReviewedMove[]): Review['performance'] {
  const of = (side: ReviewedMove['color']): Performance => ({
    accuracy: accuracyOf(moves.filter(({ color }) => color === side)),
    rating: null,
    margin: null,
  });
  return { black: of('black'), white: of('white') };
}

function withMargins(review: unknown): unknown {
  if (!v.is(WITHOUT_MARGINS, review)) return review;
  const marginOf = ({ kind }: { kind: string }): number => (kind === 'exact' ? 0 : ASSUMED_MARGIN);
  return {
    ...review,
    final: { ...review.final, margin: marginOf(review.final) },
    moves: review.moves.map((move) => ({
      ...move,
      margin: marginOf(move),
      bestMargin: marginOf(move),
    })),
  };
}
