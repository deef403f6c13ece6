// A game as programs print a list: `["f5", "d6"]`, `['f5', 'd6']`, `[37, 43]` or `37 43 18`.
// As a number, a1 is 0 and b1 is 1, and the number after the last square is a pass.

import { makeSquare, PASS } from '../../rules/index.ts';
import { type Claim, mine, NOT_MINE } from '../input/claim.ts';
import type { Block, Lines } from './block.ts';
import { isGame } from './wrapping.ts';

const BRACKETS = /^[[(]|[\])][,;]?$/g;
const ITEM = /^(?:(["'])(?:[a-z]\d\d?|pass|p[as]|--)\1|[a-z]\d\d?|pass)$/i;
/** A name before a list: `moves = `, `History(): `. */
const NAME = /^[\p{L}_][^[\]=:]{0,40}[=:] ?/u;
const NUMBERS = /^[\d ,]+$/;
/** A list may have an item a line, as JSON with indents has it. */
const MOST_LINES = { bracketed: 1400, bare: 40 };

/** The transcript of such a list, if the text is one. */
export function parseMoveList(text: string, size = 8): string | undefined {
  if (!/^[[("'\d]/.test(text)) return undefined;
  const items = text.replace(BRACKETS, '').match(/[^\s,]+/g) ?? [];
  if (items.every((item) => ITEM.test(item))) return items.join(' ').replace(/["']/g, '');
  if (!items.every((item) => /^\d{1,3}$/.test(item) && Number(item) <= size ** 2)) return undefined;
  return items.map((item) => (+item === size ** 2 ? PASS : makeSquare(+item, size))).join(' ');
}

export function claimMoveList(lines: Lines): Claim<Block> {
  let text = lines.first.plain.replace(NAME, '');
  let length = 1;
  const isBracketed = /^(?:\[|\((?=["'\d]))/.test(text);
  if (!isBracketed && !/^(?:\d\d[ ,]|["'][a-z]\d)/i.test(text)) return NOT_MINE;
  if (NUMBERS.test(text) && !opens(parseMoveList(text), 2)) return NOT_MINE;
  const most = MOST_LINES[isBracketed ? 'bracketed' : 'bare'];
  for (let next = lines.peek(1); next && length < most; next = lines.peek(++length)) {
    const goesOn = isBracketed
      ? !/[\])]/.test(text) && /^[\d"'\])]/.test(next.text)
      : NUMBERS.test(text) && NUMBERS.test(next.plain) && !opens(parseMoveList(next.plain), 3);
    if (!goesOn || text.length > 10 * most) break;
    text += ` ${next.plain}`;
  }
  const moves = isBracketed && !/[\])]/.test(text) ? undefined : parseMoveList(text);
  // Numbers could be anything, so they are moves only if they begin as a game does.
  const isMoves = moves && (/[a-z]/i.test(text) || opens(moves, 1));
  if (!isMoves) return NOT_MINE;
  return mine({ length, moves, standsAlone: isGame(moves) });
}

function opens(moves: string | undefined, count: number): boolean {
  const first = moves?.split(' ', count) ?? [];
  return first.length === count && isGame(first.join(' '));
}
