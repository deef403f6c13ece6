import type { Tally } from './tally.ts';

/** A match so far, from flipline's side. */
export interface Standing {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** Points per game, from 0 to 1; a draw is half a point. */
  score: number;
  /** The mean difference in discs. */
  discs: number;
  elo: number;
  /** The ends of the 95% interval. */
  eloLow: number;
  eloHigh: number;
}

/** Two Elo differences, for a sequential probability ratio test to decide between. */
export type Hypotheses = readonly [weaker: number, stronger: number];

export interface SprtState {
  /** The log-likelihood ratio of the stronger hypothesis to the weaker. */
  llr: number;
  /** The Elo difference that the test has accepted, or null while it needs more games. */
  accepted: number | null;
}

const Z_95 = 1.96;
/** A clean sweep has no finite Elo, and JSON has no infinity. */
const ELO_LIMIT = 1200;
const SPRT_ERROR = 0.05;
export const SPRT_BOUND = Math.log((1 - SPRT_ERROR) / SPRT_ERROR);

export const scoreFor = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

function eloFor(score: number): number {
  if (score <= scoreFor(-ELO_LIMIT)) return -ELO_LIMIT;
  if (score >= scoreFor(ELO_LIMIT)) return ELO_LIMIT;
  return 400 * Math.log10(score / (1 - score));
}

/**
 * The mean score and its variance. The two games of an opening are not independent, so the pair is
 * the sample. One imaginary pair of the widest spread keeps a short run of equal results from
 * looking certain.
 */
function estimate({ games, wins, draws, pairs, unpaired }: Tally): {
  score: number;
  variance: number;
} {
  const score = (wins + draws / 2) / games;
  let squares = 1 + ((unpaired ?? score) - score) ** 2;
  for (const [halves, count] of pairs.entries()) squares += count * (halves / 2 - 2 * score) ** 2;
  return { score, variance: squares / games ** 2 };
}

/** Sums up one or more games. */
export function standing(tally: Tally): Standing {
  const { games, wins, draws, losses, discs } = tally;
  const { score, variance } = estimate(tally);
  // Wilson's interval, which stays honest near 0 and 1, for as many coin tosses as vary this much.
  const spread = score * (1 - score);
  const tosses = Math.max(Math.ceil(games / 2), spread / variance);
  const pull = Z_95 ** 2 / tosses;
  const middle = (score + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * spread + pull ** 2 / 4) / (1 + pull);
  return {
    games,
    wins,
    draws,
    losses,
    score,
    discs: discs / games,
    elo: eloFor(score),
    eloLow: eloFor(middle - reach),
    eloHigh: eloFor(middle + reach),
  };
}

/** The test's state by the normal approximation, with a 5% chance of error each way. */
export function sprt(tally: Tally, [weaker, stronger]: Hypotheses): SprtState {
  const { score, variance } = estimate(tally);
  const [low, high] = [scoreFor(weaker), scoreFor(stronger)];
  const llr = ((high - low) * (2 * score - low - high)) / (2 * variance);
  if (Math.abs(llr) < SPRT_BOUND) return { llr, accepted: null };
  return { llr, accepted: llr > 0 ? stronger : weaker };
}
