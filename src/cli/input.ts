import { createReadStream, type Stats } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { detect } from '../formats/detect.ts';
import { type Entry, FormatError } from '../formats/errors.ts';
import { checkFileSize, type NamedInput } from '../formats/inputs.ts';
import { type ParseOptions, parseGames } from '../formats/parse.ts';
import type { GameRecord } from '../formats/record.ts';
import { hearSignals, reportError, warn } from './output.ts';

const FILE_NAME = /^[^?[{]*\.[a-z]{2}[a-z\d]{0,3}$|^[^\s?[{]*[\\/][^\s?[{]*$/i;
const WEB_ADDRESS = /^(?:https?:|www\.|[\w.-]{1,100}\.(?:com|net|org|jp)\/)/i;

/**
 * Reads a command's INPUT arguments: each a file, a folder, `-` for standard input, or the text
 * itself. Yields each game's record or, in its place, an error whose message says where it lies.
 */
export async function* readEntries(args: readonly string[]): AsyncGenerator<Entry> {
  yield* parseInputs(await namedInputs(args));
}

/** What the INPUT arguments name, with each folder replaced by its files. Nothing is read yet. */
export async function namedInputs(args: readonly string[]): Promise<NamedInput[]> {
  const inputs: NamedInput[][] = [];
  for (const [index, arg] of args.entries()) {
    inputs.push(await inputsOf(arg, args.length > 1 ? `argument ${index + 1}` : undefined));
  }
  return inputs.flat();
}

export async function* parseInputs(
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
  for await (const entry of parseInputs(await namedInputs(args), filter)) {
    if (entry instanceof FormatError) reportError(entry);
    else yield entry;
  }
}

/** The one game or position of an INPUT argument. Anything else is thrown as a `FormatError`. */
export async function readOneGame(arg: string): Promise<GameRecord> {
  const records: GameRecord[] = [];
  for await (const entry of readEntries([arg])) {
    if (entry instanceof FormatError) throw entry;
    if (records.push(entry) > 1) {
      const reason = 'one game or position is wanted here, but this is a second';
      throw new FormatError('syntax', reason, entry.place);
    }
  }
  return records[0];
}

/** Whether there are at least `count` entries, and then all of them. */
export async function lookAhead(
  source: AsyncGenerator<Entry>,
  count: number,
): Promise<{ entries: AsyncGenerator<Entry>; hasMany: boolean }> {
  const first: Entry[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    if (first.push(next.value) === count) break;
  }
  async function* entries(): AsyncGenerator<Entry> {
    yield* first;
    yield* source;
  }
  return { entries: entries(), hasMany: first.length === count };
}

async function inputsOf(arg: string, textName: string | undefined): Promise<NamedInput[]> {
  if (arg === '-') return [streamed('standard input', () => process.stdin)];
  const stats = await stat(arg).catch((error: NodeJS.ErrnoException) => error);
  if (!(stats instanceof Error)) {
    if (stats.isDirectory()) return filesIn(arg);
    return [fileOrPipe(arg, stats)];
  }
  const isFileName = FILE_NAME.test(arg) && !WEB_ADDRESS.test(arg);
  if (!isFileName && (detect(arg) || /^\s*$|\n/.test(arg))) return [{ name: textName, data: arg }];
  const hint = isFileName ? '' : ', nor is it a game or a position';
  return [unreadable(arg, stats, hint)];
}

/** A folder's own files, by name, without hidden ones. One that cannot be opened fails alone. */
async function filesIn(folder: string): Promise<NamedInput[]> {
  const names = await readdir(folder).catch((error: Error) => error);
  if (names instanceof Error) return [unreadable(folder, names)];
  const inputs: NamedInput[] = [];
  for (const name of names.filter((name) => !name.startsWith('.')).sort()) {
    const path = join(folder, name);
    const stats = await stat(path).catch((error: Error) => error);
    if (stats instanceof Error) inputs.push(unreadable(path, stats));
    else if (stats.isFile()) inputs.push({ ...file(path, stats), optional: true });
  }
  if (inputs.length > 0) return inputs;
  return [unreadable(folder, new FormatError('unreadable', 'the folder holds no files'))];
}

function unreadable(name: string, error: Error, hint?: string): NamedInput {
  return { name, data: async () => fail(error, hint) };
}

function fileOrPipe(path: string, stats: Stats): NamedInput {
  return stats.isFile() ? file(path, stats) : streamed(path, () => createReadStream(path));
}

function file(path: string, stats: Stats): NamedInput {
  return {
    name: path,
    data: async () => {
      checkFileSize(stats.size);
      return readFile(path).catch(fail);
    },
  };
}

/** A pipe can be read only once, so its bytes are kept. */
function streamed(name: string, open: () => Readable): NamedInput {
  let bytes: Promise<Uint8Array> | undefined;
  return { name, data: () => (bytes ??= readAll(open()).catch(fail)) };
}

async function readAll(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function fail(error: NodeJS.ErrnoException, hint = ''): never {
  if (error.errno === undefined) throw error;
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  throw new FormatError('unreadable', cause + hint);
}
