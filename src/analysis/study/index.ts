export { type Card, cardsOfRepertoire, cardsOfReview } from './cards.ts';
export { puzzleOfTheDay } from './daily-puzzle.ts';
export { type Departure, findDepartures, findGaps, type Gap } from './departures.ts';
export { puzzleDifficulty } from './difficulty.ts';
export type { Puzzle } from './puzzle.ts';
export { findPuzzles, generatePuzzle, type PuzzleOptions } from './puzzles.ts';
export {
  makeRepertoire,
  mergeRepertoire,
  type Repertoire,
  type RepertoirePosition,
  repertoireMoves,
} from './repertoire.ts';
export { type Agenda, dueCards, NEW_PER_DAY, type Schedule, scheduleCard } from './schedule.ts';
export { type SparringMove, sparringGames, sparringMove } from './sparring.ts';
