// Tells what an INPUT argument is: a file, a folder, a pipe, standard input, or the text itself.

import { createReadStream, type Stats } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { FormatError } from '../../formats/errors.ts';
import { detect } from '../../formats/input/detect.ts';
import { checkFileSize, type NamedInput } from '../../formats/input/inputs.ts';
import { type ByteInput, orPicture } from './picture.ts';

const FILE_NAME = /^[^?[{]*\.[a-z]{2}[a-z\d]{0,3}$|^[^\s?[{]*[\\/][^\s?[{]*$/i;
const WEB_ADDRESS = /^(?:https?:|www\.|[\w.-]{1,100}\.(?:com|net|org|jp)\/)/i;

/** What the INPUT arguments name, with each folder replaced by its files. Nothing is read yet. */
export async function namedInputs(args: readonly string[]): Promise<NamedInput[]> {
  const inputs: NamedInput[][] = [];
  for (const [index, arg] of args.entries()) {
    inputs.push(await inputsOf(arg, args.length > 1 ? `argument ${index + 1}` : undefined));
  }
  return inputs.flat();
}

async function inputsOf(arg: string, textName: string | undefined): Promise<NamedInput[]> {
  if (arg === '-') return [orPicture(streamed('standard input', () => process.stdin))];
  const stats = await stat(arg).catch((error: NodeJS.ErrnoException) => error);
  if (!(stats instanceof Error)) {
    if (stats.isDirectory()) return filesIn(arg);
    return [orPicture(fileOrPipe(arg, stats))];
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

/** All the bytes of a file, or of standard input for `-`. */
export async function readWhole(arg: string): Promise<Uint8Array> {
  return arg === '-' ? readAll(process.stdin) : fileOrPipe(arg, await stat(arg).catch(fail)).data();
}

export function fileOrPipe(path: string, stats: Stats): ByteInput {
  return stats.isFile() ? file(path, stats) : streamed(path, () => createReadStream(path));
}

function file(path: string, stats: Stats): ByteInput {
  return {
    name: path,
    data: async () => {
      checkFileSize(stats.size);
      return readFile(path).catch(fail);
    },
  };
}

/** A pipe can be read only once, so its bytes are kept. */
function streamed(name: string, open: () => Readable): ByteInput {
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
