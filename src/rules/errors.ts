import { FliplineError } from '../error.ts';
import type { Ply } from './ply.ts';

/** A size, square, position or transcript that cannot be, or a move that the rules forbid. */
export class RulesError extends FliplineError<
  'bad-position' | 'bad-size' | 'bad-square' | 'bad-transcript' | 'illegal-move'
> {
  override readonly name = 'RulesError';
  /** For an `illegal-move`, the move and the side that it was tried for. */
  declare readonly ply?: Ply;
}

const QUOTED_LENGTH = 20;

/** A user's text as it may stand in a one-line message: short, and with no control character. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
