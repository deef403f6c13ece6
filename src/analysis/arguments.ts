// The types of the arguments that several public functions of this folder take.
import {
  BOOK,
  BOOLEAN,
  checkArgument,
  either,
  FUNCTION,
  GAME,
  listOf,
  NUMBER,
  nullish,
  object,
  oneOf,
  optional,
  SIGNAL,
  TEXT,
  type Type,
} from '../arguments.ts';
import { RECORD } from '../formats/arguments.ts';
import type { GameRecord } from '../formats/record/record.ts';

const LIMIT = optional(NUMBER);

export const COLOR: Type = oneOf(['black', 'white']);
export const POSITION: Type = either(TEXT, GAME);
export const GRADED: Type = object({ grade: TEXT }, 'a reviewed move');
export const SCORED: Type = object(
  { position: TEXT, score: NUMBER, bestScore: NUMBER },
  'a reviewed move',
);
const VALUE = object({ score: NUMBER });
export const PARTIAL_REVIEW: Type = object(
  { moves: listOf(SCORED), final: VALUE, transcript: TEXT },
  'a review',
);
export const REVIEW_OPTIONS: Type = object({
  level: LIMIT,
  depth: LIMIT,
  time: LIMIT,
  exactEmpties: LIMIT,
  book: nullish(BOOK),
  xot: nullish(BOOLEAN),
  signal: nullish(SIGNAL),
  onProgress: nullish(FUNCTION),
});

const isText = (value: unknown): boolean => typeof (value ?? '') === 'string';

/** For a loop over an archive: only a record that fails a quick test gets the full check. */
export function checkRecord(name: string, record: GameRecord): void {
  const isSound =
    typeof record?.moves === 'string' &&
    typeof record.start === 'string' &&
    typeof record.discs?.black === 'number' &&
    isText(record.black) &&
    isText(record.white) &&
    isText(record.date);
  if (!isSound) checkArgument(name, record, RECORD);
}
