import { quote } from '../../rules/index.ts';
import { cleanText, toTags } from '../clean.ts';
import { attempt, type Entry, FormatError, unplayedVariant } from '../errors.ts';
import { type Claim, mine, NOT_MINE } from '../input/claim.ts';
import { checkGameSize, MAX_GAME_SIZE } from '../limits.ts';
import { type CalendarDate, makeIsoDate, parseDate } from '../record/date.ts';
import { mainLineText, makeNumberedMoves, replayMoveText } from '../record/movetext.ts';
import type { GameRecord } from '../record/record.ts';
import { STANDARD_START, sizeOf } from '../record/replay.ts';
import { type OnBadVariation, warnOfVariation } from '../record/replay-draft.ts';
import { makeResult, parseResult, type ResultStyle } from '../record/result.ts';
import { uncheckedTreeOf } from '../record/tree-record.ts';
import {
  atLineOfMove,
  endOfLine,
  type FileStart,
  lineCounter,
  type TextFormat,
  type TextSource,
  warnAt,
} from '../text.ts';
import { looksLikeFen, makeFen, parseFen } from './fen.ts';

/** The tags that become a record's own fields. */
export const PGN_OWN_TAGS = /^(?:event|date|black|white|result|fen|setup|variant)$/i;
const OTHER_RULES = /anti|reversed?\b|mis[eè]re|suicide|los(?:e|ing)|octa/i;

export const PGN_RESULT: ResultStyle = {
  pattern: /^\d{1,3}-\d{1,3}$/,
  none: '*',
  score: (score, size) =>
    score % 2 === 0 && Math.abs(score) <= size ** 2
      ? `${(size ** 2 + score) / 2}-${(size ** 2 - score) / 2}`
      : undefined,
  winner: (winner) => (winner === 'black' ? '1-0' : '0-1'),
};

/** The start of a tag or a comment. Searching for these skips a run of moves in one step. */
const MARK = /[[{;%]/g;
const TAG_START = /\[\s{0,99}([\p{L}\p{N}_]{1,999})\s{0,99}"/uy;
/** A quote need not be escaped, so a value ends only at one before a bracket. */
const VALUE_END = /\\.|"[ \t]{0,99}\]|\n/g;
/** A comment that is never closed ends with its game. */
const COMMENT_END = /\}|(?=\n\[\w{1,99} ")/g;

/** One game's text, sorted into tags and moves but not yet checked. */
interface GameText {
  readonly offset: number;
  readonly line: number;
  readonly tags: Map<string, readonly [name: string, value: string]>;
  /** All but the tags, with the line breaks between them. */
  body: string;
  hasMoves: boolean;
  repeatsTag?: boolean;
  fault?: FormatError;
}

interface Piece {
  readonly kind: 'moves' | 'comment' | 'tag' | 'bad tag';
  readonly end: number;
  readonly name?: string;
  readonly value?: string;
}

export function claimPgn({ line, ahead }: FileStart): Claim<TextFormat> {
  if (!/^\[[^\S\n]*\w+[^\S\n]*"/.test(ahead)) return NOT_MINE;
  return mine({ format: 'pgn', offset: line.offset, read: readPgn });
}

export function* readPgn(source: TextSource): Generator<Entry> {
  let game = 0;
  for (const [text, end] of gamesOf(source)) {
    const place = { file: source.file, line: text.line, game: ++game };
    const entry = attempt(place, () => {
      checkGameSize(end - text.offset);
      return readGame(text, warnOfVariation(warnAt(source, place)));
    });
    yield atLineOfMove(entry, linesOfMoves(text));
  }
}

function* gamesOf({ file, text, offset, warn }: TextSource): Generator<[GameText, end: number]> {
  const lineAt = lineCounter(text);
  let game: GameText | undefined;
  for (let at = offset; at < text.length; ) {
    const { kind, end, name = '', value = '' } = pieceAt(text, at);
    const key = name.toLowerCase();
    if (game && kind.endsWith('tag') && startsGame(game, key)) {
      yield [game, at];
      game = undefined;
    }
    game ??= { offset: at, line: lineAt(at), tags: new Map(), body: '', hasMoves: false };
    const piece = text.slice(at, end);
    game.hasMoves ||= kind === 'moves' && /\S/.test(piece);
    if (end - game.offset <= MAX_GAME_SIZE) {
      if (kind === 'tag') {
        if (!addTag(game, name, value.replace(/\\(["\\])/g, '$1')) && !game.repeatsTag) {
          game.repeatsTag = true;
          warn('repeated-tag', { file, line: lineAt(at) }, `a second ${name} tag was passed over`);
        }
      } else if (kind !== 'bad tag') game.body += piece;
      else {
        const reason = `${quote(piece)} is not a tag such as [Black "name"]`;
        game.fault ??= new FormatError('syntax', reason, { line: lineAt(at) });
      }
    }
    at = end;
  }
  if (game) yield [game, text.length];
}

/** A game starts at the first tag after moves. One with no moves ends where its tags start over. */
function startsGame({ tags, hasMoves }: GameText, key: string): boolean {
  const [first] = tags.keys();
  return hasMoves || (tags.has(key) && (key === first || key === 'fen'));
}

/** Whether the tag could be kept. Edax writes the year of saving as `Date`, and then the game's. */
function addTag({ tags }: GameText, name: string, value: string): boolean {
  const key = name.toLowerCase();
  const first = known(tags.get(key)?.[1]);
  if (first && (!known(value) || known(value) === first)) return true;
  if (first && key !== 'date') return false;
  tags.set(key, [name, value]);
  return true;
}

function pieceAt(text: string, at: number): Piece {
  const search = (pattern: RegExp, from: number): RegExpExecArray | null => {
    pattern.lastIndex = from;
    return pattern.exec(text);
  };
  const mark = search(MARK, at)?.index ?? text.length;
  if (mark > at) return { kind: 'moves', end: mark };
  if (text[at] === '{') {
    return { kind: 'comment', end: search(COMMENT_END, at) ? COMMENT_END.lastIndex : text.length };
  }
  const name = search(TAG_START, at)?.[1];
  if (name) {
    let close = search(VALUE_END, TAG_START.lastIndex);
    while (close?.[0][0] === '\\') close = VALUE_END.exec(text);
    if (close?.[0][0] === '"') {
      const value = text.slice(TAG_START.lastIndex, close.index);
      return { kind: 'tag', end: VALUE_END.lastIndex, name, value };
    }
  }
  return { kind: text[at] === '[' ? 'bad tag' : 'comment', end: endOfLine(text, at) };
}

function* linesOfMoves({ body, line }: GameText): Generator<{ text: string; number: number }> {
  for (const [index, text] of mainLineText(body).split('\n').entries()) {
    if (text.trim()) yield { text, number: line + index };
  }
}

function readGame({ tags, body, fault }: GameText, onBadVariation: OnBadVariation): GameRecord {
  if (fault) throw fault;
  const field = (key: string): string | null => known(tags.get(key)?.[1]);
  const variant = field('variant') ?? '';
  if (OTHER_RULES.test(variant)) throw unplayedVariant(quote(variant));

  const fen = field('fen') ?? STANDARD_START;
  const start = looksLikeFen(fen) ? parseFen(fen) : fen;
  const others = [...tags.values()].filter(
    ([name, value]) => !PGN_OWN_TAGS.test(name) && known(value),
  );
  const details = {
    black: field('black'),
    white: field('white'),
    date: field('date'),
    event: field('event'),
    result: parseResult(field('result'), sizeOf(start)),
    ...(/xot/i.test(variant) && { xot: true as const }),
    ...toTags(others),
  };
  return replayMoveText(start, body, details, onBadVariation);
}

/** PGN writes `?` or `????.??.??` for what is not known, and Edax `0.0.0` or `255.0.0`. */
function known(value: string | undefined): string | null {
  const text = cleanText(value);
  return text && /^(?:\?|\?{4}\.\?\?\.\?\?|(?:0|255)\.0\.0)$/.test(text) ? null : text;
}

/** `2024.03.02`, or `2024.??.??` */
function makeDate(date: CalendarDate): string {
  const [year, month = '??', day = '??'] = makeIsoDate(date).split('-');
  return `${year}.${month}.${day}`;
}

/** A game as PGN. */
export function makePgn(record: GameRecord): string {
  const result = makeResult(record, PGN_RESULT);
  const others = toTags(Object.entries(record.tags ?? {})).tags ?? {};
  const date = parseDate(record.date ?? '');
  const tags = [
    ['Event', record.event ?? '?'],
    ['Date', date ? makeDate(date) : (record.date ?? '????.??.??')],
    ...(date?.time && !('Time' in others) ? [['Time', date.time]] : []),
    ['Black', record.black ?? '?'],
    ['White', record.white ?? '?'],
    ['Result', result],
    ...(record.xot ? [['Variant', 'xot']] : []),
    ...(record.start === STANDARD_START ? [] : [['FEN', makeFen(record.start, record.size)]]),
    ...Object.entries(others).filter(([name]) => !PGN_OWN_TAGS.test(name)),
  ].map(([name, value]) => `[${name} "${cleanText(value)?.replace(/["\\]/g, '\\$&') ?? '?'}"]`);

  const moves = makeNumberedMoves(uncheckedTreeOf(record));
  return `${tags.join('\n')}\n\n${moves && `${moves} `}${result}\n`;
}
