import type { Reason } from '../coach/reasons/types.ts';

/** The longest line that a sentence spells out. */
const LONGEST_LINE = 6;

/** A reason as the rest of a sentence that begins with the move. `other` is the opponent's name. */
export function describeReason(reason: Reason, other: string): string {
  switch (reason.kind) {
    case 'corner':
      return `lets ${other} take the corner ${reason.square}${along(reason.line)}`;
    case 'missedCorner':
      return `misses the corner ${reason.square}${along(reason.bestLine)}`;
    case 'xSquare':
    case 'cSquare':
      return `is next to the empty corner ${reason.corner}`;
    case 'mobility':
      return `leaves ${other} ${moves(reason.played)} instead of ${reason.best || 'none'}`;
    case 'fewMoves':
      return `keeps ${moves(reason.played)} for next turn instead of ${reason.best}`;
    case 'frontier':
      return `turns ${reason.played} discs that touch empty squares instead of ${reason.best || 'none'}`;
    case 'wedge':
      return `lets ${other} wedge in between two discs at ${reason.square}${along(reason.line)}`;
    case 'stable':
      return `gives ${other} ${reason.played} safe edge discs instead of ${reason.best || 'none'}`;
    case 'missedStable':
      return `gets ${reason.played || 'no'} safe edge disc${reason.played === 1 ? '' : 's'} instead of ${reason.best}`;
    case 'parity':
      return `gives ${other} the last move in the region ${reason.squares.join(' ')}`;
    case 'pass':
      return `runs out of moves and has to pass${along(reason.line)}`;
    case 'wipeout':
      return `lets ${other} take every disc${along(reason.line)}`;
    case 'missedWipeout':
      return `misses a way to take every disc${along(reason.bestLine)}`;
  }
}

function moves(count: number): string {
  return count === 1 ? '1 move' : `${count || 'no'} moves`;
}

function along(line: readonly string[]): string {
  return line.length > 2 && line.length <= LONGEST_LINE ? ` (${line.join(' ')})` : '';
}
