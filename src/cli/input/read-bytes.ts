import { createReadStream } from 'node:fs';
import { EngineError } from '../../engine/errors.ts';

/** Weights take under 10 MB even unpacked, so a longer file is something else. */
const MOST_WEIGHTS_BYTES = 2 ** 24;

/** A file's first bytes, or all of a shorter one. */
export async function readHead(path: string, length: number): Promise<Buffer> {
  try {
    return Buffer.concat(await createReadStream(path, { end: length - 1 }).toArray());
  } catch (error) {
    // Node's error does not name the file when it is a folder.
    throw Object.assign(error as Error, { path });
  }
}

/** The bytes of the file that `--weights` names, if it names one. */
export async function readWeights(path: string | undefined): Promise<Uint8Array | undefined> {
  if (path === undefined) return undefined;
  const bytes = await readHead(path, MOST_WEIGHTS_BYTES + 1);
  if (bytes.length <= MOST_WEIGHTS_BYTES) return bytes;
  const limit = `the limit of ${MOST_WEIGHTS_BYTES / 2 ** 20} MB`;
  throw new EngineError(
    'bad-weights',
    `${path}: this is too large for a weights file, past ${limit}`,
  );
}
