import { makeScore, PASS, quote } from '../rules/index.ts';
import { FormatError } from './errors.ts';
import { looksLikeFen, parseFen } from './fen.ts';
import type { ExpectedScores, GameRecord } from './record.ts';
import { lastPosition, normalizeMove } from './replay.ts';
import type { Line } from './text.ts';

const CELL = /[-.xo*bw01]/gi;
const ROW = /^[-.xo*bw01\s]{4,}$/i;
const SIDE = /^(?:[xo*bw01]|black|white)(?:[\s;]|$)/i;
const FIRST_MOVE = /\s\d{1,3}[.)]\s?[a-z]\d|[a-z][1-9]|p[as]/i;
/** The longest line that is taken for a part of a board: half of the usual one. */
const WIDEST_ROW = 32;
const LONGEST_BOARD = 2000;

/** Whether a line is a board string or a row of one, even with a slip in it. */
export function looksLikeBoard(text: string): boolean {
  const head = text.slice(0, 128);
  if (ROW.test(head) || looksLikeFen(head)) return true;
  const cells = head.replace(/\s/g, '').slice(0, 17);
  return cells.length === 17 && (cells.match(CELL)?.length ?? 0) >= 15;
}

/** A line of dashes or stars, which is either an underline or a row with nothing of its own. */
export function isRule(text: string): boolean {
  return /^(?:[-\s]+|[.\s]+|[*\s]+|=+)$/.test(text);
}

/** Joins a board that is spread over several lines, with its side to move, into one line. */
export function* joinBoardRows(lines: Iterable<Line>): Generator<Line> {
  let board: Line | undefined;
  let width = 0;
  for (const line of lines) {
    const cells = looksLikeBoard(line.text) ? line.text.replace(/\s/g, '') : '';
    const isRow = ROW.test(cells) && cells.length % 2 === 0;
    if (board) {
      const joined = { ...board, text: `${board.text} ${line.text}` };
      const hasRoom = width <= WIDEST_ROW && board.text.length < LONGEST_BOARD;
      if (hasRoom && isRow && cells.length === width) {
        board = joined;
        continue;
      }
      const startsWithRow = hasRoom && ROW.test(line.text.replace(/\s/g, '').slice(0, width + 1));
      const blank = isRule(board.text);
      const ends = !blank && (startsWithRow || SIDE.test(line.text));
      if (!blank) yield ends ? joined : board;
      board = undefined;
      if (ends) continue;
    }
    if (isRow) [board, width] = [line, cells.length];
    else if (!isRule(line.text)) yield line;
  }
  if (board && !isRule(board.text)) yield board;
}

/** A line that starts with a position. */
interface BoardLine {
  readonly start: string;
  readonly moves: string;
  readonly expected?: ExpectedScores;
}

/** Splits a board string, a FEN or a line of OBF. The position itself is checked by the replay. */
export function splitBoardLine(line: string): BoardLine {
  const [head, ...items] = line.replace(/\sto (?:move|play)\b/i, '').split(';');
  if (looksLikeFen(head)) {
    const [, fen, moves] =
      /^(\S+\s*[bw]?(?:\s+-){0,2}(?:\s+\d+(?!\S)){0,2})(.*)/is.exec(head) ?? [];
    return { start: parseFen(fen), moves, expected: parseScores(items) };
  }
  const [, board, score] = /^(.*[xo*bw]) ([+-]?\d{1,3})$/i.exec(head.trim()) ?? [];
  if (score && Number.isInteger(Math.sqrt(board.replace(/\s/g, '').length - 1))) {
    const expected = { score: Number(score) || 0, moves: [] };
    return { start: board, moves: '', expected };
  }
  const found = head.search(FIRST_MOVE);
  const split = found < 0 ? head.length : found;
  const moves = head.slice(split);
  // After moves a semicolon is only a separator; straight after the board it may lead to moves.
  if (moves || (!line.includes(':') && /^\s*(?:[a-z]\d+\s*){2}/i.test(items[0] ?? ''))) {
    return { start: head.slice(0, split), moves: [moves, ...items].join(' ') };
  }
  return { start: head, moves, expected: parseScores(items) };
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

/** A record's last position as a line of OBF, with any scores that it came with. */
export function makeObf(record: GameRecord): string {
  const position = lastPosition(record);
  const { expected } = record;
  if (expected?.moves.length === 0) return `${position} ${makeScore(expected.score)};`;
  const scores = expected?.moves.map(
    ({ move, score }) => ` ${move === PASS ? 'PS' : move.toUpperCase()}:${makeScore(score)};`,
  );
  return `${position};${scores?.join('') ?? ''}`;
}
