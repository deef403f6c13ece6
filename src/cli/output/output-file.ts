// The one way in which a command writes a file that the user names.

import { type BigIntStats, fstatSync } from 'node:fs';
import { access, constants, readdir, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { replaceFile } from '../../write.node.ts';
import { outliveReader } from '../exit.ts';
import { readHead } from '../input/read-bytes.ts';
import { write } from './output.ts';

/** What a command writes, and how a file of that kind begins. */
export interface FileKind {
  readonly noun: string;
  readonly start: RegExp;
}

export const HTML_PAGE: FileKind = { noun: 'an HTML page', start: /^\s*<(!doctype )?html/i };
export const SVG_PICTURE: FileKind = {
  noun: 'an SVG picture',
  start: /^\s*(<[?!][^>]*>\s*)*<svg/i,
};

export interface OutputFile {
  readonly path: string;
  /** Replaces a file in one step, or writes through a pipe or a device. */
  write(contents: string | Uint8Array): Promise<void>;
}

const HEAD_BYTES = 1024;
const [STDIN, STDOUT] = [0, 1];
/** NTFS numbers its files beyond what a double can tell apart. */
const EXACT = { bigint: true } as const;

/**
 * The file that a flag names, if it was given. Call this before the work: it ends the command if
 * the file is an input, is of another kind and `--force` is not given, or cannot be written. From
 * here on, the command goes on when the reader of standard output leaves.
 */
export async function openOutput(
  command: Command,
  flag: 'html' | 'out',
  kind: FileKind,
  inputs: readonly string[] = [],
): Promise<OutputFile | undefined> {
  const { [flag]: path, force, book, weights } = command.opts();
  if (path === undefined) return undefined;
  const sources = [...inputs, book, weights].filter((source) => typeof source === 'string');

  async function check(): Promise<BigIntStats | undefined> {
    const refuse = (cause: string): never => command.error(`error: --${flag} ${path}: ${cause}`);
    const target = await statIfPresent(path);
    if (path === '' || target?.isDirectory()) refuse('give the name of a file');
    if (target?.isFile() && !isSameFile(target, fstatSync(STDOUT, EXACT))) {
      const head = new TextDecoder().decode(await readHead(path, HEAD_BYTES));
      const isOwnKind = head === '' || kind.start.test(head);
      // An earlier output that lies in a folder of games is not one of the games.
      if (await isAmong(target, isOwnKind ? sources : await withFolderContents(sources))) {
        refuse('that is one of the inputs, and would be lost');
      }
      if (!isOwnKind && !force) refuse(`that file is not ${kind.noun}; --force replaces it`);
      await access(dirname(await realpath(path)), constants.W_OK);
    }
    await access(target ? path : dirname(path), constants.W_OK);
    return target;
  }

  await check();
  outliveReader();
  return {
    path,
    async write(contents): Promise<void> {
      // The work may have taken hours, in which another file can have got the name.
      const target = await check();
      if (target && isSameFile(target, fstatSync(STDOUT, EXACT))) return write(contents);
      if (!target || target.isFile()) return replaceFile(path, contents);
      await writeFile(path, contents).catch((error) => {
        throw Object.assign(error, { path });
      });
    },
  };
}

async function withFolderContents(sources: readonly string[]): Promise<string[]> {
  const namesIn = async (source: string): Promise<string[]> =>
    (await readdir(source).catch(() => [])).map((name) => join(source, name));
  return [...sources, ...(await Promise.all(sources.map(namesIn))).flat()];
}

async function isAmong(file: BigIntStats, sources: readonly string[]): Promise<boolean> {
  const stats = sources.map((source) =>
    source === '-' ? fstatSync(STDIN, EXACT) : statIfPresent(source),
  );
  return (await Promise.all(stats)).some((source) => source && isSameFile(source, file));
}

function statIfPresent(path: string): Promise<BigIntStats | undefined> {
  return stat(path, EXACT).catch(() => undefined);
}

function isSameFile(a: BigIntStats, b: BigIntStats): boolean {
  return a.ino === b.ino && a.dev === b.dev;
}
