// The types of the arguments that several public functions of this folder take.

import * as v from 'valibot';
import { BOOK, BOOLEAN, checkArgument, FUNCTION, NUMBER, SIGNAL, TEXT } from '../arguments.ts';
import { RECORD } from '../formats/arguments.ts';
import type { GameRecord } from '../formats/record/record.ts';

const LIMIT = v.optional(NUMBER);

export const GRADED = v.object({ grade: TEXT }, 'a reviewed move');
export const SCORED = v.object(
  { position: TEXT, score: NUMBER, bestScore: NUMBER },
  'a reviewed move',
);
const VALUE = v.object({ score: NUMBER });
export const PARTIAL_REVIEW = v.object(
  { moves: v.array(SCORED), final: VALUE, transcript: TEXT },
  'a review',
);
export const REVIEW_OPTIONS = v.object({
  level: LIMIT,
  depth: LIMIT,
  time: LIMIT,
  exactEmpties: LIMIT,
  book: v.nullish(BOOK),
  xot: v.nullish(BOOLEAN),
  signal: v.nullish(SIGNAL),
  onProgress: v.nullish(FUNCTION),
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
