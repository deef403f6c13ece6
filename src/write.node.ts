import { open, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

/** Replaces a file in one step: a reader, a kill or a full disk finds the old content or the new. */
export async function replaceFile(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    // The library's own write takes a short write, as on a full disk, for success. Node's does not.
    await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, contents) });
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

/** Adds to a file, which is created if missing. What a full disk cuts short is taken off again. */
export async function extendFile(path: string, text: string): Promise<void> {
  const file = await open(path, 'a');
  const before = await file.stat();
  try {
    await file.appendFile(text);
  } catch (error) {
    if (before.isFile()) await file.truncate(before.size);
    throw Object.assign(error as Error, { path });
  } finally {
    await file.close();
  }
}
