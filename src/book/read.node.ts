import { readFile } from 'node:fs/promises';
import { BookError } from './errors.ts';

export async function readBookFile(path: string): Promise<Uint8Array> {
  const bytes = await readIfPresent(path);
  if (!bytes) throw new BookError('unreadable', `cannot read ${path}: there is no such file`);
  return bytes;
}

export async function readIfPresent(path: string): Promise<Uint8Array | undefined> {
  try {
    return await readFile(path).catch(ignore('ENOENT'));
  } catch (cause) {
    throw new BookError('unreadable', `cannot read ${path}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** A handler for a rejection, which lets one system error pass. */
export function ignore(code: string): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (error.code !== code) throw error;
  };
}
