import type { GameRecord } from '../record/record.ts';
import { STANDARD_START } from '../record/replay.ts';

/** A game as one line: its moves, after its first position if that is not the usual one. */
export function makeTranscriptLine({ start, moves }: GameRecord): string {
  // The semicolon keeps the next line's moves from being read as this position's.
  if (moves === '') return `${start};`;
  return start === STANDARD_START ? moves : `${start} ${moves}`;
}
