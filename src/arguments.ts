// How a public function refuses an argument of the wrong type. Shapes are valibot schemas, whose
// message, if they have one, ends the sentence "it must be …". Ranges are the function's own.

import * as v from 'valibot';
import { FliplineError } from './error.ts';

type Issue = v.BaseIssue<unknown>;

const NOUNS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  function: 'a function',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

function nounOf({ type, expected, issues }: Issue): string {
  if (issues) return issues.map(({ message }) => message).join(' or ');
  return NOUNS[type] ?? expected?.replace(/^\((.*)\)$/, 'one of $1').replaceAll(' |', ',') ?? type;
}

const CONFIG: v.Config<Issue> = { abortEarly: true, message: nounOf };

/** Throws a `FliplineError` with the code `bad-argument`, naming the argument or its wrong part. */
export function checkArgument(name: string, value: unknown, schema: v.GenericSchema): void {
  // Valibot takes a list for an object.
  const isList = schema.type === 'object' && Array.isArray(value);
  const issue = v.safeParse(schema, isList ? null : value, CONFIG).issues?.[0];
  if (!issue) return;
  throw new FliplineError('bad-argument', explain(name, isList ? { ...issue, input: [] } : issue));
}

function explain(name: string, { path, issues, message, input }: Issue): string {
  const steps = path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)) ?? [];
  const part = name + steps.join('');
  // Of the choices in a union, one that failed further inside is the one that was meant.
  const meant = issues?.find((choice) => choice.path);
  if (meant) return explain(part, meant);
  if (path?.at(-1)?.origin === 'key') return `${part} is missing`;
  return `${part} must be ${message}, not ${describe(input)}`;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return /function|symbol|bigint/.test(typeof value) ? `a ${typeof value}` : String(value);
}

/** An object with these methods. Unlike `instanceof`, it takes one from another bundle or frame. */
// @__NO_SIDE_EFFECTS__
export function withMethods<Value>(
  noun: string,
  ...methods: PropertyKey[]
): v.GenericSchema<Value> {
  const has = (value: object): boolean =>
    methods.every((name) => typeof Reflect.get(value, name) === 'function');
  return v.custom((value) => typeof value === 'object' && value !== null && has(value), noun);
}

export const TEXT = v.string();
/** Unlike `v.number()` it lets NaN through, to the range check that has its own error code. */
export const NUMBER = v.custom<number>((value) => typeof value === 'number', 'a number');
export const BOOLEAN = v.boolean();
export const FUNCTION = v.function();
export const BYTES = v.custom<Uint8Array>((value) => ArrayBuffer.isView(value), 'a Uint8Array');
export const ADDRESS = v.union([TEXT, v.instance(URL, 'a URL')]);
export const GAME = withMethods('a Game', 'legalMoves', 'play');
export const POSITION = v.union([TEXT, GAME]);
export const ENGINE = withMethods('an engine', 'analyze');
export const BOOK = withMethods('a book', 'moves');
export const SIGNAL = withMethods('an AbortSignal', 'throwIfAborted');
