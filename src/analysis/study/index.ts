export { generatePuzzle, type Puzzle, type PuzzleOptions } from './puzzles.ts';
