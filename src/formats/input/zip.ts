import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { FormatError } from '../errors.ts';
import { MAX_INPUT_SIZE, tooLarge } from '../limits.ts';

/** Folders' own files, which an archive made on a Mac is full of. */
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/)/;

export interface ZipMember {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

/**
 * The files of an archive, each to be unpacked when it is needed. Their sizes are taken from
 * `budget` first, and the library stops a file that unpacks to more than its stated size.
 */
export async function listZip(bytes: Uint8Array, budget: { left: number }): Promise<ZipMember[]> {
  const options = { useWebWorkers: false, checkCrc32: true, checkOverlappingEntry: true };
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options)
    .getEntries()
    .catch(fail);
  const files = entries
    .filter((entry) => !entry.directory)
    .filter((file) => !HIDDEN.test(file.filename));
  for (const file of files) budget.left -= file.uncompressedSize;
  if (budget.left < 0) throw tooLarge('the unzipped archive', MAX_INPUT_SIZE);
  return files.map((file) => ({
    name: file.filename,
    read: async () => new Uint8Array(await file.arrayBuffer().catch(fail)),
  }));
}

function fail(cause: Error): never {
  throw new FormatError('unreadable', `cannot unzip: ${cause.message}`);
}
