// The order in which the network meets the examples.

import { OUTPUT_ROWS } from '../../../dist/people/network.js';
import type { Random } from '../../../dist/rules/random.js';
import { shuffled } from '../../support/people-games.ts';
import type { Example } from './examples.ts';
import type { Belief, Learner } from './learner.ts';

const RATINGS = Array.from({ length: 13 }, (_, i) => 700 + 150 * i);
/** How far the standard of one game lies from its player's rating, or from its source's mean. */
const RATED_SPREAD = 100;
const UNRATED_SPREAD = 270;
const BATCH = 16;
const RATE = 0.003;
const DECAY = 0.22;
/** Rated games come first, to settle which way skill runs, and last, to settle its scale. */
const FIRST_PASSES = 2;
/** They sit out the passes before that, so that the network no longer knows them by heart. */
const PASSES_WITHOUT_RATED = 2;
/** In the end the last layer learns the scale, and then the whole network, gently, the players. */
const LAST_STEPS = {
  scale: { passes: 3, rate: 0.003, first: OUTPUT_ROWS },
  players: { passes: 2, rate: 0.0004, first: 0 },
};

function beliefAround(mean: number, spread: number): Belief {
  const density = (rating: number): number => Math.exp(-0.5 * ((rating - mean) / spread) ** 2);
  const nearest = Math.max(...RATINGS.map(density));
  const ratings = RATINGS.filter((rating) => density(rating) >= 0.005 * nearest);
  const total = ratings.reduce((sum, rating) => sum + density(rating), 0);
  return { ratings, chances: ratings.map((rating) => density(rating) / total) };
}

/** Fits the whole network. After each pass it yields the log loss, and each source's mean rating. */
export function* learnFromAll(
  learner: Learner,
  examples: readonly Example[],
  passes: number,
  random: Random,
): Generator<{ loss: number; means: ReadonlyMap<string, number> }> {
  const rated = examples.filter(({ rating }) => rating !== undefined);
  const unrated = examples.filter(({ rating }) => rating === undefined);
  const middle = rated.reduce((sum, { rating = 0 }) => sum + rating, 0) / rated.length;
  const means = new Map<string, number>();

  function learn({ choices, rating, source }: Example): number {
    if (rating !== undefined)
      return learner.learn(choices, beliefAround(rating, RATED_SPREAD)).loss;
    const mean = means.get(source) ?? middle;
    const found = learner.learn(choices, beliefAround(mean, UNRATED_SPREAD));
    means.set(source, mean + (found.rating - mean) / 2000);
    return found.loss;
  }

  for (let pass = -FIRST_PASSES; pass < passes; pass++) {
    const isLate =
      pass >= Math.max(passes - PASSES_WITHOUT_RATED, 1) && unrated.length > rated.length;
    const order = shuffled(pass < 0 ? rated : isLate ? unrated : examples, random);
    let loss = 0;
    for (const [i, example] of order.entries()) {
      loss += learn(example);
      const done = Math.max(0, (pass + i / order.length) / passes);
      if (i % BATCH === BATCH - 1) learner.step(RATE * (1 - done), DECAY);
    }
    if (pass >= 0) yield { loss: loss / order.length, means };
  }
}

/** Fits the network to the rated games alone, so that its ratings are theirs. */
export function learnRatings(
  learner: Learner,
  examples: readonly Example[],
  step: keyof typeof LAST_STEPS,
  random: Random,
): void {
  const rated = examples.filter(({ rating }) => rating !== undefined);
  const { passes, rate, first } = LAST_STEPS[step];
  const order = Array.from({ length: passes }, () => shuffled(rated, random)).flat();
  for (const [i, { choices, rating = 0 }] of order.entries()) {
    learner.learn(choices, { ratings: [rating], chances: [1] });
    if (i % BATCH === BATCH - 1) learner.step(rate * (1 - i / order.length), 0, first);
  }
}
