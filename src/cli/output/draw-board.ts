import { BLACK, type Board, columnName, EMPTY, makeSquare } from '../../rules/index.ts';
import { hasColor, paint } from './output.ts';

/** Squares to mark, by name. */
export interface Marks {
  legal?: readonly string[];
  last?: string;
}

/**
 * A board of any size with its coordinates. In colour it has discs on green. Without, Black is `X`,
 * White `O` and a legal move `*`. The last move is in brackets either way.
 */
export function drawBoard(board: Board, { legal = [], last }: Marks = {}): string {
  const range = Array.from({ length: board.size }, (_, i) => i);
  const margin = `${board.size}`.length;

  const rows = range.map((y) => {
    const squares = range.map((x) => {
      const name = makeSquare(y * board.size + x, board.size);
      const mark = drawSquare(board.disc(board.pos(x, y)), legal.includes(name));
      return name === last ? paint('black', '[') + mark + paint('black', ']') : ` ${mark} `;
    });
    return `${`${y + 1}`.padStart(margin)} ${paint('bgGreen', squares.join(''))}`.trimEnd();
  });
  return [`${' '.repeat(margin)}  ${range.map(columnName).join('  ')}`, ...rows].join('\n');
}

function drawSquare(disc: number, isLegal: boolean): string {
  if (disc === EMPTY) return isLegal ? paint('yellowBright', '*') : paint('black', '.');
  if (disc === BLACK) return hasColor ? paint('black', '●') : 'X';
  // Its own shape, so that a board copied from the terminal without its colours can be read back.
  return hasColor ? paint('whiteBright', '○') : 'O';
}
