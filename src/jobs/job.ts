import type { GenericSchema } from 'valibot';
import type { FliplineError } from '../error.ts';

/** What a slot is built from. A slot runs one job at a time. */
export interface Setup {
  /** Bytes that all of a runner's jobs share, such as weights. Workers get them by checksum. */
  readonly files: Readonly<Record<string, Uint8Array | undefined>>;
  /** What to call those files in an error. Known only on the machine that read them. */
  readonly fileNames?: Readonly<Record<string, string | undefined>>;
  /** The slot's share of its machine: threads, and megabytes for a table. */
  readonly threads: number;
  readonly hash?: number;
}

/** Reads the bytes that an installation uses, by role, where `Setup.files` gives none. */
export type ReadBuiltIn = () => Promise<Readonly<Record<string, Uint8Array>>>;

/** What a slot keeps from one job to the next, such as an engine. */
export interface Context {
  close(): Promise<void> | void;
}

/** A kind of job: a function from JSON to JSON that gives the same answer on any machine. */
export interface Job<Input, Output, Kept extends Context = Context, Progress = unknown> {
  readonly name: string;
  /** Raise this when input or output changes meaning, so that an older worker takes nothing. */
  readonly version: number;
  /** Workers check each input against this. An input names no file and no command. */
  readonly input: GenericSchema<unknown, Input>;
  open(setup: Setup): Promise<Kept>;
  /** A `FliplineError` fails this job alone; the rest of the batch goes on. */
  run(
    input: Input,
    context: Kept,
    options: { signal: AbortSignal; onProgress?: (progress: Progress) => void },
  ): Promise<Output>;
}

/** What came of one item of a batch. */
export type JobOutcome<Item, Output> =
  | { readonly item: Item; readonly output: Output; readonly error?: undefined }
  | { readonly item: Item; readonly output?: undefined; readonly error: FliplineError };

export interface BatchOptions<Item, Progress> {
  /** Stops the batch, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Is called with the progress of jobs that run on this machine. */
  onProgress?: (progress: Progress, item: Item) => void;
}

/** Runs batches of one kind of job, here or on other machines. */
export interface Runner<Input, Output, Progress = unknown> {
  /**
   * Runs a job for each item, reading only a little ahead, and yields the outcomes in the items'
   * order. A `FliplineError` from `toInput` is that item's outcome, so a bad record keeps its place.
   * Leaving the loop withdraws the jobs that are left.
   */
  run<Item>(
    items: Iterable<Item> | AsyncIterable<Item>,
    toInput: (item: Item) => Input,
    options?: BatchOptions<Item, Progress>,
  ): AsyncGenerator<JobOutcome<Item, Output>>;
  close(): Promise<void>;
}
