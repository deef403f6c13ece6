// Which way up every board in this tab is drawn. Only the picture changes: f5 stays f5.
import { SYMMETRIES, type Symmetry, transformMove } from 'flipline';
import * as v from 'valibot';
import { stored } from '../storage/stored.ts';

export const QUARTER_TURN: Symmetry = 6;
export const MIRROR: Symmetry = 1;

/** No two symmetries take this square to the same place. */
const PROBE = 'b1';

export const orientation = stored('sessionStorage', 'orientation', v.picklist(SYMMETRIES), 0);

/** Turns or mirrors the board as it is now shown. */
export function reorient(change: Symmetry): void {
  const target = transformMove(transformMove(PROBE, orientation.value), change);
  orientation.value = SYMMETRIES.find((both) => transformMove(PROBE, both) === target) ?? 0;
}
