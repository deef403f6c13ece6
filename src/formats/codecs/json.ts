import { quote } from '../../rules/index.ts';
import { attempt, type Entry, FormatError, toFormatError } from '../errors.ts';
import { isComment } from '../free-text/block.ts';
import { readPlainText } from '../free-text/read.ts';
import { MAX_GAME_SIZE } from '../limits.ts';
import type { GameRecord, Place } from '../record/record.ts';
import { type GameWarn, lineCounter, type TextSource, warnAt } from '../text.ts';
import { isEgaroucid, readEgaroucid } from './egaroucid.ts';
import { columnOf, fieldOf } from './fields.ts';
import { itemsOf, type JsonGame, listsOf, parseJson, type Span } from './json-objects.ts';
import { isQuest, readQuest } from './quest.ts';
import { type Cell, holdsPlay, idOf, isPlay, readRow, wrongField } from './row.ts';

/** The last line of `match --json` or of `rate --json`. */
const SUMMARY = /^\{(?!.*"(?:moves|transcript)").*(?:"wins":.*"elo":|"levelLow":)/;
/** Finds `"id": 7` in the text, for JSON that is broken or an id with more digits than a double. */
const WRITTEN_ID = /"id"\s*:\s*(?:"([^"\\]{0,999})"|(-?\d{1,99})\s*[,}])/i;
/** An object with games in a list is told by one of its first few items. */
const ITEMS_TRIED = 5;

export function* readJson(source: TextSource): Generator<Entry> {
  const { file, text, warn } = source;
  const lineAt = lineCounter(text);
  let game = 0;
  for (const [start, end] of unwrapped(text, [source.offset, text.length])) {
    const item = text.slice(start, end);
    if (isComment(item)) continue;
    const place = { file, line: lineAt(start), game: game + 1 };
    const isSummary = SUMMARY.test(item.slice(0, 1000));
    const entries = isSummary ? [] : readItem(item, place, source);
    if (entries.length === 0) {
      const what = isSummary ? "a match's summary" : quote(item);
      warn('text-passed-over', { file, line: place.line }, `${what} is no game`);
    } else game++;
    yield* entries;
  }
}

/** The items of a text. An object such as `{"title": …, "games": […]}` gives those of its lists. */
function* unwrapped(text: string, span: Span): Generator<Span> {
  for (const item of itemsOf(text, span)) {
    const body = text.slice(...item);
    const mayWrap = body[0] === '{' && /:\s*\[\s*[{["]/.test(body) && !isGameObject(body);
    const lists = mayWrap ? listsOf(text, item).filter((list) => holdsGames(text, list)) : [];
    if (lists.length === 0) yield item;
    for (const { span } of lists) yield* itemsOf(text, span);
  }
}

function holdsGames(text: string, { key, span }: { key: string; span: Span }): boolean {
  // A game that could not be parsed also gets here, and its list of moves is no list of games.
  if (fieldOf(key) === 'moves' || key === 'pv') return false;
  let tried = 0;
  for (const item of itemsOf(text, span)) {
    const body = text.slice(...item);
    if (body[0] === '{' ? isGameObject(body) : isGameText(body)) return true;
    if (++tried === ITEMS_TRIED) break;
  }
  return false;
}

function isGameObject(text: string): boolean {
  try {
    const game = toJsonGame(text, () => {});
    return isQuest(game) || isEgaroucid(game) || game.row.some(holdsPlay);
  } catch (error) {
    if (error instanceof FormatError) return false;
    throw error;
  }
}

function isGameText(item: string): boolean {
  const [first] = readText(item, {}, { warn: () => {} });
  return first !== undefined && !(first instanceof FormatError);
}

function readItem(item: string, place: Place, source: TextSource): Entry[] {
  if (item[0] !== '{') return readText(item, place, source);
  const [, name, digits] = WRITTEN_ID.exec(item.slice(0, MAX_GAME_SIZE)) ?? [];
  let game: JsonGame;
  try {
    game = toJsonGame(item, warnAt(source, place));
  } catch (error) {
    const id = Number.isSafeInteger(Number(digits)) ? Number(digits) : (digits ?? name);
    return [toFormatError(error, id === undefined ? place : { ...place, id })];
  }
  const named = idOf(game.row);
  if (digits && named.id === Number(digits) && !Number.isSafeInteger(named.id)) named.id = digits;
  return [attempt({ ...place, ...named }, () => readerOf(game)(game))];
}

function readerOf(game: JsonGame): (game: JsonGame) => GameRecord {
  if (isQuest(game)) return readQuest;
  if (isEgaroucid(game)) return readEgaroucid;
  if (game.row.some(isPlay)) return ({ row, warn }) => readRow(row, warn);
  throw wrongField('moves');
}

/** A string, a list of moves or a stray line holds a game as plain text does. */
function readText(item: string, place: Place, { warn }: Pick<TextSource, 'warn'>): Entry[] {
  const isString = /^["']/.test(item);
  const text = isString ? unquote(item) : item;
  const source: TextSource = { text, offset: 0, warn: (code, _, note) => warn(code, place, note) };
  const entries = [...readPlainText(source)];
  if (entries.length === 0 && /^["'[]/.test(item)) {
    entries.push(new FormatError('syntax', `${quote(text)} is no game or position`));
  }
  return entries.map((entry) =>
    entry instanceof FormatError
      ? new FormatError(entry.code, entry.reason, { ...entry.place, ...place }, entry.ply)
      : { ...entry, place },
  );
}

function unquote(item: string): string {
  try {
    return JSON.parse(item);
  } catch {
    // Python prints a string in single quotes.
    return item.replace(/^["']|["']$/g, '');
  }
}

/** Leaves out of the row what should not become a tag: `size`, `finished` and a report's figures. */
function toJsonGame(text: string, warn: GameWarn): JsonGame {
  const { value, keys } = parseJson(text);
  const isReport = 'seconds' in value && ('nodes' in value || 'opponentseconds' in value);
  const row = keys.flatMap((name): Cell[] => {
    const cell = { name, column: columnOf(name), value: value[name.toLowerCase()] };
    const isDerived =
      /^(?:size|finished)$/i.test(name) || (!cell.column && (isReport || 'losses' in value));
    return cell.value === null || isDerived ? [] : [cell];
  });
  return { text, value, row, warn };
}
