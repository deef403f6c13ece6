// How a run spends its games. Everything here depends only on the settings and the games played,
// so a run that is resumed does what it would have done anyway.

/** The boards that have a network. */
export const TRAINED_SIZES = [6, 8];

export interface Settings {
  /** Squares along the board's side. */
  readonly size: number;
  readonly seed: number;
  /** Games in the whole run. */
  readonly games: number;
  /** Plies searched for each move. */
  readonly depth: number;
  /** From this many empties on, labels are exact. */
  readonly exactEmpties: number;
  /** Games whose positions calibrate the final weights, if not as many as suit the run. */
  readonly calibrationGames?: number;
  /** A digest of the weights that the run started from, unless it started from nothing. */
  readonly origin?: string;
}

/** Some games, and how hard to search in them. */
export interface Batch {
  /** The first game's seed. The others follow on. */
  readonly seed: number;
  readonly games: number;
  readonly depth: number;
  readonly exactEmpties: number;
}

/** Some steps of gradient descent. */
export interface Fitting {
  readonly steps: number;
  /** The learning rate once this share of the steps is done. */
  rateAt(share: number): number;
  /** For so many of the steps, at the start, one head serves every stage. */
  readonly stepsWithOneHead?: number;
}

/** Where a run stands when a generation has been played. */
export interface Progress {
  /** Games played when the settings began, before this generation, and now. */
  readonly started: number;
  readonly before: number;
  readonly played: number;
  /** Samples of this generation, and of all that are remembered. */
  readonly newSamples: number;
  readonly samples: number;
}

/** Each run has a range of this many seeds, so that two runs never play the same games. */
export const MAX_GAMES = 2 ** 28;

export const DEEPEST_CALIBRATION = 16;
const LONG_RUN = 100_000;

/**
 * A new run begins with shallow searches, since untrained weights learn fastest from many cheap
 * games.
 */
const FIRST_STAGES = [
  { games: 20_000, depth: 1, exactEmpties: 8 },
  { games: 50_000, depth: 2, exactEmpties: 10 },
];
const FEWEST_GAMES = 1000;
const MOST_GAMES = 25_000;
/** How many times, on average, fitting draws each sample. */
const REUSE = 6;
const FIRST_RATE = 0.07;
const LAST_RATE = 0.0004;
/** Fitting draws from the latest games: a small share while labels change fast, then a large one. */
const EARLY_SHARE = 0.3;
const LATE_SHARE = 0.75;
const EARLY_GAMES = 40_000;
const MOST_REMEMBERED_GAMES = 1_000_000;
/** Rounds through samples that are fitted at once. */
export const ROUNDS = 3;
/** The first rate of weights that were trained before, for a million samples. */
const REFINING_RATE = 0.001;

function seedOf({ seed }: Settings, game: number): number {
  return (seed % 2 ** 24) * MAX_GAMES + ((Math.floor(seed / 2 ** 24) * 2 ** 20 + game) % MAX_GAMES);
}

/** The games that the weights play before they are fitted again. */
export function nextGeneration(settings: Settings, played: number): Batch {
  const stages = settings.origin ? [] : FIRST_STAGES;
  const stage = stages.find(({ games }) => played < games) ?? settings;
  const size = Math.min(Math.max(Math.ceil(played / 12), FEWEST_GAMES), MOST_GAMES);
  return {
    seed: seedOf(settings, played),
    games: Math.min(size, settings.games - played),
    depth: Math.min(stage.depth, settings.depth),
    exactEmpties: Math.min(stage.exactEmpties, settings.exactEmpties),
  };
}

/** The games that calibrate the weights. Only the end of a long run is worth deep searches. */
export function calibrationFor(settings: Settings, played: number): Batch[] {
  const seed = seedOf(settings, played);
  const suited = played < LONG_RUN ? 0 : Math.min(Math.floor(played / 2000), 400);
  const games = played < settings.games ? 0 : (settings.calibrationGames ?? suited);
  if (games === 0) return [{ seed, games: 24, depth: 6, exactEmpties: 14 }];
  const deep = Math.floor(games / 3);
  return [
    { seed, games: games - deep, depth: 12, exactEmpties: 20 },
    { seed: seed + games - deep, games: deep, depth: DEEPEST_CALIBRATION, exactEmpties: 20 },
  ];
}

/** The learning rate falls in a straight line as `progress` goes from 0 to 1. */
function falling(first: number, progress: number): number {
  return first + (Math.min(LAST_RATE, first) - first) * progress;
}

/** So many rounds through samples that are all in hand. Trained weights take smaller steps. */
export function fittingAtOnce(
  samples: number,
  { isTrained, rounds = ROUNDS, rate }: { isTrained: boolean; rounds?: number; rate?: number },
): Fitting {
  const first = rate ?? (isTrained ? REFINING_RATE * Math.sqrt(samples / 1e6) : FIRST_RATE);
  const steps = rounds * samples;
  // One head for all stages sees sixty times the samples, and trains the rows to suit every stage.
  const stepsWithOneHead = isTrained ? 0 : Math.floor(steps / 2);
  return { steps, rateAt: (share) => falling(first, share), stepsWithOneHead };
}

/**
 * Trained weights would overfit a few games, so they are fitted only at the end or when memory is
 * full.
 */
function refining({ games }: Settings, { before, played, samples }: Progress): Fitting | undefined {
  const isFull = Math.floor(played / MOST_REMEMBERED_GAMES) > before / MOST_REMEMBERED_GAMES;
  if (played < games && !isFull) return undefined;
  return fittingAtOnce(samples, { isTrained: true });
}

/** The fitting that follows a generation, if any does. */
export function fittingAfter(settings: Settings, progress: Progress): Fitting | undefined {
  if (settings.origin) return refining(settings, progress);
  const { started, before, played, newSamples } = progress;
  const done = (share: number): number => before - started + share * (played - before);
  return {
    steps: REUSE * newSamples,
    rateAt: (share) => falling(FIRST_RATE, done(share) / (settings.games - started)),
  };
}

export function gamesToRemember({ origin }: Settings, played: number): number {
  const recent = Math.max(played * EARLY_SHARE, (played - EARLY_GAMES) * LATE_SHARE);
  return Math.min(origin ? played : Math.ceil(recent), MOST_REMEMBERED_GAMES);
}

/** Room for the games remembered, and for a new generation beside them. */
export function mostGamesHeld(settings: Settings): number {
  return gamesToRemember(settings, settings.games) + 2 * Math.min(settings.games, MOST_GAMES);
}

export function split(batch: Batch, size: number): Batch[] {
  return Array.from({ length: Math.ceil(batch.games / size) }, (_, index) => ({
    ...batch,
    seed: batch.seed + index * size,
    games: Math.min(size, batch.games - index * size),
  }));
}
