import { MAX_COLUMNS } from '../limits.ts';
import { namesMoves } from './fields.ts';

// Tells a table from other text without the CSV library, which is loaded only when a CSV file is met.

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
