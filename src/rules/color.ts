import * as v from 'valibot';
import { checkArgument } from '../arguments.ts';
import { BLACK, type Color, WHITE } from './board.ts';

/** A colour's name, as JSON and protocols spell it. */
export type Side = 'black' | 'white';

export const SIDES = ['black', 'white'] as const;

const COLOR = /* @__PURE__ */ v.picklist([BLACK, WHITE]);
export const SIDE = /* @__PURE__ */ v.picklist(SIDES);

/** `black` or `white`. */
export function colorName(color: Color): Side {
  checkArgument('color', color, COLOR);
  return color === BLACK ? 'black' : 'white';
}

/** The name of the other colour. */
export function otherSide(side: Side): Side {
  checkArgument('side', side, SIDE);
  return side === 'black' ? 'white' : 'black';
}

/** A colour as a sentence names the player. */
export function sideName(color: Color): 'Black' | 'White' {
  return color === BLACK ? 'Black' : 'White';
}
