// A line of moves, with the words that people put before, among and after them.

import { BLACK, colorOf, quote } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';
import { broken, type Claim, mine, NOT_MINE } from '../input/claim.ts';
import { plainGameFault } from '../limits.ts';
import { makeComment } from '../record/movetext.ts';
import { type Block, type Lines, plainLine } from './block.ts';
import { pairIn, playersIn, resultIn } from './words.ts';

const LONGEST_REMARK = 1000;
const PLAIN_TRANSCRIPT = /^(?:[a-h][1-8]){1,60}$/i;
const SQUARES = /(?<![a-z]{2})[a-z][1-9](?!\d\d)/gi;
/** What may stand before the moves. */
const LABEL = new RegExp(
  [
    // `Game 1: f5d6`, `Tiger - f5d6`
    /(?![a-z]\d|[\d(])[^:;{]{1,100}(?::| [=-](?= ))\s*(?=(?:[a-h][1-8][\s,-]?){2}|1\. ?[a-h][1-8])/,
    // `Tiger=F5D6`, but not `Black=f5`, nor a remark after moves
    /(?!(?:black|white|[bwxo●○黒白]) ?= ?\w\d(?!\w)|(?:1\. ?)?(?:[a-h][1-8]\W?){2})[^={?&]{1,100}= ?(?=(?:1\. ?)?[c-f][3-6](?:[a-h][1-8]|[\s,-]|$))/,
    // `> play f5`, or a link to the game
    /(?:>? ?play|https?:\/\/\S+) (?=[a-h][1-8](?:[a-h][1-8]|$| [a-h][1-8]))/,
    // Any other words, but only before a long run of moves
    /(?![a-z]\d|[\d(])[^:;{]{3,100}? (?=(?:[a-h][1-8]){5})/,
  ]
    .map(({ source }) => `^(?:${source})`)
    .join('|'),
  'i',
);
/** A colour before a move: `Black: f5`, `W d6`, `White plays at c3`, `黒F5`. */
const COLOR_LABEL =
  /(?:(?<![a-z])(black|white|[bwxo])|([●○黒白]))番?(?: ?\(.\))?(?: (?:plays|played|moves)(?: at| to)?)? ?[:=.-]? ?(?=[a-z][1-9]\d?(?![a-z]{2})|pass|パス|--)/gi;
/** `f5 (Black)`, `2. d6 White` */
const COLOR_AFTER = /(?<=^|^\d{1,3}\. ?)([a-z]\d\d?|pass) \(?(black|white)\)?$/i;
/** A word of a transcript. Whether it is spelled rightly is seen when the game is read. */
const MOVE_WORD =
  /^(?:[a-z]\d{1,2}|pass|p[as]|パス|@@@@|\d{1,3}[.):]|[-,;.>、。・→!?●○])+$|^\d{1,3}$/i;
const VARIATION = /^(?:\{|\(\s*(?:\d{1,3}\.+\s*)?(?:[a-z]\d|--|pass|\{))/i;
/** A line with only a pass: `pass`, `12. --`. */
const PASS_OR_NUMBER = /^(?:\d{1,3}\. ?)?[●○]?(?:pass|p[as]|パス)\.?$|^\d{1,3}\. ?--$/i;

export function claimPlainTranscript({ first }: Lines): Claim<Block> {
  return PLAIN_TRANSCRIPT.test(first.plain) ? mine({ length: 1, moves: first.plain }) : NOT_MINE;
}

export function claimMoves(lines: Lines): Claim<Block> {
  const { text: raw, plain } = lines.first;
  const { role } = pairIn(raw) ?? {};
  if (playersIn(raw) || (role && !['moves', 'black', 'white'].includes(role))) return NOT_MINE;

  const text = markColors(plain.replace(LABEL, ''));
  const { moves, tail } = splitTail(text);
  if (VARIATION.test(tail) && (!moves || looksLikeMoves(moves))) {
    return claimAnnotated(lines);
  }
  // A square and then words is a sentence, unless it is set out as a move or as a row of a list.
  const isSentence =
    /^[a-z]\d+\W?$/i.test(moves) && !resultIn(tail) && !/^\S+(?:\s\s|\t)/.test(raw);
  if (moves.search(SQUARES) >= 0 && isRemark(tail, moves)) {
    return isSentence ? NOT_MINE : mine({ length: 1, ...withTail(moves, asTyped(tail, raw)) });
  }
  const isProse = /^(?!pass|パス)\p{L}{3}/iu.test(text);
  if (isProse || !(looksLikeMoves(text) || PASS_OR_NUMBER.test(text))) return NOT_MINE;
  return mine({ length: 1, moves: text.replaceAll(';', ' '), hasWords: tail !== '' });
}

/** The end of a line as it was typed, of which `tail` is the plain spelling. */
function asTyped(tail: string, line: string): string {
  if (resultIn(tail) || line.length > LONGEST_REMARK) return tail;
  const ends = Array.from(line.matchAll(/(?<=\s)\S/g), ({ index }) => line.slice(index));
  return ends.find((end) => markColors(plainLine(end)) === tail) ?? tail;
}

/** Whether a line is mostly moves, even with a slip in it. A title may mention a square. */
function looksLikeMoves(text: string): boolean {
  const head = text.slice(0, 200);
  if (/^(?:\d+\. ?)?(?:[a-z]\d\W{0,2}){2}|^[c-f][3-6][a-z]|(?:[a-h][1-8]){3}/i.test(head))
    return true;
  const otherLetters = head.replace(/[a-z]\d|pass|p[as]|\P{L}/giu, '');
  return otherLetters.length < 2 * (head.match(/[a-z]\d(?!\d\d)/gi)?.length ?? 0);
}

/** Puts one spelling in place of `Move 3:`, `Black: f5`, `W d6` and `黒F5`. */
function markColors(text: string): string {
  return text
    .replace(/\b(?:move|turn|ply) ?(\d{1,3})[:.]?|(\d{1,3})手目:?/gi, '$1$2. ')
    .replace(COLOR_AFTER, '$2 $1')
    .replace(COLOR_LABEL, (_, word, sign) => (colorOf(word ?? sign) === BLACK ? ' ●' : ' ○'))
    .replace(/([●○])passes/gi, '$1pass')
    .replace(/ +/g, ' ')
    .trim();
}

/** Cuts a line before its first word that is no part of a transcript. */
export function splitTail(text: string): { moves: string; tail: string } {
  for (const { 0: word, index } of text.matchAll(/[({]?[^\s({]+|[({]/g)) {
    if (word.length > 5000 || !MOVE_WORD.test(word)) {
      return { moves: text.slice(0, index).trimEnd(), tail: text.slice(index) };
    }
  }
  // A result with spaces in it looks like numbers and a separator.
  const spaced = / \d{1,3} - \d{1,3}$/.exec(text.slice(-12))?.[0] ?? '';
  return { moves: text.slice(0, text.length - spaced.length), tail: spaced.trim() };
}

/** Whether what follows the moves is surely a name, a score or a remark, and no slip in a move. */
export function isRemark(tail: string, moves: string): boolean {
  if (resultIn(tail) || tail === '*') return true;
  const outside = tail.replace(/\([^()]*\)/g, '');
  const squares = outside.match(/(?<![\p{L}\d])(?:[a-z][1-9]\d?)+(?![\p{L}\d])/giu) ?? [];
  const endsInMove = squares.length > 0 && outside.trimEnd().endsWith(squares[0] ?? '');
  if (squares.join('').length > 3 || (endsInMove && moves.includes(' '))) return false;
  if (/^(?:[a-z]\d\S|\S*(?:[a-h][1-8]){2}|[a-z]{1,2}\d|\d[a-z](?![a-z]))/i.test(tail)) return false;
  if (/^\W?[A-Z][a-z]\W?$/.test(tail)) return true;
  return /^[#(]|^[+-]\d|\d{4}|\d[-:]\d|[^\P{L}a-z]|(?:[a-z]\P{L}{0,9}){3}/iu.test(tail);
}

/** A result among the words is the game's, and any others are a comment on the last move. */
export function withTail(
  moves: string,
  tail: string,
): Pick<Block, 'moves' | 'result' | 'hasWords'> {
  const whole = resultIn(tail);
  const discs = /(?<![\d/.-])(\d\d?)-(\d\d?)(?![\d/.-])/.exec(tail);
  const isFinalCount = discs && Number(discs[1]) + Number(discs[2]) === 64;
  const result = whole ?? (isFinalCount && discs.index === 0 ? discs[0] : undefined);
  const words = whole || tail === '*' ? '' : tail.replace(/^\(([^()]*)\)$|^(?:[#:=]|\/\/) ?/, '$1');
  return {
    moves: moves.replaceAll(';', ' ') + makeComment({ comment: words }),
    result,
    hasWords: true,
  };
}

/** PGN's moves without its tags. A comment or a variation may run over several lines. */
function claimAnnotated(lines: Lines): Claim<Block> {
  const parts: string[] = [];
  let [depth, inComment, size] = [0, false, 0];
  for (let line = lines.peek(0); line; line = lines.peek(parts.length)) {
    const fault = plainGameFault(parts.length, size + line.text.length);
    if (fault) return broken(fault, parts.length);
    for (const [sign] of line.text.matchAll(/[{}()]/g)) {
      if (inComment || sign === '{') inComment = sign !== '}';
      else depth = Math.max(0, depth + (sign === '(' ? 1 : -1));
    }
    const gap = parts.length > 0 ? line.number - (lines.peek(parts.length - 1)?.number ?? 0) : 0;
    parts.push('\n'.repeat(Math.min(gap, 2)) + line.text);
    size += line.text.length + 1;
    if (!inComment && depth === 0) {
      const moves = parts.join('').replace(LABEL, (label) => (label.includes('{') ? label : ''));
      return mine({ length: parts.length, moves: moves.replace(/(\{[^}]*\})|;/g, '$1 ') });
    }
  }
  const reason = inComment ? 'a comment has no closing "}"' : 'a variation has no closing ")"';
  return broken(new FormatError('syntax', reason), parts.length);
}

/** Logistello's lines: `+` before Black's moves and `-` before White's, then Black's margin. */
export function claimSignedMoves({ first: { plain } }: Lines): Claim<Block> {
  if (!/^\+[a-h][1-8](?:[ +:-]|$)/i.test(plain)) return NOT_MINE;
  const [all = '', moves = '', margin] =
    /^((?:[+-][a-z]\d ?){1,99})(?:: ?([+-]?\d\d?)(?: \d+)?)?/i.exec(plain) ?? [];
  if (all !== plain) {
    const reason = `${quote(plain.slice(all.length))} is not a move with its sign, nor a score`;
    return broken(new FormatError('syntax', reason, { move: moves.split(/[+-]/).length }), 1);
  }
  const colored = moves.replaceAll('+', ' ●').replaceAll('-', ' ○');
  return mine({ length: 1, moves: colored, result: margin });
}
