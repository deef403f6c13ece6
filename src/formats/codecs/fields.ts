// A game's details under the names that people give them: a table's headings, JSON's keys, or
// `Key: value` lines.

import type { GameRecord, RecordedResult } from '../record/record.ts';
import { fromScore, parseResult } from '../record/result.ts';

/** The names that each field goes by, without letter case, spaces or punctuation. */
const NAMES = {
  moves: /^(?:(?:game)?(?:moves|transcript)|move(?:list|sequence)|kifu|棋譜)$/,
  black: /^(?:black(?:player)?(?:name)?|playerblack|黒番?)$/,
  white: /^(?:white(?:player)?(?:name)?|playerwhite|白番?)$/,
  date: /^(?:date|year|日付)$/,
  event: /^(?:(?:event|tournament)(?:name)?|大会名?)$/,
  result: /^(?:result|結果)$/,
  winner: /^winner$/,
  start: /^start$/,
  xot: /^xot$/,
  blackDiscs: /^black(?:dis[ck]s|score|stones)$/,
  whiteDiscs: /^white(?:dis[ck]s|score|stones)$/,
};
/** A row of a table may also have these. */
const ROW_NAMES = {
  board: /^(?:(?:start(?:ing)?|initial|first)?(?:board|position|pos|fen)|setup)$/,
  side: /^(?:turn|side|player|colou?r|(?:side|player)?to(?:move|play)|(?:current|next)player|手番)$/,
  players: /^players$/,
  finalPass: /^finalpass$/,
  tree: /^tree$/,
  tags: /^tags$/,
  expected: /^expected$/,
};
const FIELDS = Object.keys(NAMES) as Field[];
const ROW_FIELDS = Object.keys(ROW_NAMES) as (keyof typeof ROW_NAMES)[];

/** The fields that `withFields` reads. */
export const DETAIL_FIELDS = FIELDS.filter((field) => field !== 'moves' && field !== 'start');

export type Field = keyof typeof NAMES;
export type Column = Field | keyof typeof ROW_NAMES | 'id';
export type Fields = Partial<Record<Field, string | null>>;

function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');
}

export function fieldOf(name: string): Field | undefined {
  const folded = fold(name);
  return FIELDS.find((field) => NAMES[field].test(folded));
}

export function columnOf(name: string): Column | undefined {
  if (/^\W*id\W*$/i.test(name)) return 'id';
  const folded = fold(name);
  return fieldOf(folded) ?? ROW_FIELDS.find((field) => ROW_NAMES[field].test(folded));
}

/** A record with the details that these fields give. */
export function withFields(record: GameRecord, fields: Fields): GameRecord {
  return {
    ...record,
    black: fields.black ?? record.black,
    white: fields.white ?? record.white,
    // Othello Sensei has 0 for a year that is not known.
    date: (fields.date === '0' ? null : fields.date) ?? record.date,
    event: fields.event ?? record.event,
    result:
      parseResult(fields.result, record.size) ??
      readWinner(fields, record.size) ??
      readDiscs(fields, record) ??
      record.result,
    ...(/^(?:yes|true|1)$/i.test(fields.xot ?? '') && { xot: true }),
  };
}

function toNumber(text: string): number {
  return Number(text.normalize('NFKC').replace('−', '-').replace(',', '.'));
}

/** eOthello's 1, -1 or 0; or a colour; or one of the names. */
function readWinner({ winner: text, black, white }: Fields, size: number): RecordedResult | null {
  if (!text) return null;
  const number = toNumber(text);
  if (number === 0) return { text, ...fromScore(0) };
  if (number === 1 || text === black) return { text, winner: 'black', score: null };
  if (number === -1 || text === white) return { text, winner: 'white', score: null };
  return Number.isNaN(number) ? parseResult(text, size) : { text, winner: null, score: null };
}

/** Both sides' discs or, as WTHOR has it, one side's with the empty squares counted in. */
function readDiscs({ blackDiscs, whiteDiscs }: Fields, record: GameRecord): RecordedResult | null {
  if (!blackDiscs && !whiteDiscs) return null;
  const squares = record.size ** 2;
  const black = blackDiscs ? toNumber(blackDiscs) : squares - toNumber(whiteDiscs ?? '');
  const white = whiteDiscs ? toNumber(whiteDiscs) : squares - black;
  const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0;
  if (!isCount(black) || !isCount(white)) return null;
  // The count of a game that is still going on is no result.
  const isSoFar = !record.finished && black === record.discs.black && white === record.discs.white;
  return isSoFar ? null : parseResult(`${black}-${white}`, record.size);
}
