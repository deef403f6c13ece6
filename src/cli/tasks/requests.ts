// What `analyze`, `solve` and `review` share: each input is a request, answered as soon as it can be.

import { setImmediate, setTimeout } from 'node:timers/promises';
import type { FliplineError } from '../../error.ts';
import { type Entry, FormatError, withPlace } from '../../formats/errors.ts';
import type { Place } from '../../formats/record/record.ts';
import { readEntries } from '../input/input.ts';
import { pictureReader } from '../input/picture.ts';
import { hearSignals, printJson, reportError, warn } from '../output/output.ts';

/** How long to wait for more entries, in milliseconds, before taking them to come one by one. */
const PATIENCE = 100;
const PIPE = 'standard input';

/** The entries of the INPUT arguments. Standard input alone is read as it arrives. */
export async function* readRequests(args: readonly string[]): AsyncGenerator<Entry> {
  if (args.length !== 1 || args[0] !== '-') return yield* readEntries(args);
  const { parseStream } = await import('../../formats/input/stream.ts');
  for await (const entry of parseStream(PIPE, process.stdin, warn, pictureReader(PIPE))) {
    yield entry;
    await hearSignals();
  }
}

/**
 * Whether at least `count` entries are at hand, and then all of them. A program that waits for its
 * first answer sends no more, so `isOpen` tells that the input has neither ended nor gone on.
 */
export async function lookAhead(
  source: AsyncGenerator<Entry>,
  count: number,
): Promise<{ entries: AsyncGenerator<Entry>; hasMany: boolean; isOpen: boolean }> {
  const taken = [source.next()];
  let next: IteratorResult<Entry> | undefined = await taken[0];
  const isPiped = next.value?.place?.file === PIPE;
  while (next && !next.done && taken.length < count) {
    taken.push(source.next());
    next = await Promise.race([taken[taken.length - 1], ...(isPiped ? [waitForInput()] : [])]);
  }
  async function* entries(): AsyncGenerator<Entry> {
    for (const pending of taken) {
      const { done, value } = await pending;
      if (!done) yield value;
    }
    yield* source;
  }
  return { entries: entries(), hasMany: next !== undefined && !next.done, isOpen: !next };
}

/** Timers run before input is read, so on a busy machine the input gets one more turn. */
async function waitForInput(): Promise<undefined> {
  await setTimeout(PATIENCE, undefined, { ref: false });
  return setImmediate(undefined);
}

/** Prints an answer as JSON, with its request's id. */
export function printAnswer(place: Place | undefined, answer: object): Promise<void> {
  return printJson(place?.id === undefined ? answer : { id: place.id, ...answer });
}

/** Reports a request that failed. With `--json`, one that has an id gets the error as its answer. */
export async function refuse(entry: Entry, error: FliplineError, json?: boolean): Promise<void> {
  const message =
    error instanceof FormatError ? error.message : withPlace(entry.place, error.message);
  reportError(message);
  if (!json || entry.place?.id === undefined) return;
  await printAnswer(entry.place, { error: { code: error.code, message } });
}
