import {
  BLACK,
  Board,
  badPosition,
  type Color,
  colorOf,
  Game,
  hasLetters,
  makePosition,
  makeSquare,
  opponent,
  parsePosition,
  readMarks,
  unknownDigits,
  WHITE,
} from '../../rules/index.ts';
import { type Claim, mine } from '../input/claim.ts';
import type { Block, BoardWords, Lines } from './block.ts';
import { claimGrid } from './grid.ts';
import { isScoreSheet, readScoreSheet } from './score-sheet.ts';
import { sideIn } from './words.ts';

const DIGIT_IS_COLOR = /(?<![\d.])(-?\d) ?(?:[=:]|is|for) ?(black|white)/gi;
const COLOR_IS_DIGIT = /(black|white) ?(?:=|is|\() ?(-?\d)(?!\d)/gi;

/** A board drawn as text, or a score sheet. */
export function claimDiagram(lines: Lines): Claim<Block> {
  const claim = claimGrid(lines);
  if (claim.verdict !== 'mine') return claim;
  const { length, cells, beside } = claim.value;
  if (isScoreSheet(cells)) return readScoreSheet(claim.value);
  const own = beside.map(sideIn).filter((side) => side !== undefined);
  const start = (words: BoardWords): string => {
    const marks = marksOf(cells, [...words.lines, ...beside]);
    return positionOf(marks, { ...words, sides: [...own, ...words.sides] });
  };
  return mine({ length, start, moves: '', lacksSide: own.length === 0 });
}

/** Digits other than Egaroucid's are read by a key such as `1 = Black`, or not at all. */
function marksOf(cells: readonly string[], words: readonly string[]): string[] {
  const marks = cells.map((cell) => (/\d/.test(cell) ? `${Number(cell) || 0}` : cell || '-'));
  const digits = new Set(marks.filter((mark) => /\d/.test(mark) && mark !== '0'));
  if (hasLetters(marks)) return marks;
  const text = words.join('\n');
  const key = [
    ...Array.from(text.matchAll(DIGIT_IS_COLOR), ([, digit, color]) => [digit, color]),
    ...Array.from(text.matchAll(COLOR_IS_DIGIT), ([, color, digit]) => [digit, color]),
  ].find(([digit]) => digits.has(digit));
  if (key && digits.size === 2) {
    const [named, other] = colorOf(key[1]) === BLACK ? 'XO' : 'OX';
    return marks.map((mark) => (mark === key[0] ? named : digits.has(mark) ? other : '-'));
  }
  // With no other mark for an empty square, that is what a zero is.
  if (digits.has('-1') || marks.every((mark) => /\d/.test(mark))) throw unknownDigits();
  return marks;
}

/** A board that names no side itself, with the side that its words or its marks of moves show. */
export function positionOf(marks: readonly string[], { sides, defaultSide }: BoardWords): string {
  if (sides.length > 0 && sides.includes(opponent(sides[0]))) {
    throw badPosition('has both Black and White as the side to move');
  }
  const board = Board.from(readMarks(marks).discs);
  if (marks.includes('●') && board.countDiscs(WHITE) === 0) {
    throw badPosition('has ● for every disc, as when its colours were lost: use ○ for White');
  }
  const side = sides[0] ?? sideShown(marks, board) ?? defaultSide;
  return makePosition(parsePosition(`${marks.join('')} ${side ? ' XO'[side] : ''}`));
}

/** flipline marks the legal moves with `*`, and Edax with `.` among dashes. */
function sideShown(marks: readonly string[], board: Board): Color | undefined {
  const marked = (sign: string): string =>
    marks.flatMap((mark, index) => (mark === sign ? makeSquare(index, board.size) : [])).join();
  const shown = [marked('*'), marks.includes('-') || marks.includes('*') ? marked('.') : ''];
  const games = ([BLACK, WHITE] as const).map((turn) => new Game(makePosition({ board, turn })));
  // Once the game is over, it is nobody's turn.
  if (games[0].isOver) return BLACK;
  const fitting = games.filter((game) => shown.includes(game.legalMoves().join()));
  return fitting.length === 1 ? fitting[0].turn : undefined;
}
