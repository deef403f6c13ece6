import * as v from 'valibot';
import { FormatError } from '../errors.ts';
import { checkGameSize } from '../limits.ts';
import type { OnBadVariation } from '../record/draft.ts';
import { cleanText, lineCounter } from '../text.ts';

/** One object of a JSON file, as it is offered to the reader of each shape. */
export interface JsonGame {
  readonly text: string;
  /** With its keys in lower case. */
  readonly value: Record<string, unknown>;
  readonly onBadVariation: OnBadVariation;
}

export const optionalText = v.nullish(v.string());

/** The objects that stand alone, one to a line, or in an array. `parse` throws a `FormatError`. */
export function* jsonObjects(
  text: string,
  offset = 0,
): Generator<{ line: number; text: string; parse(): Record<string, unknown> }> {
  const lineAt = lineCounter(text);
  for (const [start, end] of objectsOf(text, offset)) {
    const own = text.slice(start, end);
    yield { line: lineAt(start), text: own, parse: () => parseExactly(own) };
  }
}

/** Finds each outermost object before any is parsed, so that a bad one takes no other with it. */
function* objectsOf(text: string, offset: number): Generator<[start: number, end: number]> {
  const mark = /\\.|\n\{"|["{}\n]/g;
  mark.lastIndex = offset;
  let [start, depth, inString] = [0, 0, false];
  for (let match = mark.exec(text); match; match = mark.exec(text)) {
    const [token] = match;
    if (token === '\n{"') {
      // Unless a comma or a bracket leads up to it, an object in the first column is the next game.
      if (depth > 0 && (inString || !/[,[:]/.test(text[match.index - 1]))) {
        yield [start, match.index];
        depth = 0;
      }
      if (depth++ === 0) start = match.index + 1;
      inString = true;
    } else if (token === '\n') inString = false;
    else if (token === '"') inString = !inString;
    else if (!inString && token === '{' && depth++ === 0) start = match.index;
    else if (!inString && token === '}' && depth > 0 && --depth === 0)
      yield [start, mark.lastIndex];
  }
  if (depth > 0) yield [start, text.length];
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

/** An object with its keys in lower case. */
export function parseJson(text: string): Record<string, unknown> {
  return lowerKeys(parseExactly(text), 4) as Record<string, unknown>;
}

function lowerKeys(value: unknown, levels: number): unknown {
  if (levels === 0 || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => lowerKeys(item, levels - 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.toLowerCase(),
      key === 'tags' || key === 'tree' ? item : lowerKeys(item, levels - 1),
    ]),
  );
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const fault = issue.received === 'undefined' ? 'is missing' : `should be ${issue.expected}`;
  const field = cleanText(v.getDotPath(issue));
  throw new FormatError('syntax', `this JSON is not a game: its field "${field}" ${fault}`);
}
