import * as v from 'valibot';
import { FormatError } from '../../formats/errors.ts';
import { REVIEW, type Review } from './types.ts';

/** The margin given to an estimate that was stored without one: about that of a midgame search. */
const ASSUMED_MARGIN = 4;

const SCORED = v.looseObject({ kind: v.string() });
/** The first release stored no margins. */
const WITHOUT_MARGINS = v.looseObject({
  final: v.looseObject({ ...SCORED.entries, margin: v.optional(v.undefined()) }),
  moves: v.array(SCORED),
});

/** Checks a review that was stored as JSON, and brings an old one up to date. Throws a `FormatError`. */
export function parseReview(value: unknown): Review {
  const { success, output, issues } = v.safeParse(REVIEW, withMargins(value), { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue);
  const fault = issue.received === 'undefined' ? 'is missing' : 'is wrong';
  throw new FormatError(
    'syntax',
    `this is not a review${field ? `: its field "${field}" ${fault}` : ''}`,
  );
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
