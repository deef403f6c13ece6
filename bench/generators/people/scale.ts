// Fits how the evidence of one game becomes a rating and a margin.
import { type Evidence, evidenceOf, NINE_IN_TEN } from '../../../dist/people/estimate.js';
import type { Model } from '../../../dist/people/file.js';
import { BLACK, WHITE } from '../../../dist/rules/index.js';
import { decisionsOf } from '../../support/people-figures.ts';
import { type PeopleGame, ratingOf } from '../../support/people-games.ts';
import type { Scorer } from '../../support/scorer.ts';
import { quantile, sum } from '../../support/statistics.ts';

/** Errors count by their size, not its square, as a few ratings are far from their players' play. */
const LEAST_ERROR = 30;
/** More than nine in ten, since the network has met these games and does better on them. */
const SHARE_WITHIN = 0.92;
const ROUNDS = 5000;

export function fitScale(
  model: Omit<Model, 'scale' | 'credit'>,
  rated: readonly PeopleGame[],
  scorer: Scorer,
): Model['scale'] {
  const cases = rated.flatMap((game) => {
    const decisions = decisionsOf(model, game, scorer);
    return ([BLACK, WHITE] as const).flatMap((side) => {
      const evidence = evidenceOf(
        model.players,
        decisions.filter(({ color }) => color === side),
      );
      return evidence ? { ...evidence, rating: ratingOf(game, side) ?? 0 } : [];
    });
  });
  const weights = [model.players.mean, 0, 0, 0, 0];
  const errorOf = ({ signs, rating }: Evidence & { rating: number }): number =>
    rating - sum(signs.map((sign, i) => sign * weights[i]));
  // Reweighted least squares, one weight at a time.
  for (let round = 0; round < ROUNDS; round++) {
    let [pull, stiffness] = [0, 0];
    const i = round % weights.length;
    for (const each of cases) {
      const error = errorOf(each);
      const share = each.signs[i] / Math.max(Math.abs(error), LEAST_ERROR);
      pull += share * error;
      stiffness += share * each.signs[i];
    }
    weights[i] += pull / stiffness;
  }
  const needed = cases.map((each) => (errorOf(each) / NINE_IN_TEN) ** 2 - each.doubt ** 2);
  const noise = Math.sqrt(Math.max(0, quantile(needed, SHARE_WITHIN)));
  return { weights: weights.map(Math.round), noise: Math.round(noise) };
}
