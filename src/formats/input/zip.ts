// fflate's `unzipSync` checks no checksum and unpacks every file at once, so it only inflates here.
// The offsets below are those of the ZIP specification, section 4.3.

import crc32 from 'crc-32';
import { Inflate } from 'fflate';
import { FormatError } from '../errors.ts';
import { MAX_INPUT_SIZE, tooLarge } from '../limits.ts';

/** Folders, and the hidden files that an archive made on a Mac is full of. */
const NOT_CONTENT = /\/$|(?:^|\/)(?:\.[^./]|__MACOSX\/)/;
const SIGNATURE = { entry: 0x02014b50, end: 0x06054b50 };
/** In place of a size or an offset, this says that a Zip64 record has the value. */
const IN_ZIP64 = 0xffffffff;
/** So many bytes inflate to 16 MB at most. */
const STEP = 2 ** 14;

export interface ZipMember {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

/** The files of an archive, to be unpacked when needed. Their sizes are first taken from `budget`. */
export function listZip(bytes: Uint8Array, budget: { left: number }): ZipMember[] {
  const entries = orUnreadable(() => [...entriesOf(bytes)]);
  const files = entries.filter(({ name }) => !NOT_CONTENT.test(name));
  for (const { size, packed } of files) budget.left -= Math.max(size, packed.length);
  if (budget.left < 0) throw tooLarge('the unzipped archive', MAX_INPUT_SIZE);
  return files.map((file) => ({
    name: file.name,
    read: async () => orUnreadable(() => unpack(file)),
  }));
}

function* entriesOf(bytes: Uint8Array): Generator<ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (u32(end) !== SIGNATURE.end) end--;
  let at = u32(end + 16) === IN_ZIP64 ? u32(u32(end - 12) + 48) : u32(end + 16);
  let count = 0;
  for (; u32(at) === SIGNATURE.entry; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    let extra = at + 46 + u16(at + 28);
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extra));
    const stated = [u32(at + 24), u32(at + 20), u32(at + 42)];
    if (stated.includes(IN_ZIP64)) while (u16(extra) !== 1) extra += 4 + u16(extra + 2);
    let wide = 0;
    const [size, length, header] = stated.map((value) =>
      value === IN_ZIP64 ? Number(view.getBigUint64(extra + 4 + 8 * wide++, true)) : value,
    );
    if (u16(at + 8) & 1) throw new Error('it needs a password');
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const packed = bytes.subarray(start, start + length);
    yield { name, method: u16(at + 10), checksum: u32(at + 16), size, packed };
    count++;
  }
  if (count < u16(end + 10) && u16(end + 10) < 0xffff) throw new RangeError();
}

function unpack({ method, checksum, size, packed }: ZipEntry): Uint8Array {
  if (method !== 0 && method !== 8) throw new Error('it is not packed with Deflate');
  const content = method === 0 ? packed : new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((part) => {
    // This throws when a file grows past its stated size.
    content.set(part, length);
    length += part.length;
  });
  for (let at = 0; method === 8 && at < packed.length; at += STEP) {
    inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  }
  if (crc32.buf(content) >>> 0 !== checksum) throw new RangeError();
  return content;
}

function orUnreadable<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is cut off or damaged' : Object(error).message;
    throw new FormatError('unreadable', `cannot unzip: ${cause}`);
  }
}
