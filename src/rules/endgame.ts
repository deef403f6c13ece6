/** The endgame is this many empty squares and fewer: about as far as a person can read to the end. */
export const ENDGAME_EMPTIES = 20;
