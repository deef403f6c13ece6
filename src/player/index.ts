export { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from '../engine/levels.ts';
export { MAX_RATING, MIN_RATING, ratingOfLevel } from '../people/ratings.ts';
export { balancedOpening, type OpeningOptions } from './openings.ts';
export { createPlayer } from './player.ts';
export type * from './types.ts';
