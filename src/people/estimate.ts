// The rating that some moves suggest.
import type { Model } from './file.ts';
import type { Prospect } from './prospect.ts';

/** A position, and the move that was played there. */
export interface Decision {
  readonly prospect: Prospect;
  readonly move: string;
}

/** The player's true rating lies within `margin` of `rating` nine times in ten. */
export interface RatingEstimate {
  readonly rating: number;
  readonly margin: number;
}

const RATINGS = Array.from({ length: 101 }, (_, i) => 600 + 20 * i);
/** One player's moves in one game are alike for other reasons than rating, so each counts less. */
const WEIGHT_OF_A_MOVE = 0.7;
/** Fewer choices than this tell too little. */
const LEAST_CHOICES = 8;
const CONFIDENCE = 0.9;

/** By Bayes' rule, from the ratings of the players that the model was fitted to. */
export function estimateRating(
  { players }: Pick<Model, 'players'>,
  decisions: readonly Decision[],
): RatingEstimate | undefined {
  const choices = decisions.filter(({ prospect }) => prospect.moves.length > 1);
  if (choices.length < LEAST_CHOICES) return undefined;
  const logs = RATINGS.map((rating) =>
    choices.reduce(
      (sum, { prospect, move }) =>
        sum + WEIGHT_OF_A_MOVE * Math.log(prospect.chanceOf([move], rating) + 1e-6),
      -0.5 * ((rating - players.mean) / players.spread) ** 2,
    ),
  );
  const most = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - most));
  const total = weights.reduce((a, b) => a + b);
  const quantile = (share: number): number => {
    let left = share * total;
    const i = weights.findIndex((weight) => {
      left -= weight;
      return left <= 0;
    });
    return RATINGS[i] + 10 + (20 * left) / weights[i];
  };
  const margin = (quantile((1 + CONFIDENCE) / 2) - quantile((1 - CONFIDENCE) / 2)) / 2;
  return { rating: 10 * Math.round(quantile(0.5) / 10), margin: 10 * Math.round(margin / 10) };
}
