export { type Card, cardsOfRepertoire, cardsOfReview } from './cards.ts';
export { type Departure, findDepartures, findGaps, type Gap } from './departures.ts';
export { puzzleDifficulty } from './difficulty.ts';
export { generatePuzzle, type Puzzle, type PuzzleOptions } from './puzzles.ts';
export {
  makeRepertoire,
  mergeRepertoire,
  type Repertoire,
  type RepertoirePosition,
  repertoireMoves,
} from './repertoire.ts';
export { type Agenda, dueCards, NEW_PER_DAY, type Schedule, scheduleCard } from './schedule.ts';
export { type SparringMove, sparringGames, sparringMove } from './sparring.ts';
