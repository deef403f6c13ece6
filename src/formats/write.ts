import { CSV_HEADING, makeCsvRow } from './csv-columns.ts';
import { GGF_RESULT, GGF_TAGS, makeGgf } from './ggf.ts';
import { makeObf } from './obf.ts';
import { makePgn, PGN_OWN_TAGS, PGN_RESULT } from './pgn.ts';
import type { GameRecord } from './record.ts';
import { LETTER_RESULT, makeResult, outcomeOf, parseResult, type ResultStyle } from './result.ts';
import { makeSgf, SGF_TAGS } from './sgf-writer.ts';
import { makeTranscriptLine } from './transcript.ts';

/** The formats that can be written. */
export const OUTPUT_FORMATS = ['transcript', 'ggf', 'pgn', 'sgf', 'obf', 'csv', 'json'] as const;
/** A format that `makeGames` writes. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** What a record may hold beyond its last position, in the words that tell a user of its loss. */
const PARTS = {
  moves: (record: GameRecord) => record.moves,
  names: (record: GameRecord) => record.black ?? record.white,
  dates: (record: GameRecord) => record.date,
  events: (record: GameRecord) => record.event,
  'XOT marks': (record: GameRecord) => record.xot,
  scores: (record: GameRecord) => record.expected,
  'closing passes': (record: GameRecord) => record.finalPass,
};
type Part = keyof typeof PARTS;

interface Writer {
  readonly heading?: string;
  /** One game, without its last line end. */
  make(record: GameRecord): string;
  readonly drops: readonly Part[];
  keepsTag?(name: string): boolean;
  /** How it writes a result: `true` is as it is. */
  readonly result?: ResultStyle | true;
}

export const WRITERS: Readonly<Record<OutputFormat, Writer>> = {
  transcript: {
    make: makeTranscriptLine,
    drops: ['names', 'dates', 'events', 'XOT marks', 'scores', 'closing passes'],
  },
  ggf: {
    make: makeGgf,
    drops: ['XOT marks', 'scores'],
    keepsTag: (name) => Object.hasOwn(GGF_TAGS, name),
    result: GGF_RESULT,
  },
  pgn: {
    make: makePgn,
    drops: ['scores'],
    keepsTag: (name) => !PGN_OWN_TAGS.test(name),
    result: PGN_RESULT,
  },
  sgf: {
    make: makeSgf,
    drops: ['XOT marks', 'scores'],
    keepsTag: (name) => Object.hasOwn(SGF_TAGS, name),
    result: LETTER_RESULT,
  },
  obf: { make: makeObf, drops: ['moves', 'names', 'dates', 'events', 'XOT marks'] },
  csv: {
    heading: CSV_HEADING,
    make: makeCsvRow,
    drops: ['scores', 'closing passes'],
    result: LETTER_RESULT,
  },
  json: {
    make: ({ place, omitted, ...game }) => JSON.stringify(game),
    drops: [],
    keepsTag: () => true,
    result: true,
  },
};

/** The text of a file that holds these games. `parseGames` reads it back. */
export function makeGames(records: Iterable<GameRecord>, format: OutputFormat): string {
  const { heading, make } = WRITERS[format];
  const lines = Array.from(records, (record) => `${make(record)}\n`);
  return (heading ? `${heading}\n` : '') + lines.join('');
}

/** What of a record would be lost in a format, in plain words such as `names`. */
export function lostInFormat(record: GameRecord, format: OutputFormat): string[] {
  const { drops, keepsTag, result } = WRITERS[format];
  const tags = Object.keys(record.tags ?? {}).filter((name) => !keepsTag?.(name));
  return [
    ...drops.filter((part) => PARTS[part](record)),
    ...(keepsResult(record, result) ? [] : ['recorded results']),
    ...tags.map((name) => `${name} tags`),
    ...(record.omitted ?? []),
  ];
}

/** A result that the board itself shows is never lost. */
function keepsResult(record: GameRecord, style: Writer['result']): boolean {
  const { result, size } = record;
  if (!result || style === true) return true;
  const kept = style
    ? parseResult(makeResult(record, style), size)
    : outcomeOf({ ...record, result: null });
  if (result.winner === null) return record.finished;
  return kept?.winner === result.winner && (result.score === null || kept.score === result.score);
}
