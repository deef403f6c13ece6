import { checkArgument, TEXT } from '../arguments.ts';
import { quote, RulesError } from './errors.ts';
import { PASS, parseSquare } from './square.ts';

/** An XOT game begins with this many random moves, which its players did not choose. */
export const XOT_MOVES = 8;

const WRITTEN_PASS = /pass|pa|ps|--|@@@@|パス/.source;
const SEPARATOR = /[\s,;.>、。・→-]/.source;
const MOVE_NUMBER = /\d{1,3}[.):]/.source;
const BARE_NUMBER = /(?<=^|\s)\d{1,3}(?=\s)/.source;

/**
 * The moves of a transcript, in lower case, with each written pass as `pass`. It may be in either
 * case or full width, separated or numbered. Only the spelling is checked here: `Game` checks the
 * rules. Throws a `RulesError` that names the first bad move.
 */
export function parseTranscript(transcript: string, size = 8): string[] {
  const { moves, fault } = scanTranscript(transcript, size);
  if (fault === undefined) return moves;
  const played = moves.filter((move) => move !== PASS).length;
  throw new RulesError('bad-transcript', `move ${played + 1}: ${fault}`);
}

/** The moves up to the first that is misspelt, and what is wrong with that one. */
export function scanTranscript(
  transcript: string,
  size: number,
): { moves: string[]; fault?: string } {
  const text = transcript.normalize('NFKC').toLowerCase().trim();
  // On a small board a row is one digit, so that `d62.` is d6 and the number of the next move.
  const square = size < 10 ? /[a-z]\d(?!\d+(?![\d.):]))/.source : /[a-z]\d\d?/.source;
  // Elsewhere than in a list numbered so from its start, a lone digit is a square cut short.
  const number = /^1\s/.test(text) ? `${MOVE_NUMBER}|${BARE_NUMBER}` : MOVE_NUMBER;
  const token = new RegExp(`(${WRITTEN_PASS})|(${square})|${number}|${SEPARATOR}`, 'y');

  const moves: string[] = [];
  while (token.lastIndex < text.length) {
    const start = token.lastIndex;
    const match = token.exec(text);
    if (!match) {
      return { moves, fault: `${quote(text.slice(start).split(/\s/, 1)[0])} is not a move` };
    }
    const [, pass, name] = match;
    if (pass) moves.push(PASS);
    if (!name) continue;
    if (parseSquare(name, size) === undefined) {
      return { moves, fault: `${name} is not a square of the ${size}×${size} board` };
    }
    moves.push(name);
  }
  return { moves };
}

/** Moves as one lower-case word with the passes left out, which is what other programs read. */
export function makeTranscript(moves: readonly string[]): string {
  return moves.filter((move) => move !== PASS).join('');
}

/** The squares of a transcript that flipline wrote, such as `f5d6c3`. Nothing is checked. */
export function splitTranscript(transcript: string): string[] {
  checkArgument('transcript', transcript, TEXT);
  return transcript.match(/[a-z]\d+/g) ?? [];
}

/** A line of play as people read it, cut short after `most` moves. */
export function makeLine(moves: readonly string[], most: number): string {
  return moves.slice(0, most).join(' ') + (moves.length > most ? ' …' : '');
}
