export {
  type Exploration,
  type ExploredMove,
  type ExploreOptions,
  exploreGames,
  type FoundGame,
  type Results,
} from './explore.ts';
export { findOpening, listOpenings, type Opening } from './openings.ts';
export { generatePuzzle, type Puzzle, type PuzzleOptions } from './puzzles.ts';
export { reviewGame } from './review.ts';
export { makeReviewPage } from './review-page.ts';
export type * from './review-types.ts';
