import * as v from 'valibot';
import { checkTree, type OnBadVariation, replayDraft, warnOfVariation } from './draft.ts';
import { attempt, type Entry, FormatError } from './errors.ts';
import { checkGameSize } from './limits.ts';
import { QuestGame, readQuest } from './quest.ts';
import { detailsOf, type GameRecord } from './record.ts';
import { normalizeMove, Replay, STANDARD_START } from './replay.ts';
import { parseResult } from './result.ts';
import { cleanText, lineCounter, type TextSource, toTags } from './text.ts';

const text = v.nullish(v.string());

const Result = v.object({
  text: v.string(),
  winner: v.nullable(v.pipe(v.string(), v.toLowerCase(), v.picklist(['black', 'white', 'draw']))),
  score: v.nullable(v.pipe(v.number(), v.finite())),
});

/** What `convert --to json` writes, with its keys in lower case. The rest follows from the moves. */
const OwnGame = v.object({
  start: text,
  moves: v.union([v.string(), v.array(v.string())]),
  finalpass: v.optional(v.boolean()),
  black: text,
  white: text,
  date: text,
  event: text,
  // Not a union, whose error would not name the field at fault.
  result: v.nullish(v.lazy((value) => (typeof value === 'string' ? v.string() : Result))),
  xot: v.optional(v.boolean()),
  tree: v.optional(v.unknown()),
  tags: v.optional(v.record(v.string(), v.string())),
  expected: v.optional(
    v.object({
      score: v.number(),
      moves: v.array(
        v.object({
          move: v.pipe(v.string(), v.regex(/^(?:[a-z]\d\d?|pass)$/i)),
          score: v.number(),
        }),
      ),
    }),
  ),
});

/** Reads games that stand alone, one to a line, or in an array. */
export function* readJson(source: TextSource): Generator<Entry> {
  const { file, text, offset } = source;
  const lineAt = lineCounter(text);
  let game = 0;
  for (const [start, end] of objectsOf(text, offset)) {
    const place = { file, line: lineAt(start), game: ++game };
    yield attempt(place, () => {
      checkGameSize(end - start);
      const value = parseJson(text.slice(start, end));
      const isQuest = typeof value.position === 'object';
      if (isQuest) return readQuest(check(QuestGame, value));
      return readOwn(check(OwnGame, value), warnOfVariation(source, place));
    });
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

function parseJson(text: string): Record<string, unknown> {
  try {
    return lowerKeys(JSON.parse(text), 4) as Record<string, unknown>;
  } catch (error) {
    throw new FormatError(
      'syntax',
      `this is not valid JSON: ${cleanText((error as Error).message)}`,
    );
  }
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

function check<Schema extends v.GenericSchema>(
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

function readOwn(game: v.InferOutput<typeof OwnGame>, onBadVariation: OnBadVariation): GameRecord {
  const { moves, result, expected } = game;
  const replay = new Replay(game.start ?? STANDARD_START);
  if (typeof moves === 'string') replay.playTranscript(moves);
  else for (const move of moves) replay.play(normalizeMove(move));
  if (game.finalpass) replay.play('pass');
  const record = replay.record({
    black: cleanText(game.black),
    white: cleanText(game.white),
    date: cleanText(game.date),
    event: cleanText(game.event),
    result:
      result && typeof result === 'object'
        ? { ...result, text: cleanText(result.text) ?? '' }
        : parseResult(result, replay.size),
    ...(game.xot && { xot: true }),
    ...toTags(Object.entries(game.tags ?? {})),
    ...(expected && { expected }),
  });
  if (game.tree === undefined) return record;
  const whole = replayDraft(record.start, checkTree(game.tree), detailsOf(record), onBadVariation);
  if (whole.moves === record.moves) return whole;
  throw new FormatError('syntax', 'the main line of "tree" is not the game in "moves"');
}
