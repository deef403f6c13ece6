import * as v from 'valibot';
import { FliplineError } from '../../error.ts';
import { makePosition, parsePosition, unknownDigits } from '../../rules/index.ts';
import { FormatError } from '../errors.ts';
import { broken, type Claim, mine, NOT_MINE } from '../input/claim.ts';
import { checkTree, replayDraft } from '../record/draft.ts';
import { detailsOf, type GameRecord } from '../record/record.ts';
import { lastPosition, normalizeMove, Replay, STANDARD_START } from '../record/replay.ts';
import { parseResult } from '../record/result.ts';
import { cleanText, toTags } from '../text.ts';
import { looksLikeFen, parseFen } from './fen.ts';
import { namesMoves } from './fields.ts';
import { check, type JsonGame, optionalText } from './json-objects.ts';

// flipline's own records and reports, and what people write after their pattern.

const BOARD_KEY =
  /^(?:start(?:ing)?|initial|first)?_?(?:board|position|pos|fen)$|^(?:start|setup)$/;
const SIDE_KEY =
  /^(?:turn|side|player|colou?r|(?:side_?|player_?)?to_?(?:move|play)|(?:current|next)_?player)$/;

const Result = v.object({
  text: v.string(),
  winner: v.nullable(v.pipe(v.string(), v.toLowerCase(), v.picklist(['black', 'white', 'draw']))),
  score: v.nullable(v.pipe(v.number(), v.finite())),
});

/** What `convert --to json` writes, with its keys in lower case. The rest follows from the moves. */
const Game = v.object({
  moves: v.nullish(v.union([v.string(), v.array(v.string())]), ''),
  finalpass: v.optional(v.boolean()),
  black: optionalText,
  white: optionalText,
  date: optionalText,
  event: optionalText,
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

export function claimRecord({ value, onBadVariation }: JsonGame): Claim<() => GameRecord> {
  const keys = Object.keys(value).filter((key) => value[key] !== null);
  // A number or a word under such a key is something else, such as a place in a list.
  const holdsBoard = (key: string): boolean =>
    BOARD_KEY.test(key) && (typeof value[key] === 'object' || `${value[key]}`.length >= 12);
  const boardKey = keys.includes('start') ? 'start' : keys.find(holdsBoard);
  const lists = keys.filter(namesMoves).map((key) => value[key]);
  // An analysis has scored moves under `moves`, and a review has them beside its transcript.
  const isReport = (list: unknown): boolean => Array.isArray(list) && typeof list[0] === 'object';
  const isOwnReport = boardKey === 'position' && lists.every(isReport);
  const moves = isOwnReport ? '' : (lists.find((list) => !isReport(list)) ?? lists[0]);
  if (moves === undefined && !boardKey) return NOT_MINE;

  const rows = boardKey ? [value[boardKey]].flat(2) : [STANDARD_START];
  if (!rows.every((row) => row === null || typeof row === 'string' || typeof row === 'number')) {
    const reason = `this JSON is not a game: its field "${boardKey}" should be a board's text`;
    return broken(new FormatError('syntax', reason), 1);
  }
  return mine(() => {
    if (rows.includes(-1)) throw unknownDigits();
    // In a solution, `expected` is a number and not the record's field of that name.
    const expected = typeof value.expected === 'number' ? undefined : value.expected;
    const game = check(Game, { ...value, moves, expected });
    const board = rows
      .map((cell) => (cell === null || /^ ?$/.test(`${cell}`) ? '-' : cell))
      .join('');
    const sideKey = keys.find((key) => SIDE_KEY.test(key) && typeof value[key] === 'string');
    const start = readStart(board, sideKey && `${value[sideKey]}`);
    const record = (boardKey !== 'start' && readUpTo(start, game)) || readGame(start, game);
    if (game.tree === undefined) return record;
    const whole = replayDraft(
      record.start,
      checkTree(game.tree),
      detailsOf(record),
      onBadVariation,
    );
    if (whole.moves === record.moves) return whole;
    throw new FormatError('syntax', 'the main line of "tree" is not the game in "moves"');
  });
}

function readStart(board: string, side: string | undefined): string {
  if (board === STANDARD_START) return board;
  if (looksLikeFen(board)) return parseFen(board);
  const lacksSide = Number.isInteger(Math.sqrt([...board.replace(/\s/g, '')].length));
  return makePosition(parsePosition(side && lacksSide ? `${board} ${side}` : board));
}

/** A board beside the moves may be the one that they lead to from the usual start. */
function readUpTo(last: string, game: v.InferOutput<typeof Game>): GameRecord | undefined {
  if (!game.moves.length) return undefined;
  try {
    const record = readGame(STANDARD_START, game);
    return lastPosition(record).startsWith(last.slice(0, -1)) ? record : undefined;
  } catch (error) {
    if (error instanceof FliplineError) return undefined;
    throw error;
  }
}

function readGame(start: string, game: v.InferOutput<typeof Game>): GameRecord {
  const { moves, result, expected } = game;
  const replay = new Replay(start);
  if (typeof moves === 'string') replay.playTranscript(moves);
  else for (const move of moves) replay.play(normalizeMove(move));
  if (game.finalpass) replay.play('pass');
  return replay.record({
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
}
