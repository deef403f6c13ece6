// Which opponent to offer next.
import { MAX_LEVEL, MIN_LEVEL, ratingOfLevel } from 'flipline/player';

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + MIN_LEVEL);

/** The levels that play as people of a rating do. The rest are the engine's. */
export const RATED_LEVELS = LEVELS.filter((level) => ratingOfLevel(level) !== undefined);
export const FIRST_ENGINE_LEVEL = MIN_LEVEL + RATED_LEVELS.length;

/** A loss by this share of the board is heavy. */
const HEAVY_LOSS = 0.5;

/** The opponent whose rating is nearest. */
export function levelFor(rating: number): number {
  const distance = (level: number): number => Math.abs((ratingOfLevel(level) ?? 0) - rating);
  return RATED_LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

interface Outcome {
  level: number;
  won: boolean;
  /** The winner's margin, as a share of the board. */
  margin: number;
  /** The user's rating after the game, if the game counted. */
  rating?: number;
}

/** The level for the next game. It is never lower after a win, nor higher after a loss. */
export function nextLevel({ level, won, margin, rating }: Outcome): number | 'lessons' {
  const isHeavyLoss = !won && margin >= HEAVY_LOSS;
  if (isHeavyLoss && level === MIN_LEVEL) return 'lessons';
  if (rating === undefined)
    return won ? Math.min(level + 1, MAX_LEVEL) : level - Number(isHeavyLoss);
  return (won ? Math.max : Math.min)(level, levelFor(rating));
}
