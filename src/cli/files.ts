import { readFile } from 'node:fs/promises';

/** A file's bytes. Its error names the file, which Node's does not when the file is a folder. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}
