import { open } from 'node:fs/promises';
import { BookError } from './errors.ts';
import { MAGIC, startsWith } from './file.ts';

export async function readBookFile(path: string): Promise<Uint8Array> {
  const bytes = await readIfPresent(path);
  if (!bytes) throw new BookError('unreadable', `cannot read ${path}: there is no such file`);
  return bytes;
}

export async function readIfPresent(path: string): Promise<Uint8Array | undefined> {
  try {
    return await readUnlessForeign(path).catch(ignore('ENOENT'));
  } catch (cause) {
    throw new BookError('unreadable', `cannot read ${path}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Of another kind of file, such as a vast Edax book, only enough to refuse it by. */
async function readUnlessForeign(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    // A pipe has no size, and cannot be read twice.
    if ((await file.stat()).size <= MAGIC.length) return await file.readFile();
    const { buffer } = await file.read(Buffer.alloc(MAGIC.length), { position: 0 });
    return startsWith(buffer, MAGIC) ? await file.readFile() : buffer;
  } finally {
    await file.close();
  }
}

/** A handler for a rejection, which lets one system error pass. */
export function ignore(code: string): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (error.code !== code) throw error;
  };
}
