import type { Color } from './board.ts';

/** One turn of a game: a square's name, or `pass`. */
export interface Ply {
  readonly color: Color;
  readonly move: string;
}
