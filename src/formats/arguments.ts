import * as v from 'valibot';
import { BOOLEAN, BYTES, FUNCTION, NUMBER, TEXT, withMethods } from '../arguments.ts';

// The types that the public functions of this folder check their arguments against.

const RESULT = v.object({
  text: TEXT,
  winner: v.nullish(TEXT),
  score: v.nullish(NUMBER),
});
const DISCS = v.object({ black: NUMBER, white: NUMBER });
const TAGS = v.record(TEXT, v.nullish(TEXT));

/** Trees are never changed, so a node is checked once and an edit costs no more than its path. */
const checkedNodes = new WeakSet<object>();
const NODE = v.object({ comment: v.optional(TEXT), children: v.array(v.object({ move: TEXT })) });

function isTree(node: unknown): boolean {
  if (checkedNodes.has(node as object)) return true;
  if (!v.is(NODE, node) || !node.children.every(isTree)) return false;
  checkedNodes.add(node);
  return true;
}

export const TREE = v.custom(isTree, 'a game tree');
export const PATH = v.array(TEXT);

const DETAIL_FIELDS = {
  black: v.nullish(TEXT),
  white: v.nullish(TEXT),
  date: v.nullish(TEXT),
  event: v.nullish(TEXT),
  result: v.nullish(RESULT),
  tags: v.nullish(TAGS),
  expected: v.nullish(
    v.object({ score: NUMBER, moves: v.array(v.object({ move: TEXT, score: NUMBER })) }),
  ),
  omitted: v.nullish(v.array(TEXT)),
};
export const DETAILS = v.object(DETAIL_FIELDS);

const RECORD_NOUN = 'a game record';
export const RECORD = v.object(
  {
    size: NUMBER,
    start: TEXT,
    moves: TEXT,
    passes: v.array(NUMBER),
    discs: DISCS,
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
