import { stat } from 'node:fs/promises';
import { type Entry, FormatError } from '../../formats/errors.ts';
import type { NamedInput } from '../../formats/input/inputs.ts';
import { onlyRecord, type ParseOptions, parseGames } from '../../formats/parse.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { hearSignals, reportError, warn } from '../output/output.ts';
import { fileOrPipe, namedInputs } from './named-inputs.ts';

/**
 * Reads a command's INPUT arguments: each a file, a folder, `-` for standard input, or the text
 * itself. Yields each game's record or, in its place, an error whose message says where it lies.
 */
export async function* readEntries(args: readonly string[]): AsyncGenerator<Entry> {
  yield* parseInputs(await namedInputs(args));
}

async function* parseInputs(
  inputs: readonly NamedInput[],
  filter?: ParseOptions['filter'],
): AsyncGenerator<Entry> {
  for await (const entry of parseGames(inputs, { onWarning: warn, filter })) {
    yield entry;
    await hearSignals();
  }
}

/** The entries of one file, whose name is never taken for a game or for standard input. */
export async function* readFileEntries(path: string): AsyncGenerator<Entry> {
  yield* parseGames(fileOrPipe(path, await stat(path)));
}

/** The games of the INPUT arguments. A bad one is reported, makes the status 1, and is left out. */
export async function* readGames(
  args: readonly string[],
  filter?: ParseOptions['filter'],
): AsyncGenerator<GameRecord> {
  yield* gamesOfInputs(await namedInputs(args), filter);
}

export async function* gamesOfInputs(
  inputs: readonly NamedInput[],
  filter?: ParseOptions['filter'],
): AsyncGenerator<GameRecord> {
  for await (const entry of parseInputs(inputs, filter)) {
    if (entry instanceof FormatError) reportError(entry);
    else yield entry;
  }
}

/** The one game or position of an INPUT argument. Anything else is thrown as a `FormatError`. */
export function readOneGame(arg: string): Promise<GameRecord> {
  return onlyRecord(readEntries([arg]));
}
