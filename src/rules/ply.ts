import type { Color } from './board.ts';

/** One turn of a game: a square's name, or `pass`. */
export interface Ply {
  readonly color: Color;
  readonly move: string;
}

/** A turn that has just been played. */
export interface PlayedPly extends Ply {
  /** The squares whose discs it turned. */
  readonly flipped: string[];
}
