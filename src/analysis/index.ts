export type { GraphPoint } from '../diagram/graph.ts';
export { puzzleRating } from '../people/puzzle-rating.ts';
export { winningChances } from './coach/chances.ts';
export { findInsights } from './coach/insights/insights.ts';
export type * from './coach/insights/types.ts';
export { type Illustration, illustrateMove, squaresOfReason } from './coach/reasons/illustrate.ts';
export { type Theme, themeOf } from './coach/reasons/themes.ts';
export type { Merit, Reason } from './coach/reasons/types.ts';
export type { ExploredMove, Results } from './explorer/counts.ts';
export {
  type Exploration,
  type ExploreOptions,
  exploreGames,
  type FoundGame,
} from './explorer/explore.ts';
export { type GameFilter, gameTest } from './explorer/game-filter.ts';
export { findOpening, listOpenings, type Opening } from './explorer/openings.ts';
export { foldName, matchNames, nameKey, PlayerError } from './identity/names.ts';
export { isSameGame } from './identity/same-game.ts';
export { makeReviewPage } from './report/review-page.ts';
export { gradeMove, isDoubtful, isMistake } from './review/grade.ts';
export { graphOf } from './review/graph.ts';
export { judgeMove } from './review/judge.ts';
export { parseReview } from './review/parse.ts';
export { withPerformance } from './review/performance.ts';
export { reviewGame } from './review/review.ts';
export type {
  Highlight,
  JudgeOptions,
  Loss,
  Losses,
  Performance,
  Review,
  ReviewedMove,
  ReviewOptions,
  ReviewProgress,
  Value,
  Verdict,
} from './review/types.ts';
export * from './study/index.ts';
