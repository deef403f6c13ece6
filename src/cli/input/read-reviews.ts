import { withPerformance } from '../../analysis/review/performance.ts';
import type { Review } from '../../analysis/review/types.ts';
import { jsonObjects } from '../../formats/codecs/json-objects.ts';
import { FormatError, toFormatError, withPlace } from '../../formats/errors.ts';
import { toText } from '../../formats/input/encoding.ts';
import { type NamedInput, openInputs } from '../../formats/input/inputs.ts';
import type { ParseOptions } from '../../formats/parse.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { hearSignals, reportError, warn } from '../output/output.ts';
import { gamesOfInputs } from './input.ts';
import { namedInputs } from './named-inputs.ts';

const HEAD_LENGTH = 4096;
const JSON_START = /^[\s[]*\{/;
/** How `review --json` answers for a game that it could not read: `{ id, error: { code, … } }`. */
const REFUSAL = /^\{\s*"id"\s*:.*"error"\s*:\s*\{\s*"code"/s;

/** The reviews that `review --json` wrote among the INPUT arguments, then the games among them. */
export async function* readGamesAndReviews(
  args: readonly string[],
  filter: Required<ParseOptions>['filter'],
): AsyncGenerator<GameRecord | Review> {
  const others: NamedInput[] = [];
  for (const input of await namedInputs(args)) {
    const text = await reviewsText(input);
    if (text === undefined) others.push(input);
    else for await (const review of readReviews(text, input.name)) if (filter(review)) yield review;
  }
  if (others.length === 0) return;
  // Games are read together, as WTHOR's files take their names from each other.
  yield* gamesOfInputs(others, filter);
}

async function reviewsText(input: NamedInput): Promise<string | undefined> {
  for await (const { file, data } of openInputs([input])) {
    if (data instanceof FormatError || file !== input.name) return undefined;
    if (!JSON_START.test(await toText(data.slice(0, HEAD_LENGTH)))) return undefined;
    const text = await toText(data);
    for (const object of jsonObjects(text)) {
      if (!REFUSAL.test(object.text))
        return /"losses"\s*:\s*\{/.test(object.text) ? text : undefined;
    }
  }
  return undefined;
}

async function* readReviews(text: string, file: string | undefined): AsyncGenerator<Review> {
  for (const { line, text: object, parse } of jsonObjects(text)) {
    try {
      if (REFUSAL.test(object)) warn(withPlace({ file, line }, 'skipped: this game has no review'));
      else yield await withPerformance(parse() as Review);
    } catch (error) {
      reportError(toFormatError(error, { file, line }));
    }
    await hearSignals();
  }
}
