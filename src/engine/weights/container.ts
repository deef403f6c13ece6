// The wrapping of weights and training files: a four-letter mark, a version, for some kinds a line
// of text, then a gzip stream, whose own CRC-32 and length guard the contents.

import { gunzipInto } from '#gunzip';
import { EngineError } from '../errors.ts';

export interface ContainerKind {
  readonly mark: string;
  readonly version: number;
  /** What to call it in an error, such as "weights file". */
  readonly noun: string;
  /** The first version that has a line of text before the stream. */
  readonly prefaceFrom?: number;
}

interface Header {
  readonly version: number;
  readonly preface: string;
  /** Where the gzip stream starts. */
  readonly end: number;
}

const MARK_BYTES = 4;
const HEADER_BYTES = 8;
const MOST_PREFACE_BYTES = 2 ** 14;
const NEWLINE = 10;

export function refusal(name: string, cause: string): EngineError {
  return new EngineError('bad-weights', `${name}: ${cause}`);
}

export function corruption(kind: ContainerKind, name: string): EngineError {
  return refusal(name, `this ${kind.noun} is cut off or corrupt`);
}

export async function pack(
  kind: ContainerKind,
  contents: Uint8Array,
  preface?: string,
): Promise<Uint8Array> {
  const version = new DataView(new ArrayBuffer(HEADER_BYTES - MARK_BYTES));
  version.setUint32(0, kind.version, true);
  // A copy, as a Blob takes no shared memory.
  const stream = new Blob([new Uint8Array(contents)]).stream();
  const body = await new Response(stream.pipeThrough(new CompressionStream('gzip'))).blob();
  const line = preface === undefined ? '' : `${preface}\n`;
  return new Uint8Array(await new Blob([kind.mark, version, line, body]).arrayBuffer());
}

export function readHeader(kind: ContainerKind, file: Uint8Array, name: string): Header {
  if (
    file.length < HEADER_BYTES ||
    String.fromCharCode(...file.slice(0, MARK_BYTES)) !== kind.mark
  ) {
    throw refusal(name, `this is not a flipline ${kind.noun}`);
  }
  const version = new DataView(file.buffer, file.byteOffset).getUint32(MARK_BYTES, true);
  if (version > kind.version) {
    throw refusal(name, `this ${kind.noun} has version ${version}, which needs a later flipline`);
  }
  if (version === 0) throw corruption(kind, name);
  if (version < (kind.prefaceFrom ?? Infinity)) return { version, preface: '', end: HEADER_BYTES };

  const rest = file.slice(HEADER_BYTES, HEADER_BYTES + MOST_PREFACE_BYTES);
  const length = rest.indexOf(NEWLINE);
  if (length < 0) throw corruption(kind, name);
  const preface = new TextDecoder().decode(rest.subarray(0, length));
  return { version, preface, end: HEADER_BYTES + length + 1 };
}

/** Fills `target`, which the contents must fit exactly, so no file can claim more memory. */
export async function unpack(
  kind: ContainerKind,
  file: Uint8Array,
  name: string,
  target: Uint8Array,
): Promise<void> {
  const { end } = readHeader(kind, file, name);
  const length = await gunzipInto(target, file.subarray(end)).catch(() => -1);
  if (length !== target.length) throw corruption(kind, name);
}
