import { FliplineError } from '../../error.ts';
import { FormatError, toFormatError } from '../errors.ts';
import { broken, type Claim, mine, NOT_MINE } from '../input/claim.ts';
import type { Block, Lines } from './block.ts';
import { looksLikeBoard, readBoardLine } from './board-line.ts';
import { pairIn } from './words.ts';

const LINK = /https?:\/\/\S+|(?<!\S)(?:[a-z\d-]{1,63}\.){1,4}[a-z]{2,10}\/\S*/i;
const TRANSCRIPT = /^(?:\d{1,3}\.\s?|pass)?[a-z]\d(?:[a-z]\d|pass|p[as]|[\s,.\d-])*$/i;
const FIRST_MOVE = /^(?:1\.\s?)?(?:d3|c4|f5|e6)/i;

export function claimLink({ first: { plain } }: Lines): Claim<Block> {
  const link = findLink(plain);
  if (!link || pairIn(plain)?.role === 'notes') return NOT_MINE;
  const game = gameInLink(link);
  if (!game) return NOT_MINE;
  try {
    const { board, moves } = game;
    const block = board ? readBoardLine(board) : undefined;
    return mine({ ...block, length: 1, moves: (block?.moves ?? '') + moves, standsAlone: true });
  } catch (error) {
    if (!(error instanceof FliplineError)) throw error;
    return broken(toFormatError(error, {}), 1);
  }
}

/** Whether a line of words is a link to a game by its id, and not a sentence or a signature. */
export function isLinkById(line: string): boolean {
  return findLink(line) === line && /\d{4}|[/#]games?\//.test(line);
}

/** The first link in a line, with or without its `https://`. */
export function findLink(line: string): string | undefined {
  return line.includes('/') ? LINK.exec(line)?.[0] : undefined;
}

/**
 * The position and moves in a link's query or fragment. Sites name the parameters
 * differently, so they are told by their values. The path is never read: an id there may look like
 * squares by chance.
 */
export function gameInLink(link: string): { board?: string; moves: string } | undefined {
  const pairs = link
    .split(/[?#]/)
    .slice(1)
    .flatMap((part) => [...new URLSearchParams(part)]);
  // The app's links have the whole game there, and under `moves` only the line on the board.
  const tree = pairs.find(([name]) => name === 'tree')?.[1];
  const values = pairs
    .filter(([name]) => !/id$|^tree$/i.test(name))
    .map(([name, value]) => ({ name, text: (value || name).normalize('NFKC').trim() }));
  const board = values.find(({ text }) => text.length > 16 && looksLikeBoard(text))?.text;
  const side = values.find(({ name }) => /color|turn|side/i.test(name))?.text;
  const line = values
    .map(({ text }) => text)
    .filter((text) => (board ? text !== board && TRANSCRIPT.test(text) : FIRST_MOVE.test(text)))
    .sort((a, b) => b.length - a.length)[0];
  const moves = tree || line?.replaceAll(';', ' ');
  if (!board) return moves ? { moves } : undefined;
  const lacksSide = Number.isInteger(Math.sqrt(board.replace(/\s/g, '').length));
  return { board: lacksSide && side ? `${board} ${side}` : board, moves: moves ?? '' };
}

/** The error for a link that holds no game, with what to paste in its place. */
export function linkWithoutMoves(link: string): FormatError {
  const instead = /questgames\.net/i.test(link)
    ? "the game's JSON, which its address ending in .json shows"
    : 'the moves (such as f5d6c3) or the PGN from that page';
  const reason = `the link holds only a game's id, not its moves: open it and paste ${instead}`;
  return new FormatError('link-without-moves', reason);
}
