import { checkArgument, GAME } from '../arguments.ts';
import type { Game } from './game.ts';

/** The endgame is this many empty squares and fewer: about as far as a person can read to the end. */
export const ENDGAME_EMPTIES = 20;

/** Boards above 8×8 have a slower search, which proves only this many while a person waits. */
const LARGE_BOARD_EMPTIES = 14;

/** Whether a puzzle here is proved and played to the end. In any earlier position the task is one move. */
export function isPuzzleEnding(game: Game): boolean {
  checkArgument('game', game, GAME);
  return game.empties <= (game.size > 8 ? LARGE_BOARD_EMPTIES : ENDGAME_EMPTIES);
}
