export type { GraphPoint } from '../diagram/graph.ts';
export { winningChances } from './coach/chances.ts';
export { squaresOfReason } from './coach/reasons/squares.ts';
export type { Reason } from './coach/reasons/types.ts';
export {
  type Exploration,
  type ExploredMove,
  type ExploreOptions,
  exploreGames,
  type FoundGame,
  type Results,
} from './explorer/explore.ts';
export { foldName } from './explorer/names.ts';
export { findOpening, listOpenings, type Opening } from './explorer/openings.ts';
export { makeReviewPage } from './report/review-page.ts';
export { isDoubtful, isMistake } from './review/grade.ts';
export { graphOf } from './review/graph.ts';
export { judgeMove } from './review/judge.ts';
export { reviewGame } from './review/review.ts';
export type * from './review/types.ts';
export { generatePuzzle, type Puzzle, type PuzzleOptions } from './study/puzzles.ts';
