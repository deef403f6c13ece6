// Writes CSV. This is kept apart from the reader, whose library is loaded only when a CSV file is met.

import { cleanText } from '../clean.ts';
import type { GameRecord } from '../record/record.ts';
import { STANDARD_START } from '../record/replay.ts';
import { LETTER_RESULT, makeResult } from '../record/result.ts';

/** A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe leads it. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function makeCell(value: string | number | null): string {
  const text = cleanText(String(value ?? '')) ?? '';
  const safe = FORMULA.test(text) ? `'${text}` : text;
  // Unquoted, a cell that starts with `# ` would make its row a comment.
  return /[",;]|^(?:[#%]|\/\/)/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export const CSV_HEADING = 'black,white,date,event,result,black_discs,white_discs,xot,start,moves';

export function makeCsvRow(record: GameRecord): string {
  const { black, white, date, event, discs, start, moves } = record;
  const result = makeResult(record, LETTER_RESULT);
  const first = start === STANDARD_START && moves ? null : start;
  const xot = record.xot ? 'yes' : null;
  return [black, white, date, event, result, discs.black, discs.white, xot, first, moves]
    .map(makeCell)
    .join(',');
}
