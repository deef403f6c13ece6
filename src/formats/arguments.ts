import {
  BOOLEAN,
  either,
  FUNCTION,
  listOf,
  NUMBER,
  nullish,
  object,
  optional,
  TEXT,
  type Type,
  withMethods,
} from '../arguments.ts';

// The types that the public functions of this folder check their arguments against.

const RESULT = /* @__PURE__ */ object({
  text: TEXT,
  winner: nullish(TEXT),
  score: nullish(NUMBER),
});
const DISCS = /* @__PURE__ */ object({ black: NUMBER, white: NUMBER });
const ANY_OBJECT = /* @__PURE__ */ object({});
const TAGS: Type = {
  ...ANY_OBJECT,
  parts: (tags) => Object.entries(tags).map(([name, value]) => [`.${name}`, value, nullish(TEXT)]),
};

/** Trees are never changed, so a node is checked once and an edit costs no more than its path. */
const checkedNodes = new WeakSet<object>();

export const TREE: Type = {
  ...ANY_OBJECT,
  noun: 'a game tree',
  *parts(node): Generator<[string, unknown, Type]> {
    if (checkedNodes.has(node)) return;
    const { comment, children } = node as Record<string, unknown>;
    yield ['.comment', comment, optional(TEXT)];
    yield ['.children', children, listOf(object({ move: TEXT }))];
    yield ['.children', children, listOf(TREE)];
    checkedNodes.add(node);
  },
};

export const PATH: Type = /* @__PURE__ */ listOf(TEXT);

const DETAIL_FIELDS = {
  black: nullish(TEXT),
  white: nullish(TEXT),
  date: nullish(TEXT),
  event: nullish(TEXT),
  result: nullish(RESULT),
  tags: nullish(TAGS),
  expected: nullish(
    object({ score: NUMBER, moves: listOf(object({ move: TEXT, score: NUMBER })) }),
  ),
  omitted: nullish(listOf(TEXT)),
};
export const DETAILS: Type = /* @__PURE__ */ object(DETAIL_FIELDS);

const RECORD_NOUN = 'a game record';
export const RECORD: Type = /* @__PURE__ */ object(
  {
    size: NUMBER,
    start: TEXT,
    moves: TEXT,
    passes: listOf(NUMBER),
    discs: DISCS,
    tree: optional(TREE),
    ...DETAIL_FIELDS,
  },
  RECORD_NOUN,
);
export const RECORDS: Type = /* @__PURE__ */ withMethods('a list of game records', Symbol.iterator);
/** The parts of a record that `toGame` and `outcomeOf` need. */
export const RECORD_MOVES: Type = /* @__PURE__ */ object(
  { start: optional(TEXT), moves: TEXT },
  RECORD_NOUN,
);
export const RECORD_END: Type = /* @__PURE__ */ object(
  { size: NUMBER, discs: DISCS, result: nullish(ANY_OBJECT) },
  RECORD_NOUN,
);

export const CONTENT: Type = {
  noun: 'text, bytes or a Blob',
  has: (value) =>
    TEXT.has(value) ||
    ArrayBuffer.isView(value) ||
    withMethods('', 'arrayBuffer').has(value) ||
    (withMethods('', 'slice').has(value) && NUMBER.has((value as ArrayBuffer).byteLength)),
};
const NAMED_INPUT: Type = /* @__PURE__ */ object(
  { name: nullish(TEXT), data: either(CONTENT, FUNCTION), optional: nullish(BOOLEAN) },
  '{ name, data }',
);
export const INPUT: Type = /* @__PURE__ */ either(CONTENT, NAMED_INPUT);
