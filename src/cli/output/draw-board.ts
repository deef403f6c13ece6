import { BLACK, type Board, drawGrid, EMPTY } from '../../rules/index.ts';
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
  return drawGrid(
    board,
    (disc, square) => {
      const mark = drawSquare(disc, legal.includes(square));
      return square === last ? paint('black', '[') + mark + paint('black', ']') : ` ${mark} `;
    },
    (row) => paint('bgGreen', row),
  );
}

function drawSquare(disc: number, isLegal: boolean): string {
  if (disc === EMPTY) return isLegal ? paint('yellowBright', '*') : paint('black', '.');
  if (disc === BLACK) return hasColor ? paint('black', '●') : 'X';
  // White has another shape, so that a board copied without its colours can still be read.
  return hasColor ? paint('whiteBright', '○') : 'O';
}
