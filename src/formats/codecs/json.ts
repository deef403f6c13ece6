import { attempt, type Entry, FormatError } from '../errors.ts';
import { claimsOf, closest, type Reader } from '../input/claim.ts';
import { warnOfVariation } from '../record/draft.ts';
import type { GameRecord } from '../record/record.ts';
import type { TextSource } from '../text.ts';
import { claimEgaroucid } from './egaroucid.ts';
import { type JsonGame, jsonObjects, parseJson } from './json-objects.ts';
import { claimRecord } from './json-record.ts';
import { claimQuest } from './quest.ts';

const READERS: readonly Reader<JsonGame, () => GameRecord>[] = [
  claimQuest,
  claimEgaroucid,
  claimRecord,
];

/** The last line of `match --json`. */
const MATCH_SUMMARY = /^\{(?!.*"(?:moves|transcript)").*"wins":.*"elo":/;

export function* readJson(source: TextSource): Generator<Entry> {
  let game = 0;
  for (const { line, text } of jsonObjects(source.text, source.offset)) {
    if (MATCH_SUMMARY.test(text.slice(0, 1000))) {
      source.warn('text-passed-over', { file: source.file, line }, "a match's summary is no game");
      continue;
    }
    const place = { file: source.file, line, game: ++game };
    yield attempt(place, () => {
      const onBadVariation = warnOfVariation(source, place);
      const claim = closest(claimsOf(READERS, { text, value: parseJson(text), onBadVariation }));
      if (claim.verdict === 'mine') return claim.value();
      if (claim.verdict === 'broken') throw claim.error;
      throw new FormatError('syntax', 'this JSON is not a game: its field "moves" is missing');
    });
  }
}
