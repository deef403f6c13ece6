import { BLACK, type Color } from './board.ts';

/** A colour as JSON output and protocols spell it. */
export function colorName(color: Color): 'black' | 'white' {
  return color === BLACK ? 'black' : 'white';
}

/** A colour as a sentence names the player. */
export function sideName(color: Color): 'Black' | 'White' {
  return color === BLACK ? 'Black' : 'White';
}
