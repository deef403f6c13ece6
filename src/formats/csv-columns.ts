import { namesMoves } from './fields.ts';
import { MAX_COLUMNS } from './limits.ts';
import type { GameRecord } from './record.ts';
import { STANDARD_START } from './replay.ts';
import { LETTER_RESULT, makeResult } from './result.ts';
import { cleanText } from './text.ts';

// What is known about CSV without its library, which is loaded only when a CSV file is met.

const DELIMITERS = ['\t', ',', ';', '|'];

/** Whether a cell is surely a game's moves, and not a name or an id. */
export function holdsMoves(cell: string): boolean {
  return /^"?(?:[a-h][1-8] ?){3}/i.test(cell.trim());
}

/** The delimiter of a line that is a heading with a column of moves, or a row with such a cell. */
export function sniffRow(line: string): { delimiter: string; isHeading: boolean } | undefined {
  for (const delimiter of DELIMITERS) {
    const cells = line.split(delimiter, MAX_COLUMNS).filter((cell) => cell.trim());
    if (cells.length < 2) continue;
    if (cells.some(namesMoves)) return { delimiter, isHeading: true };
    const others = cells.filter((cell) => !/^\s*(?:[a-z]\d|pass|p[as]\b|--)/i.test(cell));
    // A name or a comment after the moves makes this a line of plain text, whatever commas it has.
    const isCell = (cell: string): boolean =>
      holdsMoves(cell) && !/\s(?!pass)\p{L}{3}|[{}(]/iu.test(cell);
    if (cells.some(isCell) && others.length > 0) return { delimiter, isHeading: false };
  }
  return undefined;
}

export function isTooWide(line: string, delimiters = DELIMITERS): boolean {
  const fits = (delimiter: string): boolean =>
    line.split(delimiter, MAX_COLUMNS + 1).length <= MAX_COLUMNS;
  return line.length >= MAX_COLUMNS && !delimiters.every(fits);
}

/** A spreadsheet saves a date that lost its format as the number of days since this one. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY = 24 * 60 * 60 * 1000;

/** Five digits are no year and no date in any other spelling: they run from 1927 to 2173. */
export function fromSerialDate(cell: string): string {
  const days = /^([1-9]\d{4})(?:[.,]\d+)?$/.exec(cell)?.[1];
  return days ? new Date(DAY_ZERO + Number(days) * DAY).toISOString().slice(0, 10) : cell;
}

/** A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe leads it. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function makeCell(value: string | number | null): string {
  const text = cleanText(String(value ?? '')) ?? '';
  const safe = FORMULA.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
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
