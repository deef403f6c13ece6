import { checkArgument, NUMBER } from '../arguments.ts';

/** The lowest rating that a player can be given. */
export const MIN_RATING = 800;
/** The highest rating that a player can be given. */
export const MAX_RATING = 2200;
export const RATING_PER_LEVEL = 200;

/** The rating that a weak level plays at: 800 for level 1, up to 2200 for level 8. */
export function ratingOfLevel(level: number): number | undefined {
  checkArgument('level', level, NUMBER);
  const rating = MIN_RATING + RATING_PER_LEVEL * (level - 1);
  return rating <= MAX_RATING ? rating : undefined;
}
