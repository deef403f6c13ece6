// Egaroucid saves an entry for each count of discs. Squares run from h8 as 0 to a1 as 63.

import * as v from 'valibot';
import { makeSquare } from '../../rules/index.ts';
import { XOT_MOVES } from '../../rules/transcript.ts';
import { cleanComment, cleanText } from '../clean.ts';
import { FormatError } from '../errors.ts';
import type { GameRecord } from '../record/record.ts';
import { Replay } from '../record/replay.ts';
import { treeOf } from '../record/tree-record.ts';
import { withFields } from './fields.ts';
import { type JsonGame, optionalText, parseJson } from './json-objects.ts';
import { check } from './row.ts';

const Bits = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,20}$/),
  v.transform((digits) => BigInt.asUintN(64, BigInt(digits))),
);
const Step = v.object({
  board_player: Bits,
  board_opponent: Bits,
  /** The side to move: 0 is Black. */
  player: v.picklist([0, 1]),
  /** The move that led here, or -1 if the board was set up. */
  policy: v.optional(v.number(), -1),
  /** Set on the last position that was dealt. */
  is_random_generated_position: v.optional(v.boolean(), false),
});
const Details = v.object({
  black_player: optionalText,
  white_player: optionalText,
  date: optionalText,
  memo: optionalText,
  black_discs: v.optional(v.number(), -1),
  white_discs: v.optional(v.number(), -1),
});

function countsOf({ value }: JsonGame): string[] {
  return Object.keys(value).filter((key) => /^\d\d?$/.test(key));
}

export function isEgaroucid(game: JsonGame): boolean {
  return countsOf(game).some((count) => 'board_player' in Object(game.value[count]));
}

export function readEgaroucid(game: JsonGame): GameRecord {
  const { text, warn } = game;
  const counts = countsOf(game);
  // A bitboard has more digits than a double holds, so it is put in quotes before it is parsed.
  const save = parseJson(
    text.replace(/(?<!\\)("board_(?:player|opponent)"\s*:\s*)(-?[\d.e+]+)/gi, '$1"$2"'),
  );
  const steps = check(v.object(Object.fromEntries(counts.map((count) => [count, Step]))), save);
  const all = Object.values(steps);
  const edited = Math.max(
    0,
    all.findLastIndex(({ policy }) => policy === -1),
  );
  if (edited > 0) warn('edited-board', 'the board was edited, so the game starts again from there');
  const dealt = all.findLastIndex((step) => step.is_random_generated_position);
  const isXot = edited === 0 && counts[0] === '4' && dealt === XOT_MOVES;
  const [first, ...later] = all.slice(isXot ? 0 : Math.max(edited, dealt));
  const replay = new Replay(`${cellsOf(first)} ${'XO'[first.player]}`);
  for (const step of later) {
    if (!Number.isInteger(step.policy) || step.policy < 0 || step.policy > 63) {
      throw replay.fault('syntax', `the "policy" ${step.policy} is not a square`);
    }
    const move = makeSquare(63 - step.policy);
    const fault = replay.fault(
      'syntax',
      `the board saved after ${move} is not the one it leads to`,
    );
    replay.play(move);
    if (!replay.position().startsWith(cellsOf(step))) throw fault;
  }
  const details = check(Details, save);
  const comment = cleanComment(details.memo ?? '');
  const record = replay.record(isXot ? { xot: true } : {});
  const isCounted = details.black_discs >= 0 && details.white_discs >= 0;
  return withFields(comment ? { ...record, tree: { ...treeOf(record), comment } } : record, {
    black: cleanText(details.black_player),
    white: cleanText(details.white_player),
    date: cleanText(details.date),
    ...(isCounted && {
      blackDiscs: `${details.black_discs}`,
      whiteDiscs: `${details.white_discs}`,
    }),
  });
}

function cellsOf(step: v.InferOutput<typeof Step>): string {
  const { board_player: own, board_opponent: other, player } = step;
  if (own & other) throw new FormatError('bad-position', 'a saved board has two discs on a square');
  const [black, white] = player === 0 ? [own, other] : [other, own];
  const letter = (bit: bigint): string => (black & bit ? 'X' : white & bit ? 'O' : '-');
  return Array.from({ length: 64 }, (_, index) => letter(1n << BigInt(63 - index))).join('');
}
