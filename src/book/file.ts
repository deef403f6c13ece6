import crc32 from 'crc-32';
import { type ByteWindow, viewOf } from './byte-window.ts';
import { BookError, corrupt, cutOff } from './errors.ts';
import { hasOverlap, readKey } from './key.ts';
import { checkCount, RECORD_BYTES, Table } from './table.ts';

// The header: the magic, then the version, the number of positions and its own checksum, as u32.
// The records follow in blocks, each with a checksum, so that damage can be placed.
export const MAGIC = 'FLIPBOOK';
export const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const COUNT_AT = 12;
const CHECKSUM_BYTES = 4;
const HEADER_BYTES = 20;
const BLOCK_RECORDS = 256;
const BLOCK_BYTES = BLOCK_RECORDS * RECORD_BYTES;

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}

export function encodeTable(table: Table): Uint8Array {
  const bytes = new Uint8Array(fileLength(table.size));
  const view = viewOf(bytes);
  let at = HEADER_BYTES - CHECKSUM_BYTES;
  const seal = (from: number): void => {
    view.setInt32(at, crc32.buf(bytes.subarray(from, at)), true);
    at += CHECKSUM_BYTES;
  };

  bytes.set(new TextEncoder().encode(MAGIC));
  view.setUint32(VERSION_AT, FORMAT_VERSION, true);
  view.setUint32(COUNT_AT, table.size, true);
  seal(0);
  const { records } = table;
  for (let from = 0; from < records.length; from += BLOCK_BYTES) {
    const block = records.subarray(from, from + BLOCK_BYTES);
    bytes.set(block, at);
    at += block.length;
    seal(at - block.length);
  }
  return bytes;
}

/** The bytes of a book's file. Whatever the stream holds, it reads no more than the header claims. */
export async function takeBookFile(input: ByteWindow, name: string): Promise<Uint8Array> {
  await input.fill(HEADER_BYTES);
  // One byte more shows a file that goes on past its end.
  await input.fill(fileLength(readHeader(input.rest, name)) + 1);
  return input.rest;
}

/** Checks the header, and gives its number of positions. */
function readHeader(bytes: Uint8Array, name: string): number {
  if (!startsWith(bytes, MAGIC)) {
    const hint = 'For an Edax or Egaroucid book, use `flipline book import`';
    throw new BookError('not-a-book', `${name} is not a flipline book. ${hint}`);
  }
  if (bytes.length < HEADER_BYTES) throw cutOff(name, bytes.length, 'in its header');
  const version = viewOf(bytes).getUint32(VERSION_AT, true);
  if (version !== FORMAT_VERSION) {
    const cause = `is a book of version ${version}, and this flipline reads version ${FORMAT_VERSION}`;
    throw new BookError('version', `${name} ${cause}`);
  }
  verify(bytes, 0, HEADER_BYTES - CHECKSUM_BYTES, name);
  return checkCount(viewOf(bytes).getUint32(COUNT_AT, true), COUNT_AT, name);
}

function verify(bytes: Uint8Array, from: number, to: number, name: string): void {
  if (crc32.buf(bytes.subarray(from, to)) === viewOf(bytes).getInt32(to, true)) return;
  throw corrupt(name, `bytes ${from} to ${to + CHECKSUM_BYTES - 1} fail their checksum`);
}

/** Reads a book's file, or throws a `BookError` that says where it is damaged. */
export function decodeTable(bytes: Uint8Array, name: string): Table {
  const view = viewOf(bytes);
  const count = readHeader(bytes, name);
  const length = fileLength(count);
  if (bytes.length < length) {
    throw cutOff(name, bytes.length, `and its ${count} positions need ${length}`);
  }
  if (bytes.length > length) throw corrupt(name, `it goes on past its end at byte ${length}`);

  const table = new Table(count);
  for (let from = HEADER_BYTES; from < length; from += BLOCK_BYTES + CHECKSUM_BYTES) {
    const to = Math.min(from + BLOCK_BYTES, length - CHECKSUM_BYTES);
    verify(bytes, from, to, name);
    const first = table.size;
    for (let at = from; at < to; at += RECORD_BYTES) {
      const key = readKey(view, at);
      const next = table.size;
      if (hasOverlap(key) || table.add(key) !== next) {
        throw corrupt(name, `the position at byte ${at} is impossible or repeated`);
      }
    }
    table.records.set(bytes.subarray(from, to), first * RECORD_BYTES);
  }
  return table;
}

function fileLength(count: number): number {
  return HEADER_BYTES + count * RECORD_BYTES + Math.ceil(count / BLOCK_RECORDS) * CHECKSUM_BYTES;
}
