// The shapes of records, trees and inputs. `record/record.ts` derives its types from these schemas.

import * as v from 'valibot';
import { BOOLEAN, BYTES, FUNCTION, NUMBER, TEXT, withMethods } from '../arguments.ts';
import type { GameTree } from './record/tree.ts';

/** A caller may leave out what a record has as `null`. */
const TEXT_OR_NULL = v.nullish(TEXT, null);

export const RESULT = v.object({
  /** As the file spells it. */
  text: TEXT,
  winner: v.nullish(v.picklist(['black', 'white', 'draw']), null),
  /** Black's lead in discs, with empty squares for the winner and before any komi. */
  score: v.nullish(NUMBER, null),
});

export const EXPECTED = v.object({
  score: NUMBER,
  /** Best first. Empty if the file gives the score alone. */
  moves: v.array(v.object({ move: TEXT, score: NUMBER })),
});

/** Trees are never changed, so a node is checked once and an edit costs no more than its path. */
const checkedNodes = new WeakSet<object>();
const NODE = v.object({ comment: v.optional(TEXT), children: v.array(v.object({ move: TEXT })) });

function isTree(node: unknown): boolean {
  if (checkedNodes.has(node as object)) return true;
  if (!v.is(NODE, node) || !node.children.every(isTree)) return false;
  checkedNodes.add(node);
  return true;
}

export const TREE = v.custom<GameTree>(isTree, 'a game tree');
export const PATH = v.array(TEXT);

const DETAIL_FIELDS = {
  /** The players' names. */
  black: TEXT_OR_NULL,
  white: TEXT_OR_NULL,
  /** As the file spells it. */
  date: TEXT_OR_NULL,
  event: TEXT_OR_NULL,
  result: v.nullish(RESULT, null),
  /** Set if the first eight moves were dealt, not chosen. */
  xot: v.optional(BOOLEAN),
  /** The file's other fields, such as `Site` and `BlackElo`, under their PGN names. */
  tags: v.optional(v.record(TEXT, v.nullish(TEXT, ''))),
  expected: v.optional(EXPECTED),
  /** What the file held that a record does not, such as `komi`. */
  omitted: v.optional(v.array(TEXT)),
};
export const DETAILS = v.object(DETAIL_FIELDS);

const RECORD_NOUN = 'a game record';
const DISCS = v.object({ black: NUMBER, white: NUMBER });
/** The valibot schema of a `GameRecord`, for checking a stored one. It does not replay the moves. */
export const RECORD = v.object(
  {
    /** The number of squares along a side. */
    size: NUMBER,
    /** The first position. */
    start: TEXT,
    /** A transcript without passes: `f5d6c3`. */
    moves: TEXT,
    /** For each pass, written or not, the number of moves before it. */
    passes: v.array(NUMBER),
    /** Set if the record ends with a written pass, which hands over the turn. */
    finalPass: v.optional(BOOLEAN),
    /** The discs on the last board. Empty squares are not added. */
    discs: DISCS,
    /** Whether neither side can move on the last board. */
    finished: v.optional(BOOLEAN, false),
    /** The whole game, if it has comments or variations. Its main line is `moves`. */
    tree: v.optional(TREE),
    ...DETAIL_FIELDS,
  },
  RECORD_NOUN,
);
export const RECORDS = withMethods('a list of game records', Symbol.iterator);
/** The parts of a record that `toGame` and `outcomeOf` need. */
export const RECORD_MOVES = v.object({ start: v.optional(TEXT), moves: TEXT }, RECORD_NOUN);
export const RECORD_END = v.object(
  { size: NUMBER, discs: DISCS, result: v.nullish(v.object({})) },
  RECORD_NOUN,
);

const BUFFER = v.object({ byteLength: NUMBER, slice: FUNCTION });
export const CONTENT = v.union(
  [TEXT, BYTES, withMethods('a Blob', 'arrayBuffer'), v.custom((value) => v.is(BUFFER, value))],
  'text, bytes or a Blob',
);
const NAMED_INPUT = v.object(
  { name: v.nullish(TEXT), data: v.union([CONTENT, FUNCTION]), optional: v.nullish(BOOLEAN) },
  '{ name, data }',
);
export const INPUT = v.union([CONTENT, NAMED_INPUT]);
