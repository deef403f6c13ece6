export {
  type Exploration,
  type ExploredMove,
  type ExploreOptions,
  exploreGames,
  type FoundGame,
  type Results,
} from './explorer/explore.ts';
export { findOpening, listOpenings, type Opening } from './explorer/openings.ts';
export { reviewGame } from './review.ts';
export { makeReviewPage } from './review-page.ts';
export type * from './review-types.ts';
export { generatePuzzle, type Puzzle, type PuzzleOptions } from './study/puzzles.ts';
