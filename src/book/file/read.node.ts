import { createReadStream } from 'node:fs';
import { BookError } from '../errors.ts';
import { ByteWindow } from './byte-window.ts';
import { takeBookFile } from './codec.ts';

const CHUNK_BYTES = 2 ** 20;

export async function readBookFile(path: string): Promise<Uint8Array> {
  const bytes = await readIfPresent(path);
  if (!bytes) throw new BookError('unreadable', `cannot read ${path}: there is no such file`);
  return bytes;
}

export async function readIfPresent(path: string): Promise<Uint8Array | undefined> {
  try {
    return await read(path).catch(ignore('ENOENT'));
  } catch (cause) {
    if (cause instanceof BookError) throw cause;
    throw new BookError('unreadable', `cannot read ${path}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

async function read(path: string): Promise<Uint8Array> {
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  try {
    return await takeBookFile(new ByteWindow(stream), path);
  } finally {
    stream.destroy();
  }
}

/** A handler for a rejection, which lets one system error pass. */
export function ignore(code: string): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (error.code !== code) throw error;
  };
}
