import type { GameRecord } from './record.ts';
import { STANDARD_START } from './replay.ts';
import { LETTER_RESULT, makeResult } from './result.ts';
import { cleanText } from './text.ts';

// What is known about CSV without its library, which is loaded only when a CSV file is met.

/** The headings that each field goes by, without letter case, spaces or punctuation. */
const HEADINGS = {
  moves: /^(?:(?:game)?(?:moves|transcript)|move(?:list|sequence)|kifu|棋譜)$/,
  black: /^(?:black(?:player|name)?|playerblack|黒番?)$/,
  white: /^(?:white(?:player|name)?|playerwhite|白番?)$/,
  date: /^(?:date|year|日付)$/,
  event: /^(?:event|tournament|大会)$/,
  result: /^(?:result|結果)$/,
  winner: /^winner$/,
  start: /^(?:start|startposition|position)$/,
  xot: /^xot$/,
  derived: /^(?:black|white)discs$/,
};

export type Field = keyof typeof HEADINGS;

export function fieldOf(heading: string): Field | undefined {
  const name = heading.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');
  return (Object.keys(HEADINGS) as Field[]).find((field) => HEADINGS[field].test(name));
}

/** Whether a cell is surely a game's moves, and not a name or an id. */
export function holdsMoves(cell: string): boolean {
  return /^"?(?:[a-h][1-8] ?){3}/i.test(cell.trim());
}

/** The delimiter of a line that is a heading with a column of moves, or a row with such a cell. */
export function sniffRow(line: string): { delimiter: string; isHeading: boolean } | undefined {
  for (const delimiter of ['\t', ',', ';', '|']) {
    const cells = line.split(delimiter, 1000).filter((cell) => cell.trim());
    if (cells.length < 2) continue;
    if (cells.some((cell) => fieldOf(cell) === 'moves')) return { delimiter, isHeading: true };
    const others = cells.filter((cell) => !/^\s*(?:[a-z]\d|pass|p[as]\b|--)/i.test(cell));
    if (cells.some(holdsMoves) && others.length > 0) return { delimiter, isHeading: false };
  }
  return undefined;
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
