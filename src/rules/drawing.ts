import type { Board, Disc } from './board.ts';
import { columnName, squareTable } from './square.ts';

/** A board as lines of text, with its coordinates. `drawSquare` gives three columns for a square. */
export function drawGrid(
  board: Board,
  drawSquare: (disc: Disc, square: string) => string,
  decorateRow = (row: string): string => row,
): string {
  const { names } = squareTable(board);
  const range = Array.from({ length: board.size }, (_, i) => i);
  const margin = `${board.size}`.length;
  const rows = range.map((y) => {
    const positions = range.map((x) => board.pos(x, y));
    const squares = positions.map((pos) => drawSquare(board.disc(pos) as Disc, names[pos]));
    return `${`${y + 1}`.padStart(margin)} ${decorateRow(squares.join(''))}`.trimEnd();
  });
  return [`${' '.repeat(margin)}  ${range.map(columnName).join('  ')}`, ...rows].join('\n');
}
