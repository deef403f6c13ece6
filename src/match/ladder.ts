import { MAX_LEVEL } from '../engine/levels.ts';
import { MAX_RATING, MIN_RATING, RATING_PER_LEVEL } from '../people/ratings.ts';
import { scoreFor } from './statistics.ts';

// Finds the level that an engine plays at. Each opening is played against the level nearest to the
// estimate, so the games gather where the engine scores half. The Elo of the levels only says how
// much a game against one level tells about its neighbours.

/** The level of random moves, below level 1. */
export const RANDOM_LEVEL = 0;

/** The Elo that each level gains over the one below, from level 1 on. The last holds for the rest. */
const STEPS = [200, 200, 200, 200, 200, 200, 200, 200, 700, 70, 70, 60, 60, 60, 50, 50, 40];
const LEVEL_ELO = [0];
for (let level = 0; level < MAX_LEVEL; level++) {
  LEVEL_ELO.push(LEVEL_ELO[level] + STEPS[Math.min(level, STEPS.length - 1)]);
}

/** The strengths that an engine may have: every 5 Elo, to a little beyond both ends. */
const CANDIDATES = Array.from({ length: (LEVEL_ELO[MAX_LEVEL] + 400) / 5 }, (_, i) => 5 * i - 200);
/** The chance left outside the interval on each side. */
const TAIL = 0.025;
/** An interval is narrow once it spans this much Elo or, where there are no ratings, one level. */
const NARROW_ELO = 200;
const FEWEST_GAMES = 20;
const LAST_RATED_LEVEL = 1 + (MAX_RATING - MIN_RATING) / RATING_PER_LEVEL;
/** An engine this much Elo outside the levels that have ratings still gets one. */
const BEYOND_PEOPLE = 100;
/** The high levels are slow, so they are reached only by beating those below. */
const LONGEST_CLIMB = 2;

/** Where an engine stands. Levels have fractions; each low and high is an end of the 95% interval. */
export interface Placing {
  games: number;
  level: number;
  levelLow: number;
  levelHigh: number;
  /** `null` outside the range of people. */
  rating: number | null;
  ratingLow: number | null;
  ratingHigh: number | null;
}

export class Ladder {
  /** The level to play next. */
  level = RANDOM_LEVEL;
  games = 0;
  readonly #logLikelihoods = CANDIDATES.map(() => 0);

  /** Counts a game against `level`, by the engine's lead in discs. Both games of an opening share a level. */
  add(margin: number): void {
    const points = (Math.sign(margin) + 1) / 2;
    for (const [index, elo] of CANDIDATES.entries()) {
      const lead = elo - LEVEL_ELO[this.level];
      this.#logLikelihoods[index] +=
        points * Math.log(scoreFor(lead)) + (1 - points) * Math.log(scoreFor(-lead));
    }
    if (++this.games % 2 > 0) return;
    this.level = Math.min(Math.round(levelOf(this.#quantile(0.5))), this.level + LONGEST_CLIMB);
  }

  /** Whether more games would tell little more. It never is between an opening's games. */
  get isSettled(): boolean {
    if (this.games < FEWEST_GAMES || this.games % 2 > 0) return false;
    const [low, high] = [this.#quantile(TAIL), this.#quantile(1 - TAIL)];
    const needsRating = isHuman(this.#quantile(0.5));
    return high - low <= NARROW_ELO || (!needsRating && levelOf(high) - levelOf(low) <= 1);
  }

  placing(): Placing {
    const elos = [0.5, TAIL, 1 - TAIL].map((share) => this.#quantile(share));
    const [level, levelLow, levelHigh] = elos.map((elo) => Math.round(10 * levelOf(elo)) / 10);
    const [rating, ratingLow, ratingHigh] = elos.map((elo) =>
      isHuman(elos[0]) ? ratingOf(elo) : null,
    );
    return { games: this.games, level, levelLow, levelHigh, rating, ratingLow, ratingHigh };
  }

  /** The Elo that the engine lies below with this chance, if all were equally likely beforehand. */
  #quantile(share: number): number {
    const most = Math.max(...this.#logLikelihoods);
    const weights = this.#logLikelihoods.map((value) => Math.exp(value - most));
    let left = share * weights.reduce((sum, weight) => sum + weight);
    return CANDIDATES[
      weights.findIndex((weight) => {
        left -= weight;
        return left <= 0;
      })
    ];
  }
}

function levelOf(elo: number): number {
  const above = LEVEL_ELO.findIndex((step) => step > elo);
  if (above <= 0) return above === 0 ? RANDOM_LEVEL : MAX_LEVEL;
  return above - (LEVEL_ELO[above] - elo) / (LEVEL_ELO[above] - LEVEL_ELO[above - 1]);
}

/** The nearest Elo within the levels that have ratings. */
function nearestPerson(elo: number): number {
  return Math.min(Math.max(elo, LEVEL_ELO[1]), LEVEL_ELO[LAST_RATED_LEVEL]);
}

function isHuman(elo: number): boolean {
  return Math.abs(elo - nearestPerson(elo)) <= BEYOND_PEOPLE;
}

/** Beyond the levels that have ratings, a point of Elo is a point of rating. */
function ratingOf(elo: number): number {
  const person = nearestPerson(elo);
  const rating = MIN_RATING + RATING_PER_LEVEL * (levelOf(person) - 1) + elo - person;
  return 10 * Math.round(rating / 10);
}
