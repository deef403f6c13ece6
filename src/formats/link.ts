import { FormatError } from './errors.ts';
import { looksLikeBoard } from './obf.ts';

const LINK = /https?:\/\/\S+|(?<!\S)(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,10}\/\S*/i;
const TRANSCRIPT = /^(?:\d{1,3}\.\s?)?[a-z]\d(?:[a-z]\d|pass|p[as]|[\s,.\d-])*$/i;
const FIRST_MOVE = /^(?:1\.\s?)?(?:d3|c4|f5|e6)/i;

/** The first link in a line, with or without its `https://`. */
export function findLink(line: string): string | undefined {
  return line.includes('/') ? LINK.exec(line)?.[0] : undefined;
}

/**
 * The position and moves in a link's query or fragment, as one line. Sites name the parameters
 * differently, so they are told by their values. The path is never read: an id there may look like
 * squares by chance.
 */
export function gameInLink(link: string): string | undefined {
  const values = link
    .split(/[?#]/)
    .slice(1)
    .flatMap((part) => [...new URLSearchParams(part)])
    .filter(([name]) => !/id$/i.test(name))
    .map(([name, value]) => ({ name, text: (value || name).normalize('NFKC').trim() }));
  const board = values.find(({ text }) => text.length > 16 && looksLikeBoard(text))?.text;
  const side = values.find(({ name }) => /color|turn|side/i.test(name))?.text;
  const moves = values
    .map(({ text }) => text)
    .filter((text) => (board ? text !== board && TRANSCRIPT.test(text) : FIRST_MOVE.test(text)))
    .sort((a, b) => b.length - a.length)[0];
  if (!board) return moves;
  const hasSide = board.replace(/\s/g, '').length !== 64;
  return [board, hasSide ? '' : side, moves].filter(Boolean).join(' ');
}

/** The error for a link that holds no game, with what to paste in its place. */
export function linkWithoutMoves(link: string): FormatError {
  const instead = /questgames\.net/i.test(link)
    ? "the game's JSON, which its address ending in .json shows"
    : 'the moves (such as f5d6c3) or the PGN from that page';
  const reason = `the link holds only a game's id, not its moves: open it and paste ${instead}`;
  return new FormatError('link-without-moves', reason);
}
