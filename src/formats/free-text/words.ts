// What a line of prose may say of the game or the board next to it.

import { COLOR, type Color, colorOf } from '../../rules/index.ts';
import { cleanText } from '../clean.ts';
import { type Field, type Fields, fieldOf } from '../codecs/fields.ts';
import { parseResult } from '../record/result.ts';

const SIDE = `(?<![a-z\\d])(${COLOR})(?![a-z])`;
const BARE_SIDE = new RegExp(`^\\(?${SIDE}(?: ?\\(.\\))?\\)?[.;]?$`, 'iu');
/** `Black to move` or `White's turn`; `Turn: X` or `Next player is O`; `黒番`. */
const SIDE_PHRASES = [
  `${SIDE}(?: ?\\(.\\))?(?:['’]s| is)? (?:to (?:move|play)|turn|move(?!s| \\d)|must pass|on move|(?:moves|plays)(?: next| first|\\W*$))`,
  `(?:to (?:move|play)|turn|next(?: move)?|side|player|手番|次) ?(?:[:=]|is|は)? ?${SIDE}`,
  `${SIDE} ?の? ?手?[番先]`,
].map((phrase) => new RegExp(phrase, 'iu'));

const TAGS: Readonly<Record<string, string>> = { round: 'Round', site: 'Site', place: 'Site' };
const NOTES = /^(?:notes?|comments?|memo)$/;
const PLAYERS = /^(.*)\(([bw])\)\s*(\d{1,3}) ?[:-] ?(\d{1,3})\s*\((?!\2)[bw]\)(.*)/i;
const RESULT_LABEL = /^(?:final )?(?:score|result):? ?/i;

/** A `Key: value` line. */
export interface Pair {
  readonly key: string;
  readonly value: string;
  /** Absent if the key is not a known one. */
  readonly role?: Field | 'notes' | 'tag';
}

export function sideIn(text: string): Color | undefined {
  for (const phrase of [BARE_SIDE, ...SIDE_PHRASES]) {
    const side = phrase.exec(text)?.[1];
    if (side) return colorOf(side);
  }
  return undefined;
}

export function pairIn(line: string): Pair | undefined {
  const [, name, value] = /^(\p{L}[\p{L} _]{0,30}?)\s*[:：](?!\/\/)\s*(.*)/su.exec(line) ?? [];
  if (!name) return undefined;
  const key = name.toLowerCase();
  if (Object.hasOwn(TAGS, key)) return { key: TAGS[key], value, role: 'tag' };
  return { key: name, value, role: NOTES.test(key) ? 'notes' : fieldOf(name) };
}

/** Both names with their discs: `Ada  (B)  25:39  (W)  Bo`. */
export function playersIn(line: string): Fields | undefined {
  const match = line.length < 200 && PLAYERS.exec(line);
  if (!match) return undefined;
  const [, left, leftSide, leftDiscs, rightDiscs, right] = match;
  const sides = [
    [cleanText(left), leftDiscs],
    [cleanText(right), rightDiscs],
  ];
  const [[black, blackDiscs], [white, whiteDiscs]] = /b/i.test(leftSide) ? sides : sides.reverse();
  return { black, white, blackDiscs, whiteDiscs };
}

/** The text of a result, if that is all that this is. A number alone could be anything. */
export function resultIn(words: string): string | undefined {
  const text = words.replace(/^\((.*)\)$/, '$1').replace(RESULT_LABEL, '');
  if (text.length > 40 || /^[+-]?[\d.]+$|^(?:[bw]|black|white)$|\d:\d/i.test(text))
    return undefined;
  return parseResult(text, 8)?.winner ? text : undefined;
}

/** An underline or a part of a frame. */
export function isRule(text: string): boolean {
  return /^(?:[-+=_|~\s\u2500-\u257F]*|[.\s]+|\*[*\s]+)$/.test(text);
}
