// The rating that some moves suggest.
import type { Model } from './file.ts';
import { termsAt } from './network.ts';
import type { Prospect } from './prospect.ts';

/** A position, the move that was played there, and the discs that the engine says it lost. */
export interface Decision {
  readonly prospect: Prospect;
  readonly move: string;
  readonly loss: number;
}

/** The player's true rating lies within `margin` of `rating` nine times in ten. */
export interface RatingEstimate {
  readonly rating: number;
  readonly margin: number;
}

/** The rating is a weighted sum of `signs`. `doubt` is a standard deviation, in points. */
export interface Evidence {
  readonly signs: number[];
  readonly doubt: number;
  /** The chance that the moves were picked at random, as no rated player's are. */
  readonly aimless: number;
}

const RATINGS = Array.from({ length: 41 }, (_, i) => 600 + 50 * i);
/** One player's moves in one game are alike for other reasons than rating, so each counts less. */
const WEIGHT_OF_A_MOVE = 0.7;
/** Anyone plays any move this often, so one absurd move does not settle a rating. */
const SLIP = 0.003;
/** Fewer choices than this tell too little. */
const LEAST_CHOICES = 8;
/** A larger loss says no more about the player. */
const MOST_LOSS = 12;
/** The rating given to random moves, and the odds against them: long, as weak people come close. */
const AIMLESS = { rating: 600, odds: 5000 };
/** Nine values in ten of a normal distribution lie within this many deviations. */
export const NINE_IN_TEN = 1.645;

/**
 * The rating under which the moves are likeliest, by Bayes' rule; how much they lost; and how
 * much likelier than chance they were, which tells aimless moves from any person's.
 */
export function evidenceOf(
  { mean, spread }: Model['players'],
  decisions: readonly Decision[],
): Evidence | undefined {
  const choices = decisions.filter(({ prospect }) => prospect.moves.length > 1);
  if (choices.length < LEAST_CHOICES) return undefined;
  const weights = RATINGS.map((rating) =>
    choices.reduce(
      (product, { prospect, move }) =>
        product * (prospect.chanceOf([move], rating) + SLIP) ** WEIGHT_OF_A_MOVE,
      Math.exp(-0.5 * ((rating - mean) / spread) ** 2),
    ),
  );
  const total = weights.reduce((a, b) => a + b);
  const expected = (value: (rating: number) => number): number =>
    RATINGS.reduce((sum, rating, i) => sum + value(rating) * weights[i], 0) / total;
  const likeliest = expected((rating) => rating);
  const lost = decisions.reduce((sum, { loss }) => sum + Math.min(loss, MOST_LOSS), 0);
  const usual = choices.reduce(
    (sum, { prospect, move }) =>
      sum + Math.log((prospect.chanceOf([move], likeliest) + SLIP) * prospect.moves.length),
    0,
  );
  return {
    signs: [...termsAt(likeliest), Math.log(1 + lost / decisions.length), usual / choices.length],
    aimless: 1 / (1 + AIMLESS.odds * Math.exp(WEIGHT_OF_A_MOVE * usual)),
    doubt: Math.sqrt(expected((rating) => (rating - likeliest) ** 2)),
  };
}

export function estimateRating(
  { players, scale }: Pick<Model, 'players' | 'scale'>,
  decisions: readonly Decision[],
): RatingEstimate | undefined {
  const evidence = evidenceOf(players, decisions);
  if (!evidence) return undefined;
  const fitted = evidence.signs.reduce((sum, sign, i) => sum + sign * scale.weights[i], 0);
  const rating = fitted + evidence.aimless * (AIMLESS.rating - fitted);
  const margin = NINE_IN_TEN * Math.hypot(evidence.doubt, scale.noise);
  return { rating: 10 * Math.round(rating / 10), margin: 10 * Math.round(margin / 10) };
}
