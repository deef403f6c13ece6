import { BLACK, Board, type Color, type Disc, EMPTY, isBoardSize, WHITE } from './board.ts';
import { quote, RulesError } from './errors.ts';
import { indexToPos, makeSquare } from './square.ts';

/** A board and whose turn it is. That side may have to pass, or the game may be over. */
export interface Position {
  readonly board: Board;
  readonly turn: Color;
}

/** The letter of each disc, by its value. */
const LETTERS = '-XO';

/** The spellings that other programs use, in lower case. */
const DISCS = new Map<string, Disc>([
  ...['x', '*', 'b', '0', 'black'].map((text) => [text, BLACK] as const),
  ...['o', 'w', '1', 'white'].map((text) => [text, WHITE] as const),
  ...['-', '.'].map((text) => [text, EMPTY] as const),
]);

/** A position as text: `X`, `O` or `-` for each square from a1, a space, and the side to move. */
export function makePosition({ board, turn }: Position): string {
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
  const { cells, side } = splitPosition(text.normalize('NFKC').trim());
  const size = Math.sqrt(cells.length);
  if (!isBoardSize(size)) {
    const nearest = Math.min(26, Math.max(4, 2 * Math.round(size / 2)));
    throw badPosition(`has ${cells.length} squares, not ${nearest ** 2}`);
  }
  const discs = cells.map((letter, index) => {
    const disc = DISCS.get(letter.toLowerCase());
    if (disc !== undefined) return disc;
    throw badPosition(`has ${quote(letter)} on ${makeSquare(index, size)}: use X, O or -`);
  });
  // Zero is Black to Egaroucid, but among letters it is more likely a mistyped O.
  if (cells.includes('0') && cells.some((letter) => /[a-z*]/i.test(letter))) {
    throw badPosition(`has a zero on ${makeSquare(cells.indexOf('0'), size)}: use the letter O`);
  }
  if (side === undefined) throw badPosition('has no side to move: add X or O after the squares');
  const turn = DISCS.get(side.toLowerCase());
  if (!turn) throw badPosition(`has ${quote(side)} as the side to move: use X or O`);
  return { board: Board.from(discs), turn };
}

/** Tells the side to move from the squares, so that a missing square and a missing side differ. */
function splitPosition(text: string): { cells: string[]; side?: string } {
  const words = text.split(/\s+/);
  const last = words[words.length - 1];
  if (/^(black|white)$/i.test(last)) return { cells: [...words.slice(0, -1).join('')], side: last };

  const cells = [...words.join('')];
  const standsApart = last.length === 1 && words.length > 1 && words[words.length - 2].length > 1;
  const hasSide = standsApart || isBoardSize(Math.sqrt(cells.length - 1));
  return hasSide ? { cells: cells.slice(0, -1), side: cells.at(-1) } : { cells };
}

function badPosition(cause: string): RulesError {
  return new RulesError('bad-position', `the position ${cause}`);
}
