// The wrapping of weights and training files: a four-letter mark, a version, then a gzip stream,
// whose own CRC-32 and length guard the contents.
import { gunzipInto } from '#gunzip';
import { EngineError } from './errors.ts';

export interface FileKind {
  readonly mark: string;
  readonly version: number;
  /** What to call it in an error, such as "weights file". */
  readonly noun: string;
}

const MARK_BYTES = 4;
const HEADER_BYTES = 8;

export async function pack(kind: FileKind, contents: Uint8Array): Promise<Uint8Array> {
  const version = new DataView(new ArrayBuffer(HEADER_BYTES - MARK_BYTES));
  version.setUint32(0, kind.version, true);
  // A copy, as a Blob takes no shared memory.
  const stream = new Blob([new Uint8Array(contents)]).stream();
  const body = await new Response(stream.pipeThrough(new CompressionStream('gzip'))).blob();
  return new Uint8Array(await new Blob([kind.mark, version, body]).arrayBuffer());
}

/** Fills `target`, which the contents must fit exactly, so no file can claim more memory. */
export async function unpack(
  kind: FileKind,
  file: Uint8Array,
  name: string,
  target: Uint8Array,
): Promise<void> {
  const refusal = (cause: string): EngineError =>
    new EngineError('bad-weights', `${name}: ${cause}`);
  if (
    file.length < HEADER_BYTES ||
    String.fromCharCode(...file.slice(0, MARK_BYTES)) !== kind.mark
  ) {
    throw refusal(`this is not a flipline ${kind.noun}`);
  }
  const version = new DataView(file.buffer, file.byteOffset).getUint32(MARK_BYTES, true);
  if (version > kind.version) {
    throw refusal(`this ${kind.noun} has version ${version}, which needs a later flipline`);
  }

  const length = await gunzipInto(target, file.subarray(HEADER_BYTES)).catch(() => -1);
  if (version === 0 || length !== target.length) {
    throw refusal(`this ${kind.noun} is cut off or corrupt`);
  }
}

export const WEIGHTS_FILE: FileKind = { mark: 'FLPW', version: 1, noun: 'weights file' };
