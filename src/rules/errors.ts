import { FliplineError } from '../error.ts';
import type { Ply } from './ply.ts';

/** Text that is no position or transcript, or a move that the rules forbid. */
export class RulesError extends FliplineError<'bad-position' | 'bad-transcript' | 'illegal-move'> {
  override readonly name = 'RulesError';
  /** For an `illegal-move`, the move and the side that it was tried for. */
  declare readonly ply?: Ply;
}

const QUOTED_LENGTH = 20;

/** A user's text as it may stand in a one-line message: short, and with no control character. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
