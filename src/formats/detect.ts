import { sniffRow } from './csv-columns.ts';
import { MAX_GAME_SIZE } from './limits.ts';
import { findLink, gameInLink } from './link.ts';
import { isRule, looksLikeBoard } from './obf.ts';
import { type Line, linesOf } from './text.ts';
import { looksLikeMoves, plainLine } from './transcript.ts';

/** How many lines of prose may stand above the first game. */
const LONGEST_TITLE = 100;
/** How much of a line, or of what follows it, tells its format. */
const LOOKAHEAD = 2000;

/** A text's format, and where its games begin. */
export type Detection = { readonly offset: number } & (
  | { readonly format: 'ggf' | 'sgf' | 'pgn' | 'json' | 'lines' }
  | { readonly format: 'csv'; readonly delimiter: string }
);

/**
 * The first line that looks like any format decides, so that a title above it is passed over and a
 * name further down, which may hold anything, is never asked.
 */
export function detect(text: string): Detection | undefined {
  /** A bare link or a row of dashes: part of a title, unless plain lines follow at once. */
  let doubtful: number | undefined;
  let firstLink: number | undefined;
  let previous: Line | undefined;
  let titles = 0;
  for (const line of linesOf(text)) {
    const head = line.text.slice(0, LOOKAHEAD);
    const plain = plainLine(head);
    const { offset } = line;
    const structured = plain ? detectBrackets(head, text, offset) : undefined;
    if (structured) return structured;

    const link = findLink(plain);
    const isBoard = looksLikeBoard(plain) && !isRule(plain);
    const row = link && gameInLink(link) ? undefined : sniffRow(head);
    if (row && (row.isHeading || (plain && !isBoard))) {
      const { delimiter } = row;
      const width = (cells: string): number => cells.split(delimiter).length;
      const heading = !row.isHeading && previous && width(previous.text) === width(line.text);
      return { format: 'csv', delimiter, offset: heading && previous ? previous.offset : offset };
    }
    if (!plain) continue;
    if (link ? gameInLink(link) : isBoard || looksLikeMoves(plain)) {
      return { format: 'lines', offset: doubtful ?? offset };
    }
    if (link && (plain.startsWith(link) || titles === 0)) firstLink ??= offset;
    doubtful = isRule(plain) || link === plain ? (doubtful ?? offset) : undefined;
    if (++titles > LONGEST_TITLE || line.text.length > MAX_GAME_SIZE) break;
    previous = line;
  }
  return firstLink === undefined ? undefined : { format: 'lines', offset: firstLink };
}

function detectBrackets(head: string, text: string, offset: number): Detection | undefined {
  if (!/[[{(]/.test(head)) return undefined;
  const ahead = text.slice(offset, offset + LOOKAHEAD).trimStart();
  if (/^\[\s*\w+\s*"/.test(head)) return { format: 'pgn', offset };
  if (/^(?:\[\s*)?\{\s*"/.test(ahead)) return { format: 'json', offset };

  const opening = /^[^\n[]{0,100}?\(\s*;[\s;]*[a-z]+\s*\[/i.exec(ahead);
  if (!opening) return undefined;
  // Only SGF numbers its games and opens a node for each move; only GGF has a board string.
  const mark = /GM\s*\[\s*(\d)?|BO\[|(SZ\[|FF\[|;\s*[BW]\[)/i.exec(
    ahead.slice(opening[0].indexOf('(')),
  );
  return { format: mark?.[1] || mark?.[2] ? 'sgf' : 'ggf', offset };
}
