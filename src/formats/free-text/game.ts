import { FliplineError } from '../../error.ts';
import { BLACK, type Color, quote, WHITE } from '../../rules/index.ts';
import { cleanText, toTags } from '../clean.ts';
import { type Fields, withFields } from '../codecs/fields.ts';
import { attempt, type Entry, toFormatError } from '../errors.ts';
import { mainLineText, makeComment, replayMoveText } from '../record/movetext.ts';
import { type GameRecord, type Place, toGame } from '../record/record.ts';
import { STANDARD_START, sizeOf } from '../record/replay.ts';
import { warnOfVariation } from '../record/replay-draft.ts';
import { parseResult } from '../record/result.ts';
import { atLineOfMove, type TextSource, warnAt } from '../text.ts';
import type { Block, PlainLine } from './block.ts';
import { findLink, isLinkById, linkWithoutMoves } from './link.ts';
import { isRule, pairIn, playersIn, resultIn, sideIn } from './words.ts';

const HEADING = /^(?:game|round|position|problem)\s*#?\d+\b|^(?:moves|transcript):?$/i;
const SQUARE = /(?<![a-z\d])[a-z][1-9]\d?(?![\d])/i;

/** A block and the lines that it took. */
export interface Part {
  readonly block: Block;
  readonly lines: readonly PlainLine[];
}

/** One game of a plain text, with the lines of words that belong to it. */
export interface PlainGame {
  readonly parts: Part[];
  readonly above: readonly PlainLine[];
  readonly below: PlainLine[];
}

/** Whether a game starts with a board over several lines, under which programs print a report. */
export function isDrawn({ parts: [{ block }] }: PlainGame): boolean {
  return block.start !== undefined && block.length > 1;
}

/** The first position. Of the sides that the words name, those nearest to the board count. */
function startOf({ parts, above, below }: PlainGame, defaultSide?: Color): string {
  const { start } = parts[0].block;
  if (!start) return STANDARD_START;
  const sidesIn = (lines: readonly PlainLine[]): Color[] =>
    lines.flatMap((line) => (pairIn(line.text)?.role ? [] : (sideIn(line.plain) ?? [])));
  return start({
    sides: [...sidesIn(above).slice(-1), ...sidesIn(below).slice(0, 1)],
    defaultSide,
    lines: [...above, ...below].map((line) => line.plain),
  });
}

/** `startOf` for a game that is still being gathered. A bad board gives `undefined` for now. */
export function startSoFar(game: PlainGame, defaultSide?: Color): string | undefined {
  try {
    return startOf(game, defaultSide);
  } catch (error) {
    if (error instanceof FliplineError) return undefined;
    throw error;
  }
}

/** Yields the game, with the nearest link by id as a tag, and an error for each other such link. */
export function* readGame(
  game: PlainGame,
  nextNumber: () => number,
  source: TextSource,
): Generator<Entry> {
  const { parts, above, below } = game;
  const { file } = source;
  const isLink = ({ plain }: PlainLine): boolean => isLinkById(plain);
  const isLinked = !parts[0].block.start && !findLink(parts[0].lines[0].plain);
  const own = isLinked ? (above.findLast(isLink) ?? below.find(isLink)) : undefined;
  const missing = (lines: readonly PlainLine[]): Entry[] =>
    lines
      .filter((line) => line !== own && isLink(line))
      .map(({ plain, number }) =>
        toFormatError(linkWithoutMoves(plain), { file, line: number, game: nextNumber() }),
      );

  yield* missing(above);
  const place = { file, line: parts[0].lines[0].number, game: nextNumber() };
  const { fields, tags, notes } = readWords(game, source);
  if (own) tags.push(['Link', own.plain]);
  const entry = attempt(place, () => {
    const record = replayParts(game, makeComment({ comment: notes }), source, place);
    if (Object.keys(fields).length + tags.length === 0) return record;
    const known = isPlaceholder(fields, record)
      ? { ...fields, blackDiscs: null, whiteDiscs: null }
      : fields;
    return { ...withFields(record, known), ...toTags(tags) };
  });
  yield atLineOfMove(entry, linesOfMoves(parts));
  yield* missing(below);
}

/** Until a game ends, Othello Sensei writes 0 discs for the side to move and 64 for the other. */
function isPlaceholder({ blackDiscs, whiteDiscs }: Fields, record: GameRecord): boolean {
  if (record.finished || ![`0-64`, `64-0`].includes(`${blackDiscs}-${whiteDiscs}`)) return false;
  const game = toGame(record);
  return game.mustPass || game.turn === (blackDiscs === '0' ? BLACK : WHITE);
}

function* linesOfMoves(parts: readonly Part[]): Generator<{ text: string; number: number }> {
  for (const { block, lines } of parts) {
    for (const [index, text] of mainLineText(block.moves).split('\n').entries()) {
      yield { text, number: block.start ? lines[0].number : lines[0].number + index };
    }
  }
}

function replayParts(game: PlainGame, notes: string, source: TextSource, place: Place): GameRecord {
  const start = startOf(game, source.defaultSide);
  const text = notes + game.parts.map(({ block }) => block.moves).join(' ');
  const { expected } = game.parts[0].block;
  const result = game.parts.findLast(({ block }) => block.result)?.block.result;
  const details = {
    ...(result && { result: parseResult(result, sizeOf(start)) }),
    ...(expected && { expected }),
  };
  return replayMoveText(start, text, details, warnOfVariation(warnAt(source, place)));
}

interface Words {
  readonly fields: Fields;
  readonly tags: [name: string, value: string][];
  notes: string;
}

/** Takes the details that the words give, and tells of the words that are passed over. */
function readWords(game: PlainGame, { file, warn }: TextSource): Words {
  const words: Words = { fields: {}, tags: [], notes: '' };
  if (game.above.length + game.below.length === 0) return words;
  const isBoard = game.parts[0].block.start !== undefined;
  const hasMoves = game.parts.some(({ block }) => block.moves);
  for (const lines of [game.above, game.below]) {
    // Beside a board, `Black: 12` is a count.
    const pairs = lines
      .map(({ text }) => pairIn(text))
      .map((pair) =>
        isBoard && /^\d/.test(pair?.value ?? '') && /^(?:black|white)$/.test(pair?.role ?? '')
          ? undefined
          : pair,
      );
    const hasFields = pairs.some((pair) => pair?.role);
    const passed: PlainLine[] = [];
    let inNotes = false;
    for (const [index, line] of lines.entries()) {
      const { plain } = line;
      const pair = pairs[index];
      if (pair?.role) inNotes = pair.role === 'notes';
      if (inNotes) words.notes += `${pair?.role ? pair.value : line.text}\n`;
      else if (playersIn(line.text)) Object.assign(words.fields, playersIn(line.text));
      else if (pair?.role === 'tag' || (pair && !pair.role && hasFields && !sideIn(plain))) {
        words.tags.push([pair.key, pair.value]);
      } else if (pair?.role && pair.role !== 'notes' && !/^(?:moves|start)$/.test(pair.role)) {
        words.fields[pair.role] = cleanText(pair.value);
      } else if (hasMoves && resultIn(plain)) words.fields.result = resultIn(plain);
      else if (isBoard && sideIn(plain)) continue;
      else if (isDrawn(game) && lines === game.below && !SQUARE.test(plain)) continue;
      else if (!isRule(plain) && !HEADING.test(plain) && !isLinkById(plain)) passed.push(line);
    }
    if (passed.length === 0) continue;
    const more = passed.length > 1 ? ` and ${passed.length - 1} more were` : ' was';
    const how =
      lines === game.above ? 'taken for a title' : 'passed over: it is no part of the game';
    warn(
      'text-passed-over',
      { file, line: passed[0].number },
      `${quote(passed[0].plain)}${more} ${how}`,
    );
  }
  return words;
}
