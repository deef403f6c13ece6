// Finds the items of a JSON text before any is parsed, so that a bad one takes no other with it.

import * as v from 'valibot';
import { cleanText } from '../clean.ts';
import { FormatError } from '../errors.ts';
import { checkGameSize } from '../limits.ts';
import { type GameWarn, lineCounter } from '../text.ts';
import type { Cell } from './row.ts';

/** One object of a JSON file, as it is offered to the reader of each shape. */
export interface JsonGame {
  readonly text: string;
  /** With its keys in lower case. */
  readonly value: Record<string, unknown>;
  readonly row: readonly Cell[];
  readonly warn: GameWarn;
}

export type Span = readonly [start: number, end: number];

export const optionalText = v.nullish(v.string());

/** The start of an object, a string, a list of single moves, or other text up to its line's end. */
const ITEM =
  /\{|"[^"\n]*(?:(?<=\\)"[^"\n]*){0,99}"?|'[^'\n]*'?|\[(?=\s*(?:\d|(["'])[a-z]\d\d?\1))[^[\]{]*\]?|null\b|[^\s,[\]][^\n{]*/gi;

/** The objects that stand alone, one to a line, or in an array. `parse` throws a `FormatError`. */
export function* jsonObjects(
  text: string,
): Generator<{ line: number; text: string; parse(): Record<string, unknown> }> {
  const lineAt = lineCounter(text);
  for (const [start, end] of itemsOf(text, [0, text.length])) {
    const own = text.slice(start, end);
    if (own[0] === '{') yield { line: lineAt(start), text: own, parse: () => parseExactly(own) };
  }
}

/** Each outermost item. Brackets and commas between them count for nothing. */
export function* itemsOf(text: string, [from, to]: Span): Generator<Span> {
  for (let at = from; ; ) {
    ITEM.lastIndex = at;
    const match = ITEM.exec(text);
    if (!match || match.index >= to) return;
    at = Math.min(to, match[0] === '{' ? endOfObject(text, match.index) : ITEM.lastIndex);
    yield [match.index, at];
  }
}

function endOfObject(text: string, start: number): number {
  const mark = /\\.|\n\{"|["{}\n]/g;
  mark.lastIndex = start;
  let [depth, inString] = [0, false];
  for (let match = mark.exec(text); match; match = mark.exec(text)) {
    const [token] = match;
    if (token === '\n{"') {
      // Unless a comma or a bracket leads up to it, an object in the first column is the next game.
      if (inString || !/[,[:]/.test(text[match.index - 1])) return match.index;
      depth++;
      inString = true;
    } else if (token === '\n') inString = false;
    else if (token === '"') inString = !inString;
    else if (!inString && token === '{') depth++;
    else if (!inString && token === '}' && --depth === 0) return mark.lastIndex;
  }
  return text.length;
}

/** The outermost lists within an object, each with its key. */
export function listsOf(text: string, [from, to]: Span): { key: string; span: Span }[] {
  const lists: { key: string; span: [number, number] }[] = [];
  let [depth, key, inString, stringStart] = [0, '', false, 0];
  for (const { 0: token, index } of text.slice(from, to).matchAll(/\\.|["[\]\n]/g)) {
    const at = from + index;
    if (token === '"' || token === '\n') {
      if (inString && depth === 0) key = text.slice(stringStart, at);
      [inString, stringStart] = [token === '"' && !inString, at + 1];
    } else if (inString) continue;
    else if (token === '[' && depth++ === 0) lists.push({ key, span: [at, to] });
    else if (token === ']' && depth > 0 && --depth === 0) lists[lists.length - 1].span[1] = at + 1;
  }
  return lists;
}

function parseExactly(text: string): Record<string, unknown> {
  checkGameSize(text.length);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = cleanText((error as Error).message);
    throw new FormatError('syntax', `this is not valid JSON: ${cause}`);
  }
}

/** An object with its keys in lower case, and its own keys as they are written. */
export function parseJson(text: string): { value: Record<string, unknown>; keys: string[] } {
  const exact = parseExactly(text);
  return { value: lowerKeys(exact, 4) as Record<string, unknown>, keys: Object.keys(exact) };
}

function lowerKeys(value: unknown, levels: number): unknown {
  if (levels === 0 || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => lowerKeys(item, levels - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.toLowerCase(),
      /^(?:tags|tree|id)$/.test(key) ? item : lowerKeys(item, levels - 1),
    ]),
  );
}
