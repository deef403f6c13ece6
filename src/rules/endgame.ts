/** The endgame is this many empty squares and fewer: about as far as a person can read to the end. */
export const ENDGAME_EMPTIES = 20;

/** Boards above 8×8 have a slower search, which proves only this many while a person waits. */
const LARGE_BOARD_EMPTIES = 14;

/** Whether a puzzle here is proved and played to the end. In any earlier position the task is one move. */
export function isPuzzleEnding({ empties, size }: { empties: number; size: number }): boolean {
  return empties <= (size > 8 ? LARGE_BOARD_EMPTIES : ENDGAME_EMPTIES);
}
