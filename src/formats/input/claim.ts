import type { FormatError } from '../errors.ts';

/**
 * What a reader says of an input. Files, and the blocks of plain text, are each given to a
 * list of readers in this way, so a new format is one reader and one entry in a list.
 */
export type Claim<T> =
  | { readonly verdict: 'mine'; readonly value: T }
  | { readonly verdict: 'not mine' }
  | {
      readonly verdict: 'broken';
      readonly error: FormatError;
      /** How much of the input the reader recognised, such as a count of lines or of fields. */
      readonly reach: number;
    };

export type Reader<Input, T> = (input: Input) => Claim<T>;

export const NOT_MINE = { verdict: 'not mine' } as const;

export function mine<T>(value: T): Claim<T> {
  return { verdict: 'mine', value };
}

/** "This is mine, but broken." Another reader may still take it. */
export function broken(error: FormatError, reach: number): Claim<never> {
  return { verdict: 'broken', error, reach };
}

/** The first claim that says "mine" or, failing that, the broken one that came closest. */
export function closest<T>(claims: Iterable<Claim<T>>): Claim<T> {
  let best: Claim<T> = NOT_MINE;
  for (const claim of claims) {
    if (claim.verdict === 'mine') return claim;
    if (claim.verdict === 'broken' && (best.verdict !== 'broken' || claim.reach > best.reach)) {
      best = claim;
    }
  }
  return best;
}

/** Each reader's claim, asked for only when it is needed. */
export function* claimsOf<Input, T>(
  readers: readonly Reader<Input, T>[],
  input: Input,
): Generator<Claim<T>> {
  for (const reader of readers) yield reader(input);
}
