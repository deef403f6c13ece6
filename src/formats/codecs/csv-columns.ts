// Tells a table from other text without the CSV library, which is loaded only when a CSV file is met.

import { isComment, plainLine } from '../free-text/block.ts';
import { looksLikeBoard } from '../free-text/board-line.ts';
import { MAX_COLUMNS, MAX_GAME_SIZE } from '../limits.ts';
import { type FileStart, linesOf, type TextLine } from '../text.ts';
import { columnOf } from './fields.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
/** How many rows under a heading are looked at. */
const ROWS_TRIED = 5;

/** Whether a cell is surely a game's moves, and not a name or an id. */
export function holdsMoves(cell: string): boolean {
  return /^"?(?:[a-h][1-8] ?){3}/i.test(cell.trim());
}

/** Whether a line is a comment, and not a row whose first cell is `#1`. */
export function isCommentRow(line: string, delimiter: string): boolean {
  if (!isComment(line)) return false;
  const holdsGame = (cell: string): boolean => holdsMoves(cell) || looksLikeBoard(cell.trim());
  return (
    /^(?:#+|%|\/\/) +[^\s,;|]/.test(line) || !line.split(delimiter, MAX_COLUMNS).some(holdsGame)
  );
}

/** The table that starts at this line, with its heading or with a row that holds moves. */
export function sniffTable(start: FileStart): { delimiter: string; offset: number } | undefined {
  const { line, previous, head, ahead } = start;
  for (const delimiter of DELIMITERS) {
    const cells = cellsOf(line, delimiter);
    const filled = cells.filter((cell) => cell.trim());
    // pandas leaves the heading of its index blank.
    if (filled.length < (cells[0] === '' && delimiter === ',' ? 1 : 2)) continue;
    if (isHeading(cells, start, delimiter)) return { delimiter, offset: line.offset };
    const others = filled.filter((cell) => !/^\s*(?:[a-z]\d|pass|p[as]\b|--)/i.test(cell));
    // A name or a comment after the moves makes this a line of plain text, whatever commas it has.
    const isCell = (cell: string): boolean =>
      holdsMoves(cell) && !/\s(?!pass)\p{L}{3}|[{}(]/iu.test(cell);
    if (!cells.some(isCell) || others.length === 0) continue;
    if (!ahead || looksLikeBoard(plainLine(head))) return undefined;
    const isHeaded = previous && cellsOf(previous, delimiter).length === cells.length;
    return { delimiter, offset: (isHeaded ? previous : line).offset };
  }
  return undefined;
}

/** A title may have the word "board" and a comment the word "moves", so the rows below must agree. */
function isHeading(cells: readonly string[], start: FileStart, delimiter: string): boolean {
  const columns = cells.map(columnOf);
  const moves = columns.indexOf('moves');
  if (moves >= 0 && !isComment(start.line.text)) return true;
  const boards = [...columns.keys()].filter((at) => /^(?:start|board)$/.test(columns[at] ?? ''));
  if (moves < 0 && boards.length === 0) return false;
  let tried = 0;
  for (const line of linesOf(start.text, start.line)) {
    if (line.number === start.line.number) continue;
    if (++tried > (isComment(start.line.text) ? 100 : ROWS_TRIED)) break;
    if (isCommentRow(line.text, delimiter)) continue;
    const row = cellsOf(line, delimiter).map((cell) => cell.trim().replace(/^["']+/, ''));
    if (moves >= 0) return row.length > 1 && /^[a-z]\d/i.test(row[moves] ?? '');
    const hasBoard = boards.some((at) => looksLikeBoard(row[at] ?? ''));
    if (row.length >= cells.length && (hasBoard || columns.includes('id'))) return true;
  }
  return false;
}

function cellsOf({ raw }: TextLine, delimiter: string): string[] {
  return raw.slice(0, MAX_GAME_SIZE).split(delimiter, MAX_COLUMNS);
}

/** Whether a line opens a quoted cell that goes on in the next, or closes one. */
export function hasOpenQuote(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

export function isTooWide(line: string, delimiters = DELIMITERS): boolean {
  const fits = (delimiter: string): boolean =>
    line.split(delimiter, MAX_COLUMNS + 1).length <= MAX_COLUMNS;
  return line.length >= MAX_COLUMNS && !delimiters.every(fits);
}
