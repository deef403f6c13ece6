import * as v from 'valibot';
import { checkArgument, TEXT, withMethods } from '../arguments.ts';
import { BLACK, BOARD_SIZES, Board, type Color, isBoardSize, opponent, WHITE } from './board.ts';

import { sideName } from './color.ts';
import { quote } from './errors.ts';
import { badPosition, colorOf, hasLetters, readMarks } from './marks.ts';
import { indexToPos, makeSquare } from './square.ts';

/** A board and whose turn it is. That side may have to pass, or the game may be over. */
export interface Position {
  readonly board: Board;
  readonly turn: Color;
}

const POSITION = v.object({
  board: withMethods('a Board', 'disc'),
  turn: v.picklist([BLACK, WHITE]),
});

/** The letter of each disc, by its value. */
const LETTERS = '-XO';

const SCORE = /^[+-]?\d{1,3}(?:\.\d{1,9})?$/;
/** Far more than the largest board takes, however it is spaced. */
const LONGEST_TEXT = 100_000;

/** A position as text: `X`, `O` or `-` for each square from a1, a space, and the side to move. */
export function makePosition(position: Position): string {
  checkArgument('position', position, POSITION);
  const { board, turn } = position;
  let text = '';
  for (let i = 0; i < board.size ** 2; i++) text += LETTERS[board.disc(indexToPos(board, i))];
  return `${text} ${LETTERS[turn]}`;
}

/** The text of the starting position. */
export function startPosition(size = 8): string {
  return makePosition({ board: new Board(size), turn: BLACK });
}

/**
 * Reads a position of any size, in the letters of any well-known program, ignoring white space
 * and letter case. Throws a `RulesError` that names the cause.
 */
export function parsePosition(text: string): Position {
  checkArgument('text', text, TEXT);
  if (text.length > LONGEST_TEXT)
    throw badPosition(`is longer than the limit of ${LONGEST_TEXT} characters`);
  const { cells, side } = splitPosition(text.normalize('NFKC').trim());
  if (cells.length === 0 && !side) throw badPosition('is empty');
  const size = Math.sqrt(cells.length);
  if (!isBoardSize(size)) {
    const width = [size, Math.sqrt(cells.length - (side ? 0 : 1))].find(Number.isInteger) ?? 0;
    if (width > 4) throw badPosition(`is ${width}×${width}, and a board's size is ${BOARD_SIZES}`);
    const nearest = Math.min(26, Math.max(4, 2 * Math.round(size / 2)));
    const squares = cells.length === 1 ? '1 square' : `${cells.length} squares`;
    throw badPosition(`has ${squares}, not ${nearest ** 2}`);
  }
  const { discs, starred } = readMarks(cells);
  const board = Board.from(discs);
  const turn = readSide(side, cells);
  const mover = board.canPlay(turn) ? turn : opponent(turn);
  const stray = starred.find((index) => !board.canFlip(mover, indexToPos(board, index)));
  if (stray !== undefined) {
    const doubt = `beside X it is no black disc, and it marks no move for ${sideName(mover)}`;
    throw badPosition(`has an ambiguous * on ${makeSquare(stray, size)}: ${doubt}`);
  }
  return { board, turn };
}

function readSide(side: string | undefined, cells: readonly string[]): Color {
  if (side === undefined) throw badPosition('has no side to move: add X or O after the squares');
  if (SCORE.test(side) && (side.length > 1 || Number(side) > 1 || hasLetters(cells))) {
    throw badPosition(`has no side to move: ${side} looks like a score, so add X or O before it`);
  }
  const turn = colorOf(side);
  if (!turn) throw badPosition(`has ${quote(side)} as the side to move: use X or O`);
  return turn;
}

/** Tells the side to move from the squares, so that a missing square and a missing side differ. */
function splitPosition(text: string): { cells: string[]; side?: string } {
  const words = text.split(/\s+/);
  const last = words[words.length - 1];
  const before = [...words.slice(0, -1).join('')];
  if (/^(black|white)$/i.test(last)) return { cells: before, side: last };
  if (SCORE.test(last) && isBoardSize(Math.sqrt(before.length)))
    return { cells: before, side: last };

  const cells = [...words.join('')];
  const squares = Math.floor(Math.sqrt(cells.length)) ** 2;
  const rest = cells.slice(squares).join('').replace(/^[,:]/, '');
  if (cells.length > squares + 1 && SCORE.test(rest) && hasLetters(cells))
    return { cells: cells.slice(0, squares), side: rest };

  const standsApart = last.length === 1 && words.length > 1 && words[words.length - 2].length > 1;
  const hasSide = standsApart || isBoardSize(Math.sqrt(cells.length - 1));
  return hasSide ? { cells: cells.slice(0, -1), side: cells.at(-1) } : { cells };
}
