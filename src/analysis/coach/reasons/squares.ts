import * as v from 'valibot';
import { checkArgument, TEXT } from '../../../arguments.ts';
import type { Reason } from './types.ts';

/** The squares that a picture of a reason points at. */
export function squaresOfReason(reason: Reason): string[] {
  checkArgument('reason', reason, v.object({ kind: TEXT }, 'a reason'));
  if ('squares' in reason) return [...reason.squares];
  if ('square' in reason) return [reason.square];
  return 'corner' in reason ? [reason.corner] : [];
}
