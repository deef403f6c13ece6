import * as v from 'valibot';
import { checkArgument } from '../arguments.ts';
import { RECORD, RECORDS } from './arguments.ts';
import { CSV_HEADING, makeCsvRow } from './codecs/csv-writer.ts';
import { GGF_RESULT, GGF_TAGS, makeGgf } from './codecs/ggf.ts';
import { makeObf } from './codecs/obf.ts';
import { makePgn, PGN_OWN_TAGS, PGN_RESULT } from './codecs/pgn.ts';
import { makeSgf, SGF_TAGS } from './codecs/sgf-writer.ts';
import { makeTranscriptLine } from './codecs/transcript.ts';
import { MAX_GAME_SIZE, tooLarge } from './limits.ts';
import type { GameRecord } from './record/record.ts';
import {
  LETTER_RESULT,
  makeResult,
  outcomeOf,
  parseResult,
  type ResultStyle,
} from './record/result.ts';
import type { GameTree } from './record/tree.ts';
import { treeIfCurrent } from './record/tree-record.ts';

/** The formats that can be written. */
export const OUTPUT_FORMATS = ['transcript', 'ggf', 'pgn', 'sgf', 'obf', 'csv', 'json'] as const;
/** A format that `makeGames` writes. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const FORMAT = v.picklist(OUTPUT_FORMATS);

/** What a record may hold beyond its last position. */
const PARTS = {
  moves: (record: GameRecord) => record.moves,
  names: (record: GameRecord) => record.black ?? record.white,
  dates: (record: GameRecord) => record.date,
  events: (record: GameRecord) => record.event,
  xot: (record: GameRecord) => record.xot,
  scores: (record: GameRecord) => record.expected,
  'closing-passes': (record: GameRecord) => record.finalPass,
  comments: (record: GameRecord) =>
    someNode(treeIfCurrent(record), (node) => Boolean(node.comment)),
  variations: (record: GameRecord) =>
    someNode(treeIfCurrent(record), (node) => node.children.length > 1),
};
type Part = keyof typeof PARTS;

/** The code of each thing that a record's `omitted` may name. */
const OMITTED = {
  'move-times': 'move times and evaluations',
  komi: 'komi',
  'move-marks': 'move marks',
  'illegal-variations': 'illegal variations',
} as const;
type OmittedCode = keyof typeof OMITTED;
type LossCode = Part | OmittedCode | 'results';

/** Something of a game that a format cannot hold, or that its record never took from its file. */
export type FormatLoss =
  { readonly code: LossCode } | { readonly code: 'tag'; readonly name: string };

const TREE = ['comments', 'variations'] as const;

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
    make: withinLimit(makeTranscriptLine),
    drops: ['names', 'dates', 'events', 'xot', 'scores', 'closing-passes', ...TREE],
  },
  ggf: {
    make: withinLimit(makeGgf),
    drops: ['xot', 'scores', ...TREE],
    keepsTag: (name) => Object.hasOwn(GGF_TAGS, name),
    result: GGF_RESULT,
  },
  pgn: {
    make: withinLimit(makePgn),
    drops: ['scores'],
    keepsTag: (name) => !PGN_OWN_TAGS.test(name),
    result: PGN_RESULT,
  },
  sgf: {
    make: withinLimit(makeSgf),
    drops: ['xot', 'scores'],
    keepsTag: (name) => Object.hasOwn(SGF_TAGS, name),
    result: LETTER_RESULT,
  },
  obf: { make: withinLimit(makeObf), drops: ['moves', 'names', 'dates', 'events', 'xot', ...TREE] },
  csv: {
    heading: CSV_HEADING,
    make: withinLimit(makeCsvRow),
    drops: ['scores', 'closing-passes', ...TREE],
    result: LETTER_RESULT,
  },
  json: {
    make: withinLimit(makeJson),
    drops: [],
    keepsTag: () => true,
    result: true,
  },
};

/** The text of a file that holds these games. `parseGames` reads it back. */
export function makeGames(records: Iterable<GameRecord>, format: OutputFormat): string {
  checkArgument('records', records, RECORDS);
  checkArgument('format', format, FORMAT);
  const { heading, make } = WRITERS[format];
  const lines = Array.from(records, (record, index) => {
    checkArgument(`records[${index}]`, record, RECORD);
    return `${make(record)}\n`;
  });
  return (heading ? `${heading}\n` : '') + lines.join('');
}

/** What of a record would be lost in a format. */
export function lossesInFormat(record: GameRecord, format: OutputFormat): FormatLoss[] {
  checkArgument('record', record, RECORD);
  checkArgument('format', format, FORMAT);
  const { drops, keepsTag, result } = WRITERS[format];
  const tags = Object.keys(record.tags ?? {}).filter((name) => !keepsTag?.(name));
  const omitted = (Object.keys(OMITTED) as OmittedCode[]).filter((code) =>
    record.omitted?.includes(OMITTED[code]),
  );
  return [
    ...drops.filter((part) => PARTS[part](record)).map((code) => ({ code })),
    ...(keepsResult(record, result) ? [] : [{ code: 'results' } as const]),
    ...tags.map((name) => ({ code: 'tag', name }) as const),
    ...omitted.map((code) => ({ code })),
  ];
}

function makeJson(record: GameRecord): string {
  const { place, omitted, ...game } = record;
  return JSON.stringify({ ...game, tree: treeIfCurrent(record) });
}

/** Refuses to write a game that could not be read back. */
function withinLimit(make: Writer['make']): Writer['make'] {
  return (record) => {
    const text = make(record);
    // What is read as a game's text takes in the line ends after it.
    if (text.length + 4 <= MAX_GAME_SIZE) return text;
    throw tooLarge("in this format, the game's text", MAX_GAME_SIZE, record.place);
  };
}

function someNode(tree: GameTree | undefined, holds: (node: GameTree) => boolean): boolean {
  return tree !== undefined && (holds(tree) || tree.children.some((node) => someNode(node, holds)));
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
