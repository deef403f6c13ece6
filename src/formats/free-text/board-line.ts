// A position as one string, which may be wrapped: a board string, a FEN or a line of OBF.

import { FliplineError } from '../../error.ts';
import {
  isBoardSize,
  MARK,
  makePosition,
  parsePosition,
  quote,
  readMarks,
  unknownDigits,
} from '../../rules/index.ts';
import { looksLikeFen, parseFen } from '../codecs/fen.ts';
import { FormatError, toFormatError } from '../errors.ts';
import { broken, type Claim, mine, NOT_MINE } from '../input/claim.ts';
import type { ExpectedScores } from '../record/record.ts';
import { normalizeMove } from '../record/replay.ts';
import type { Block, Lines } from './block.ts';
import { claimDiagram, positionOf } from './diagram.ts';
import { isRemark, splitTail, withTail } from './moves.ts';
import { isRule, sideIn } from './words.ts';

const CELL = new RegExp(`${MARK}|[01]`, 'giu');
const ROW = new RegExp(`^(?:${MARK}|[01]){4,}$`, 'iu');
/** `XOXO- X`: too few squares, but with a side to move it is meant as a board. */
const CUT_SHORT = /^[-.XO*]{4,} [XO] ?;?$/;
/** A board printed as numbers: `[[0, 0, 1, -1, …`. */
const DIGITS = /^[[(\s]*(?:-?[012](?:\.0?)?[\s,()[\]]*){36}/;
/** A side to move on the line under a board: `X;`, `O f5 d6`, `X +12`, or a lone `0` or `1`. */
const SIDE_AND_MORE =
  /^(?:[xo*bw01]|black|white) ?(?:;|(?<= )(?:(?:1\. ?)?[a-z]\d|[+-]?\d+$))|^[01]$/i;
/** Where the moves begin after a board: ` 1. f5`, `f5`, `pa`, or a comment. */
const FIRST_MOVE = /\s\d{1,3}[.)]\s?[a-z]\d|[a-z][1-9]|p[as]|[{(]/i;
/** Where a name begins after a board, as in `…XO X Tiger`. `black`, `pass` and `xoxo` are no names. */
const FIRST_WORD = /\s(?!black\b|white\b|pass\b)(?=\p{L}{3})(?![bwxo黒白ー]+(?!\p{L}))/iu;
/** `> setboard `, as Edax and Egaroucid take it, or a label such as `Position: `. */
const COMMAND = /^>? ?(?:set_?board|(?:position|board|fen) ?[:=]) ?/i;
/** What parts scores such as `G8:+18` in a line of OBF that has no semicolons. */
const BEFORE_SCORE = /,? (?=(?:[a-z]\d\d?|pass|p[as]|--):[+-]?\d{1,3}(?![\w.]))/gi;
const JAPANESE_SIDE = /[黒白]の?手?番/;
/** The longest line that is taken for a part of a board: half of the usual one. */
const WIDEST_ROW = 32;
/** The largest board, widely spaced. */
const LONGEST_BOARD = 3000;

/** Whether a line is a board string or a row of one, even with a slip in it. */
export function looksLikeBoard(text: string): boolean {
  const head = text.slice(0, 128);
  const cells = head.replace(/\s/g, '');
  if (ROW.test(cells) || looksLikeFen(head)) return true;
  return cells.length >= 17 && (cells.slice(0, 17).match(CELL)?.length ?? 0) >= 15;
}

export function claimBoardLine(lines: Lines): Claim<Block> {
  const plain = lines.first.plain.replace(COMMAND, '');
  if (DIGITS.test(plain) && /2|[\s,[]-1/.test(plain.slice(0, -3)) && !/[a-z]\d/i.test(plain)) {
    return broken(toFormatError(unknownDigits(), {}), 1);
  }
  const isCutShort = CUT_SHORT.test(plain);
  if (!isCutShort && !looksLikeBoard(plain)) return NOT_MINE;
  const wrapped = joinWrapped(plain, lines);
  const { text, length } = wrapped ?? joinRows(plain, lines);
  if (isRule(text) || (text.length < 8 && !isCutShort)) return NOT_MINE;
  try {
    const block = { ...readBoardLine(text), length };
    if (!block.lacksSide) return mine(block);
    // Some rows of a large board have as many squares as a small board.
    const isPart = length > 1 && [...text.replace(/\s/g, '')].length === 16;
    return isPart || claimDiagram(lines).verdict === 'mine' ? NOT_MINE : mine(block);
  } catch (error) {
    if (!(error instanceof FliplineError)) throw error;
    // Lines that make no board when they are joined may each be something else.
    return broken(toFormatError(error, {}), wrapped ? 1 : length);
  }
}

/** A board string that was broken wherever its line was full. */
function joinWrapped(first: string, lines: Lines): { text: string; length: number } | undefined {
  const isWhole = (cells: string): boolean =>
    [0, 1].some((side) => isBoardSize(Math.sqrt(cells.length - side)));
  let text = first;
  if (text.length <= WIDEST_ROW || isWhole(text)) return undefined;
  for (let length = 1; text.length < LONGEST_BOARD && ROW.test(text); ) {
    const next = lines.peek(length++);
    // A wrapped line is no longer than the first, so a longer one is a board of its own.
    if (!next || next.plain.split(/[ ;]/, 1)[0].length > first.length) return undefined;
    text += next.plain;
    if (isWhole(text.split(/[ ;]/, 1)[0])) return { text, length };
  }
  return undefined;
}

function joinRows(first: string, lines: Lines): { text: string; length: number } {
  const cellsOf = (index: number): string =>
    (index === 0 ? first : lines.peek(index)?.plain)?.slice(0, LONGEST_BOARD).replace(/\s/g, '') ??
    '';
  const width = cellsOf(0).length;
  let [text, length] = [first, 1];
  const hasSide = isBoardSize(Math.sqrt(width - 1));
  if (!ROW.test(cellsOf(0)) || hasSide) return { text, length };
  const hasRoom = (): boolean => width <= WIDEST_ROW && text.length < LONGEST_BOARD;
  for (let line = lines.peek(1); line; line = lines.peek(length)) {
    const cells = cellsOf(length);
    const isRow = hasRoom() && cells.length === width && ROW.test(cells);
    // After the last row may come the side and the moves, but no more squares.
    const isLonger = cells.length >= width + 6 && ROW.test(cells.slice(0, width + 6));
    const isLastRow =
      hasRoom() && !isLonger && cells.length >= width - 1 && ROW.test(cells.slice(0, width + 1));
    if (!isRow && (isRule(text) || !(isLastRow || SIDE_AND_MORE.test(line.plain)))) break;
    text += ` ${line.plain}`;
    length++;
    if (!isRow) break;
  }
  return { text, length };
}

/** A position, with any scores, moves or name after it. A fault in the position is thrown. */
export function readBoardLine(line: string): Omit<Block, 'length'> {
  const [head, ...items] = line
    .replace(/\sto (?:move|play)\b/i, '')
    .replace(BEFORE_SCORE, ';')
    .split(';');
  const standsAlone = items.length > 0;
  const at = (position: string, moves = '', expected?: ExpectedScores): Omit<Block, 'length'> => {
    const start = makePosition(parsePosition(position));
    const split = splitTail(moves.trim());
    const isNamed = !/^[{(]/.test(split.tail) && isRemark(split.tail, split.moves);
    const rest = isNamed ? withTail(split.moves, split.tail) : { moves };
    return { start: () => start, standsAlone, ...rest, expected };
  };

  if (looksLikeFen(head)) {
    const [, fen, moves] =
      /^(\S+\s*[bw]?(?:\s+-){0,2}(?:\s+\d+(?!\S)){0,2})(.*)/is.exec(head) ?? [];
    return at(parseFen(fen), moves, parseScores(items));
  }
  const ends = [FIRST_MOVE, FIRST_WORD, JAPANESE_SIDE].map((sign) =>
    head.slice(0, LONGEST_BOARD).search(sign),
  );
  const split = Math.min(head.length, ...ends.filter((end) => end >= 0));
  const [board, moves] = [head.slice(0, split).trim(), head.slice(split)];

  const marks = [...board.slice(0, LONGEST_BOARD).replace(/\s/g, '')];
  const namedSide = sideIn(moves.trim());
  if (
    isBoardSize(Math.sqrt(marks.length)) &&
    (!moves || namedSide) &&
    !standsAlone &&
    !/\S\S [^ ]$/.test(board)
  ) {
    readMarks(marks);
    const own = namedSide ? [namedSide] : [];
    return {
      start: (words) => positionOf(marks, { ...words, sides: [...own, ...words.sides] }),
      moves: '',
      lacksSide: !namedSide,
    };
  }
  const [, sided, score] = /^(.*[xo*bw]) ([+-]?\d{1,3})$/i.exec(board) ?? [];
  if (score && Number.isInteger(Math.sqrt(sided.replace(/\s/g, '').length - 1))) {
    return at(sided, moves, { score: Number(score) || 0, moves: [] });
  }
  // After moves a semicolon is only a separator; straight after the board it may lead to moves.
  if (moves || (!line.includes(':') && /^\s*(?:[a-z]\d+\s*){2}/i.test(items[0] ?? ''))) {
    return at(board, [moves, ...items].join(' '));
  }
  return at(board, '', parseScores(items));
}

/** Items such as `G8:+18`. Any other item is a comment. */
function parseScores(items: readonly string[]): ExpectedScores | undefined {
  const moves: { move: string; score: number }[] = [];
  for (const item of items) {
    const [, name, value] = /^([a-z]\d{1,2}|pass|p[as]|--)\s*:(.*)/i.exec(item.trim()) ?? [];
    if (!name) continue;
    if (!/^[+-]?\d{1,3}$/.test(value.trim())) {
      throw new FormatError('syntax', `${quote(item.trim())} is not a move and its score`);
    }
    // Edax fills a line up with "no move, minus infinity".
    if (name !== '--') moves.push({ move: normalizeMove(name), score: Number(value) || 0 });
  }
  moves.sort((a, b) => b.score - a.score);
  return moves.length > 0 ? { score: moves[0].score, moves } : undefined;
}
