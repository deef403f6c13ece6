import type { Color } from '../rules/index.ts';
import { type Entries, FormatError, type Warn, type Warning } from './errors.ts';
import type { Place } from './record/record.ts';

/** One text input, with `\n` as its only line end. */
export interface TextSource {
  readonly file?: string;
  readonly text: string;
  /** Where the games begin, below any title. */
  readonly offset: number;
  readonly warn: Warn;
  /** The side to move on a board that names none. */
  readonly defaultSide?: Color;
}

/** Warns of something in one game, and perhaps at one of its moves. */
export type GameWarn = (code: Warning['code'], message: string, within?: Place) => void;

export function warnAt({ warn }: TextSource, place: Place): GameWarn {
  return (code, message, within) => warn(code, { ...place, ...within }, message);
}

/** A line at which a file's games may begin. */
export interface FileStart {
  readonly text: string;
  readonly line: TextLine;
  /** The line of prose above it, if any. */
  readonly previous?: TextLine;
  /** The first part of the line. */
  readonly head: string;
  /** The first part of the text from here on. Empty if the line is a comment. */
  readonly ahead: string;
}

/** A text's format, and where its games begin. */
export interface TextFormat {
  readonly format: 'ggf' | 'sgf' | 'pgn' | 'json' | 'csv' | 'lines';
  readonly offset: number;
  read(source: TextSource): Entries | Promise<Entries>;
}

export interface TextLine {
  /** Without the white space around it. */
  readonly text: string;
  readonly raw: string;
  readonly number: number;
  readonly offset: number;
}

/** The lines that are not blank. An empty row of a spreadsheet, which has its tabs, is not. */
export function* linesOf(text: string, from?: TextLine): Generator<TextLine> {
  let { offset, number } = from ?? { offset: 0, number: 1 };
  for (; offset < text.length; number++) {
    const end = endOfLine(text, offset);
    const raw = text.slice(offset, end);
    const line = raw.trim();
    if (line || raw.includes('\t\t\t')) yield { text: line, raw, number, offset };
    offset = end + 1;
  }
}

export function endOfLine(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  return newline < 0 ? text.length : newline;
}

/** Gives the line number of each of a rising series of offsets, in one pass over the text. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let newline = text.indexOf('\n');
  return (offset) => {
    for (; newline >= 0 && newline < offset; line++) newline = text.indexOf('\n', newline + 1);
    return line;
  };
}

/** Moves a fault in a move from its game's first line to the line that holds the move. */
export function atLineOfMove<T>(
  entry: T | FormatError,
  lines: Iterable<Pick<TextLine, 'text' | 'number'>>,
): T | FormatError {
  if (!(entry instanceof FormatError) || entry.place.move === undefined) return entry;
  let moves = 0;
  let line = entry.place.line;
  for (const { text, number } of lines) {
    line = number;
    moves += text.match(/[a-z]\d/gi)?.length ?? 0;
    if (moves >= entry.place.move) break;
  }
  return new FormatError(entry.code, entry.reason, { ...entry.place, line }, entry.ply);
}
