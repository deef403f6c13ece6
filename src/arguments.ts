// How a public function refuses an argument of the wrong type. Every entry point and every engine
// thread loads this, so it imports no schema library. Ranges and meanings are the function's own.
import { FliplineError } from './error.ts';

/** A type that an argument must have. */
export interface Type {
  /** Ends the sentence "it must be …". */
  readonly noun: string;
  readonly has: (value: unknown) => boolean;
  /** The fields or items to check next, each with what it adds to the argument's name. */
  readonly parts?: (value: object) => Iterable<readonly [string, unknown, Type]>;
}

/** Throws a `FliplineError` with the code `bad-argument`, naming the argument or its wrong part. */
export function checkArgument(name: string, value: unknown, type: Type): void {
  if (!type.has(value)) {
    throw new FliplineError('bad-argument', `${name} must be ${type.noun}, not ${describe(value)}`);
  }
  if (!type.parts || !isObject(value)) return;
  for (const [path, part, partType] of type.parts(value))
    checkArgument(name + path, part, partType);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return 'text';
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return /function|symbol|bigint/.test(typeof value) ? `a ${typeof value}` : String(value);
}

function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

export const TEXT: Type = { noun: 'text', has: (value) => typeof value === 'string' };
export const NUMBER: Type = { noun: 'a number', has: (value) => typeof value === 'number' };
export const BOOLEAN: Type = { noun: 'true or false', has: (value) => typeof value === 'boolean' };
export const FUNCTION: Type = { noun: 'a function', has: (value) => typeof value === 'function' };
export const BYTES: Type = { noun: 'a Uint8Array', has: ArrayBuffer.isView };
export const ADDRESS: Type = {
  noun: 'text or a URL',
  has: (value) => typeof value === 'string' || value instanceof URL,
};

/** An object with these methods. Unlike `instanceof`, it takes one from another bundle or frame. */
export function withMethods(noun: string, ...methods: PropertyKey[]): Type {
  return {
    noun,
    has: (value) => isObject(value) && methods.every((name) => typeof value[name] === 'function'),
  };
}

export const GAME: Type = /* @__PURE__ */ withMethods('a Game', 'legalMoves', 'play');
export const ENGINE: Type = /* @__PURE__ */ withMethods('an engine', 'analyze');
export const BOOK: Type = /* @__PURE__ */ withMethods('a book', 'moves');
export const SIGNAL: Type = /* @__PURE__ */ withMethods('an AbortSignal', 'throwIfAborted');

/** An object with these fields, and any others. */
export function object(fields: Readonly<Record<string, Type>>, noun = 'an object'): Type {
  const entries = Object.entries(fields);
  return {
    noun,
    has: (value) => isObject(value) && !Array.isArray(value),
    parts: (value) => entries.map(([key, type]) => [`.${key}`, Reflect.get(value, key), type]),
  };
}

export function listOf(item: Type): Type {
  return {
    noun: 'a list',
    has: Array.isArray,
    parts: (list) => Array.from(list as unknown[], (value, i) => [`[${i}]`, value, item]),
  };
}

/** The first of these types that fits. */
export function either(...types: Type[]): Type {
  return {
    noun: types.map(({ noun }) => noun).join(' or '),
    has: (value) => types.some(({ has }) => has(value)),
    parts: (value) => types.find(({ has }) => has(value))?.parts?.(value) ?? [],
  };
}

export function oneOf(values: readonly unknown[]): Type {
  return { noun: `one of ${values.join(', ')}`, has: (value) => values.includes(value) };
}

/** May be left out. */
export function optional(type: Type): Type {
  return { ...type, has: (value) => value === undefined || type.has(value) };
}

/** May be left out or `null`: for what is read with `?.`, such as a signal or a callback. */
export function nullish(type: Type): Type {
  return { ...type, has: (value) => value === undefined || value === null || type.has(value) };
}
