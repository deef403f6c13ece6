import { BLACK, makeScore, PASS, quote, WHITE } from '../../rules/index.ts';
import { bracket, cleanText, toTags } from '../clean.ts';
import { attempt, type Entry, FormatError, orThrow, unplayedVariant } from '../errors.ts';
import { type Claim, mine, NOT_MINE } from '../input/claim.ts';
import { checkGameSize } from '../limits.ts';
import { fromSerialDate, makeIsoDate, parseDate } from '../record/date.ts';
import { type GameRecord, letterOfTurn, turnsOf } from '../record/record.ts';
import { normalizeMove, Replay, STANDARD_START, usualStart } from '../record/replay.ts';
import { makeResult, parseResult, type ResultStyle } from '../record/result.ts';
import { type FileStart, lineCounter, type TextFormat, type TextSource } from '../text.ts';

/** The key of each tag that GGF holds. */
export const GGF_TAGS = { BlackElo: 'RB', WhiteElo: 'RW', TimeControl: 'TI' };

export const GGF_RESULT: ResultStyle = {
  pattern: /^[+-]\d/,
  none: '?',
  score: (score) => makeScore(score, 3),
  winner: (winner, onTime) => `${winner === 'black' ? '+' : '-'}64.000:${onTime ? 't' : 'r'}`,
};

type Property = readonly [key: string, value: string];

/** Which of the two formats that open with `(;` starts in this line, if either does. */
export function bracketFormat({ head, ahead }: FileStart): 'ggf' | 'sgf' | undefined {
  const opening = head.includes('(') && /^[^\n[]{0,100}?\(\s*;[\s;]*[a-z]+\s*\[/i.exec(ahead);
  if (!opening) return undefined;
  // Only SGF numbers its games and opens a node for each move; only GGF has a board string.
  const mark = /GM\s*\[\s*(\d)?|BO\[|(SZ\[|FF\[|;\s*[BW]\[)/i.exec(
    ahead.slice(opening[0].indexOf('(')),
  );
  return mark?.[1] || mark?.[2] ? 'sgf' : 'ggf';
}

export function claimGgf(start: FileStart): Claim<TextFormat> {
  if (bracketFormat(start) !== 'ggf') return NOT_MINE;
  return mine({ format: 'ggf', offset: start.line.offset, read: readGgf });
}

function* readGgf({ file, text, offset }: TextSource): Generator<Entry> {
  const lineAt = lineCounter(text);
  // A game runs to the start of the next, so one that is cut off takes no other with it.
  const opening = /\(;\s*[a-z]+\[/gi;
  opening.lastIndex = offset;
  let start = opening.exec(text)?.index;
  for (let game = 1; start !== undefined; game++) {
    const next = opening.exec(text)?.index;
    const body = text.slice(start, next);
    yield attempt({ file, line: lineAt(start), game }, () => readGame(body));
    start = next;
  }
}

/** Reads one GGF game at once. Throws a `FormatError`. */
export function parseGgf(text: string): GameRecord {
  return orThrow(() => readGame(text.trim()));
}

function readGame(text: string): GameRecord {
  checkGameSize(text.length);
  // To someone who joins a match, GGS sends each line after the first with a bar before it.
  const properties = readProperties(text.replace(/\n[ \t]*\|/g, '\n'));
  const fields = new Map(properties.filter(([key]) => key !== 'B' && key !== 'W'));
  const replay = new Replay(readStart(fields));
  let annotated = false;
  for (const [key, value] of properties) {
    if (key !== 'B' && key !== 'W') continue;
    const slash = value.indexOf('/');
    annotated ||= slash >= 0;
    const move = normalizeMove(slash < 0 ? value : value.slice(0, slash));
    replay.play(move, key === 'B' ? BLACK : WHITE);
  }
  const date = cleanText(fields.get('DT'));
  const komi = Number(fields.get('KM')) || 0;
  const omitted = [...(annotated ? ['move times and evaluations'] : []), ...(komi ? ['komi'] : [])];
  return replay.record({
    black: cleanText(fields.get('PB')),
    white: cleanText(fields.get('PW')),
    date: date && fromSerialDate(date),
    event: cleanText(fields.get('PC')),
    result: parseResult(fields.get('RE'), replay.size, komi),
    ...toTags(Object.entries(GGF_TAGS).map(([tag, key]) => [tag, fields.get(key)])),
    ...(omitted.length > 0 && { omitted }),
  });
}

function readProperties(text: string): Property[] {
  if (!text.startsWith('(;')) throw new FormatError('syntax', 'a GGF game starts with "(;"');
  const property = /\s*([a-z]+)\s*\[([^\]\\]*(?:\\.[^\]\\]*)*)\]/isy;
  const properties: Property[] = [];
  let end = 2;
  property.lastIndex = end;
  for (let match = property.exec(text); match; match = property.exec(text)) {
    const [, key, value] = match;
    const plain = value.includes('\\') ? value.replace(/\\([[\]\\])/g, '$1') : value;
    properties.push([key.toUpperCase(), plain]);
    end = property.lastIndex;
  }
  const rest = text.slice(end).trim();
  const closing = /^;\s*\)/.exec(rest);
  if (!closing && !rest.includes(';)')) {
    throw new FormatError('syntax', 'the game is cut off: it does not end with ";)"');
  }
  // What follows a game may be a count or a heading, but not the remains of another game.
  const stray = closing ? /[a-z]{1,2}\[.{0,20}/i.exec(rest)?.[0] : rest;
  if (stray) throw new FormatError('syntax', `${quote(stray)} is not part of a GGF game`);
  return properties;
}

function readStart(fields: Map<string, string>): string {
  const name = fields.get('GM')?.trim() ?? 'Othello';
  if (!/^(?:othello|reversi)$/i.test(name)) {
    throw new FormatError('variant', `this is a game of ${quote(name)}, not Reversi`);
  }
  const type = fields.get('TY') ?? '';
  const [typeSize = '8'] = /\d+/.exec(type) ?? [];
  const [, size = typeSize, cells] = /^\s*(\d+)\s(.*)/s.exec(fields.get('BO') ?? '') ?? [];
  if (typeSize === '88' || size === '88') throw unplayedVariant('octagonal Reversi');
  if (/a/i.test(type)) {
    throw unplayedVariant('anti-Reversi (fewest discs wins)');
  }
  const start = cells ?? fields.get('BO');
  if (start === undefined) return usualStart(size);
  const position = start.replace(/\s+/g, '').replaceAll('*', 'X');
  // The usual start is recognised here so that an archive does not parse it for every game.
  return position === STANDARD_START.replace(' ', '') ? STANDARD_START : start;
}

/** NBoard's `2014-02-21 20:52:27 GMT`, unless it is GGS's `2003.12.15_12:33:18.MST` already. */
function makeDate(text: string | null): string | null {
  const date = parseDate(text ?? '');
  if (!date || /^[\d.]{10}_/.test(text ?? '')) return text;
  return [makeIsoDate(date), date.time, date.zone].filter(Boolean).join(' ');
}

/** A game as one line of GGF, in NBoard's spelling: passes are `PA`. */
export function makeGgf(record: GameRecord): string {
  const moves = turnsOf(record).map(
    (move, turn) => `${letterOfTurn(record, turn)}[${move === PASS ? 'PA' : move.toUpperCase()}]`,
  );
  return [
    '(;GM[Othello]',
    bracket('PC', record.event),
    bracket('DT', makeDate(record.date)),
    bracket('PB', record.black),
    bracket('PW', record.white),
    ...Object.entries(GGF_TAGS).map(([tag, key]) => bracket(key, record.tags?.[tag])),
    `TY[${record.size}]`,
    bracket('RE', makeResult(record, GGF_RESULT)),
    `BO[${record.size} ${record.start.replaceAll('X', '*')}]`,
    ...moves,
    ';)',
  ].join('');
}
