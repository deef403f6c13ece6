// What programs and people write in a board's squares, in lower case and after NFKC.

import { BLACK, type Color, type Disc, EMPTY, WHITE } from './board.ts';
import { quote, RulesError } from './errors.ts';
import { makeSquare } from './square.ts';

const BLACK_MARKS = 'xb×●⚫黒';
const WHITE_MARKS = 'ow○◯〇◉⚪白';
const EMPTY_MARKS = '-.+_·・□ー–—┼🟩';

/** A pattern, for the `u` flag, of any mark but a digit. */
export const MARK = `[${EMPTY_MARKS}${BLACK_MARKS}${WHITE_MARKS}*]`;
/** A pattern of a colour's mark or name. */
export const COLOR = `black|white|[${BLACK_MARKS}${WHITE_MARKS}*]`;

const DISCS = new Map<string, Disc>([
  ...[...BLACK_MARKS, '*', '0', 'black'].map((mark) => [mark, BLACK] as const),
  ...[...WHITE_MARKS, '1', 'white'].map((mark) => [mark, WHITE] as const),
  ...[...EMPTY_MARKS].map((mark) => [mark, EMPTY] as const),
]);

/** The colour that a mark or a name stands for, if any. */
export function colorOf(mark: string): Color | undefined {
  return DISCS.get(mark.toLowerCase()) || undefined;
}

export function isEmptyMark(mark: string): boolean {
  return DISCS.get(mark) === EMPTY;
}

/** Whether a board's discs are letters or signs, so that a digit beside them is no colour. */
export function hasLetters(marks: readonly string[]): boolean {
  return marks.some((mark) => colorOf(mark) && !/\d/.test(mark));
}

/**
 * The discs that a board's marks stand for, and the squares that a star marks as moves. A mark that
 * can mean two things is read by the others around it. Where they leave a doubt, it is thrown.
 */
export function readMarks(marks: readonly string[]): { discs: Disc[]; starred: number[] } {
  const squareOf = (mark: string): string =>
    makeSquare(marks.indexOf(mark), Math.sqrt(marks.length));
  const used = [...new Set(marks)];
  const has = (signs: string): boolean => used.some((mark) => signs.includes(mark.toLowerCase()));
  const lettered = hasLetters(used);
  if (!lettered && has('2')) throw unknownDigits();
  const stranger = used.find(
    (mark) => !DISCS.has(mark.toLowerCase()) || (lettered && mark === '1'),
  );
  if (stranger) throw badPosition(`has ${quote(stranger)} on ${squareOf(stranger)}: use X, O or -`);

  const meanings = new Map(DISCS);
  if (lettered && has('0')) {
    // Zero is Black to Egaroucid. Among letters it is empty, unless it could be a mistyped O.
    if (has(EMPTY_MARKS) || !has(WHITE_MARKS)) {
      throw badPosition(
        `has a zero on ${squareOf('0')}: use the letter O, or - for an empty square`,
      );
    }
    meanings.set('0', EMPTY);
  }
  const starsAreMoves = has('*') && has(BLACK_MARKS);
  if (starsAreMoves) meanings.set('*', EMPTY);
  return {
    discs: marks.map((mark) => meanings.get(mark.toLowerCase()) ?? EMPTY),
    starred: starsAreMoves ? [...marks.keys()].filter((index) => marks[index] === '*') : [],
  };
}

export function unknownDigits(): RulesError {
  return badPosition('is in digits, which do not say which colour is Black: use X, O and -');
}

export function badPosition(cause: string): RulesError {
  return new RulesError('bad-position', `the position ${cause}`);
}
