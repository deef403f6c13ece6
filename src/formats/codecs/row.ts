// One row of a table of games or positions. CSV supplies its cells as text, and JSON as any value:
//
//   id,board,side_to_move        {"players": ["Ada", "Bo"], "moves": ["f5", "d6"]}
//   7,XOOO-X--…,O                {"start": "…", "moves": "f5d6", "tree": {…}, "tags": {…}}

import * as v from 'valibot';
import { FliplineError } from '../../error.ts';
import {
  colorOf,
  makePosition,
  PASS,
  parsePosition,
  quote,
  unknownDigits,
} from '../../rules/index.ts';
import { EXPECTED, RESULT } from '../arguments.ts';
import { cleanText, toTags } from '../clean.ts';
import { FormatError } from '../errors.ts';
import { looksLikeBoard } from '../free-text/board-line.ts';
import { parseMoveList } from '../free-text/move-list.ts';
import { fromSerialDate } from '../record/date.ts';
import { checkTree } from '../record/draft.ts';
import { detailsOf, type GameRecord } from '../record/record.ts';
import { lastPosition, normalizeMove, Replay, STANDARD_START } from '../record/replay.ts';
import { replayDraft, warnOfVariation } from '../record/replay-draft.ts';
import { ifPossible } from '../record/result.ts';
import type { GameWarn } from '../text.ts';
import { looksLikeFen, parseFen } from './fen.ts';
import { type Column, DETAIL_FIELDS, type Fields, withFields } from './fields.ts';

/** A value that is not `null`, under its heading or key. */
export interface Cell {
  readonly name: string;
  readonly column?: Column;
  readonly value: unknown;
}

/** Removes the first cell of a column whose value fits, and gives it. */
type Take = (column: Column, fits?: (value: unknown) => boolean) => Cell | undefined;

const SCALAR = v.union([v.string(), v.number(), v.boolean()]);
const PERSON = v.union([SCALAR, v.object({ name: v.nullish(SCALAR), color: v.nullish(SCALAR) })]);
const PLAYERS = v.union([
  v.strictTuple([v.nullable(PERSON), v.nullable(PERSON)]),
  v.object({ black: v.nullable(PERSON), white: v.nullable(PERSON) }),
]);
const MOVES = v.union([v.string(), v.array(v.string()), v.array(v.number())]);
const SCORED_MOVE = /^(?:[a-z]\d\d?|pass)$/i;

const isText = (value: unknown): boolean => typeof value === 'string';
const isObject = (value: unknown): boolean => typeof value === 'object';
/** A number or a word under `board` is something else, such as a seat in a team match. */
const holdsBoard = (value: unknown): boolean => isObject(value) || `${value}`.length >= 12;
/** An analysis has its scored moves under `moves`, and a review has them beside its transcript. */
const isScored = (value: unknown): boolean => Array.isArray(value) && isObject(value[0]);

/** Whether a cell is meant as the moves or the board. */
export function isPlay({ column }: Cell): boolean {
  return column === 'moves' || column === 'start' || column === 'board';
}

/** The same, but not for a date under `start` or a number under `board`. */
export function holdsPlay(cell: Cell): boolean {
  const { column, value } = cell;
  return isPlay(cell) && (column === 'moves' || isObject(value) || looksLikeBoard(`${value}`));
}

/** The row's `id` cell, or else its `id` tag, which is how `convert --to json` writes it. */
export function idOf(row: readonly Cell[]): { id?: unknown } {
  const valueIn = (wanted: Column): unknown => row.find(({ column }) => column === wanted)?.value;
  const id = valueIn('id') ?? Object(valueIn('tags')).id;
  return id === undefined ? {} : { id };
}

/** The row's game. Cells that are no part of a record become its tags. */
export function readRow(row: readonly Cell[], warn: GameWarn): GameRecord {
  const rest = [...row];
  const take: Take = (column, fits = () => true) => {
    const index = rest.findIndex((cell) => cell.column === column && fits(cell.value));
    return index < 0 ? undefined : rest.splice(index, 1)[0];
  };
  const played = readPlay(take);
  const tree = take('tree', isObject);
  const record = {
    ...withFields({ ...played, ...readOwnDetails(take, played.size) }, readFields(take)),
    ...readTags(rest),
  };
  if (!tree) return record;
  const whole = replayDraft(
    record.start,
    checkTree(tree.value),
    detailsOf(record),
    warnOfVariation(warn),
  );
  if (whole.moves === record.moves) return whole;
  throw new FormatError('syntax', 'the main line of "tree" is not the game in "moves"');
}

function readPlay(take: Take): GameRecord {
  const moves = take('moves', (value) => !isScored(value));
  const board = take('start', holdsBoard) ?? take('board', holdsBoard);
  const finalPass = take('finalPass')?.value === true;
  if (!moves) {
    const position = board ?? take('start') ?? take('board');
    const scored = take('moves');
    if (scored && !/^position$/i.test(position?.name ?? '')) check(MOVES, scored);
    if (!position) throw new FormatError('syntax', 'the row has no moves');
    return replayMoves(readStart(position, take), '', finalPass);
  }
  const list = check(MOVES, moves);
  const start = board ? readStart(board, take) : STANDARD_START;
  const mayBeLast = board && !/^start$/i.test(board.name) && list.length > 0;
  return (mayBeLast && replayUpTo(start, list, finalPass)) || replayMoves(start, list, finalPass);
}

function readStart({ name, value }: Cell, take: Take): string {
  const marks = [value].flat(2);
  if (marks.some((mark) => mark && isObject(mark))) throw wrongField(name, "a board's text");
  if (marks.includes(-1)) throw unknownDigits();
  // In a list of squares, a blank or a `null` is an empty one.
  const isBlank = (mark: unknown): boolean => isObject(value) && /^ ?$/.test(`${mark ?? ''}`);
  const board = marks.map((mark) => (isBlank(mark) ? '-' : mark)).join('');
  if (board === STANDARD_START) return board;
  if (looksLikeFen(board)) return parseFen(board);
  const squares = board.replace(/;\s*$/, '');
  const lacksSide = Number.isInteger(Math.sqrt([...squares.replace(/\s/g, '')].length));
  const namesColor = (side: unknown): boolean => Boolean(colorOf(`${side}`.trim()));
  const side = lacksSide ? (take('side', namesColor) ?? take('side', isText)) : undefined;
  return makePosition(parsePosition(side ? `${squares} ${side.value}` : squares));
}

/** A board beside the moves may be the one that they lead to from the usual start. */
function replayUpTo(last: string, moves: Moves, finalPass: boolean): GameRecord | undefined {
  try {
    const record = replayMoves(STANDARD_START, moves, finalPass);
    return lastPosition(record).startsWith(last.slice(0, -1)) ? record : undefined;
  } catch (error) {
    if (error instanceof FliplineError) return undefined;
    throw error;
  }
}

type Moves = v.InferOutput<typeof MOVES>;

function replayMoves(start: string, moves: Moves, finalPass: boolean): GameRecord {
  const replay = new Replay(start);
  if (typeof moves === 'string' || typeof moves[0] === 'number') {
    replay.playTranscript(parseMoveList(`${moves}`, replay.size) ?? `${moves}`);
  } else for (const move of moves) replay.play(normalizeMove(`${move}`));
  if (finalPass) replay.play(PASS);
  return replay.record();
}

function readFields(take: Take): Fields {
  const fields: Fields = {};
  const players = take('players', (value) => v.is(PLAYERS, value));
  if (players) {
    const both = check(PLAYERS, players);
    const pair = Array.isArray(both) ? both : [both.black, both.white];
    if (/^w(?:hite)?$/i.test(Object(pair[0]).color)) pair.reverse();
    [fields.black, fields.white] = pair.map(textOf);
  }
  for (const field of DETAIL_FIELDS) {
    const cell = take(field);
    if (cell) fields[field] = textOf(check(PERSON, cell));
  }
  return { ...fields, date: fields.date && fromSerialDate(fields.date) };
}

function textOf(value: v.InferOutput<typeof PERSON> | null): string | null {
  return cleanText(`${(typeof value === 'object' ? value?.name : value) ?? ''}`);
}

/** The details that flipline's own JSON has as objects. */
function readOwnDetails(take: Take, size: number): Partial<GameRecord> {
  const [resultCell, expectedCell] = [take('result', isObject), take('expected', isObject)];
  const lowered = resultCell && { ...resultCell, value: lowerWinner(resultCell.value) };
  const result = lowered && check(RESULT, lowered);
  const expected = expectedCell && check(EXPECTED, expectedCell);
  if (expected?.moves.some(({ move }) => !SCORED_MOVE.test(move))) {
    throw wrongField('expected.moves', 'a list of moves with their scores');
  }
  return {
    ...(result && { result: ifPossible({ ...result, text: cleanText(result.text) ?? '' }, size) }),
    ...(expected && { expected }),
  };
}

function lowerWinner(result: unknown): unknown {
  const { winner } = Object(result);
  return isText(winner) ? { ...Object(result), winner: winner.toLowerCase() } : result;
}

function readTags(cells: readonly Cell[]): Pick<GameRecord, 'tags'> {
  return toTags(
    cells.flatMap((cell): [string, string][] => {
      const { name, column, value } = cell;
      if (column === 'tags' && isObject(value) && !Array.isArray(value)) {
        return Object.entries(check(v.record(v.string(), v.string()), cell));
      }
      return isObject(value) ? [] : [[name, `${value}`]];
    }),
  );
}

/** A cell's value, or an error that names the part of it that is wrong. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  { name, value }: { name?: string; value: unknown },
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.received === 'undefined') throw wrongField(field);
  throw wrongField(field, issue.type === 'custom' ? issue.message : (issue.expected ?? ''));
}

export function wrongField(field: string, expected?: string): FormatError {
  const fault = expected ? `should be ${expected}` : 'is missing';
  return new FormatError('syntax', `this JSON is not a game: its field ${quote(field)} ${fault}`);
}
