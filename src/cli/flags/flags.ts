import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { DEFAULT_LEVEL, MAX_LEVEL, MIN_LEVEL } from '../../engine/levels.ts';
import { MAX_THREADS, MOST_DEFAULT_THREADS } from '../../engine/threads/counts.ts';
import { MAX_RATING, MIN_RATING } from '../../people/ratings.ts';
import { integer, positiveNumber } from './numbers.ts';

/** The values of the flags that commands share. One that was not given is `undefined`. */
export interface Flags {
  threads?: number;
  hash?: number;
  rating?: number;
  level?: number;
  depth?: number;
  time?: number;
  /** A file, or `false` for `--no-book`. */
  book?: string | false;
  weights?: string;
  seed?: number;
  redis?: string;
  force?: boolean;
  json?: boolean;
}

const MAX_DEPTH = 60;

const OPTIONS: Record<keyof Flags, () => Option[]> = {
  threads: () => [
    new Option('--threads <n>', 'threads to search on (default: all cores)').argParser(
      integer(1, MAX_THREADS),
    ),
  ],
  hash: () => [new Option('--hash <mb>', 'size of the search table').argParser(integer(1))],
  rating: () => [
    new Option(
      '--rating <rating>',
      `play as a person of this rating, ${MIN_RATING} to ${MAX_RATING}`,
    )
      .argParser(integer(MIN_RATING, MAX_RATING))
      .conflicts(['level', 'depth', 'equalTime']),
  ],
  level: () => [
    new Option(
      '--level <level>',
      `strength, ${MIN_LEVEL} to ${MAX_LEVEL} (default: ${DEFAULT_LEVEL})`,
    ).argParser(integer(MIN_LEVEL, MAX_LEVEL)),
  ],
  depth: () => [
    new Option('--depth <plies>', 'search exactly this deep').argParser(integer(1, MAX_DEPTH)),
  ],
  time: () => [new Option('--time <seconds>', 'time for each move').argParser(positiveNumber)],
  book: () => [
    new Option('--book <file>', 'use this opening book'),
    new Option('--no-book', 'use no opening book'),
  ],
  weights: () => [new Option('--weights <file>', 'use these evaluation weights')],
  seed: () => [
    new Option('--seed <n>', 'repeat a run exactly (implies --threads 1)').argParser(
      integer(0, 2 ** 32 - 1),
    ),
  ],
  redis: () => [
    new Option('--redis <url>', 'the Redis server that workers share').env('FLIPLINE_REDIS_URL'),
  ],
  force: () => [new Option('--force', 'let the output replace a file of another kind')],
  json: () => [new Option('--json', 'print one JSON object per line')],
};

/** The flags that `openEngine` reads. */
export const ENGINE_FLAGS = ['threads', 'hash', 'weights'] as const;
/** The flags of a command that scores moves. */
export const SEARCH_FLAGS = ['level', 'depth', 'time', 'book', 'seed', ...ENGINE_FLAGS] as const;

/** The flags of a command that plays games. */
export const PLAY_FLAGS = ['rating', ...SEARCH_FLAGS] as const;

/** Gives a command shared flags, so that they are spelled and checked alike everywhere. */
export function addFlags(command: Command, ...names: (keyof Flags)[]): Command {
  for (const option of names.flatMap((name) => OPTIONS[name]())) command.addOption(option);
  return command;
}

/** How many threads the flags ask for. Only one thread repeats exactly, so a seed implies one. */
export function threadCount({ threads, seed }: Flags): number {
  return threads ?? (seed === undefined ? availableParallelism() : 1);
}

/**
 * How many threads share one search. The default has a limit, past which more threads slow it down.
 */
export function searchThreadCount(flags: Flags): number {
  return flags.threads ?? Math.min(threadCount(flags), MOST_DEFAULT_THREADS);
}
