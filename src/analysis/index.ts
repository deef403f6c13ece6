export {
  type Exploration,
  type ExploredMove,
  type ExploreOptions,
  exploreGames,
  type FoundGame,
  type Results,
} from './explorer/explore.ts';
export { findOpening, listOpenings, type Opening } from './explorer/openings.ts';
export { makeReviewPage } from './report/review-page.ts';
export { reviewGame } from './review/review.ts';
export type * from './review/types.ts';
export { generatePuzzle, type Puzzle, type PuzzleOptions } from './study/puzzles.ts';
