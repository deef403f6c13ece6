// A book's file: a header, then a body in blocks, each with a checksum so that damage can be placed.
// The body of version 1 is a list of plain records. Version 2 packs them, and version 3 adds spreads.

import crc32 from 'crc-32';
import { BookError, corrupt, cutOff } from '../errors.ts';
import { backUpSpreads } from '../graph/back-up.ts';
import { hasOverlap, readKey } from '../graph/key.ts';
import { checkCount, hasImpossibleScore, RECORD_BYTES, SPREAD, Table } from '../graph/table.ts';
import { type ByteWindow, viewOf } from './byte-window.ts';
import { LONGEST_PACKED, pack, SHORTEST_PACKED, unpack } from './pack.ts';

export const MAGIC = 'FLIPBOOK';
const LATEST_VERSION = 3;
const VERSION_AT = 8;
const COUNT_AT = 12;
const BODY_BYTES_AT = 16;
const CHECKSUM_BYTES = 4;
/** By version, with the checksum. */
const HEADER_BYTES = { 1: 20, 2: 24, 3: 24 } as const;
const BLOCK_BYTES = 6656;
/** A plain record ends where the spread begins. */
const PLAIN_RECORD_BYTES = SPREAD;

interface Header {
  readonly version: keyof typeof HEADER_BYTES;
  readonly count: number;
  readonly bodyBytes: number;
}

export function startsWith(bytes: Uint8Array, magic: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}

export function encodeTable(table: Table): Uint8Array {
  const body = pack(table.records);
  const bytes = new Uint8Array(fileLength({ version: LATEST_VERSION, bodyBytes: body.length }));
  const view = viewOf(bytes);
  let at = HEADER_BYTES[LATEST_VERSION] - CHECKSUM_BYTES;
  const seal = (from: number): void => {
    view.setInt32(at, crc32.buf(bytes.subarray(from, at)), true);
    at += CHECKSUM_BYTES;
  };

  bytes.set(new TextEncoder().encode(MAGIC));
  view.setUint32(VERSION_AT, LATEST_VERSION, true);
  view.setUint32(COUNT_AT, table.size, true);
  view.setUint32(BODY_BYTES_AT, body.length, true);
  seal(0);
  for (let from = 0; from < body.length; from += BLOCK_BYTES) {
    const block = body.subarray(from, from + BLOCK_BYTES);
    bytes.set(block, at);
    at += block.length;
    seal(at - block.length);
  }
  return bytes;
}

/** The bytes of a book's file. Whatever the stream holds, it reads no more than the header claims. */
export async function takeBookFile(input: ByteWindow, name: string): Promise<Uint8Array> {
  await input.fill(HEADER_BYTES[LATEST_VERSION]);
  // One byte more shows a file that goes on past its end.
  await input.fill(fileLength(readHeader(input.rest, name)) + 1);
  return input.rest;
}

export function readHeader(bytes: Uint8Array, name: string): Header {
  if (!startsWith(bytes, MAGIC)) {
    const hint = 'For an Edax or Egaroucid book, use `flipline book import`';
    throw new BookError('not-a-book', `${name} is not a flipline book. ${hint}`);
  }
  if (bytes.length < COUNT_AT) throw cutOff(name, bytes.length, 'in its header');
  const view = viewOf(bytes);
  const version = view.getUint32(VERSION_AT, true);
  if (version !== 1 && version !== 2 && version !== 3) {
    const cause = `is a book of version ${version}, and this flipline reads versions 1 to ${LATEST_VERSION}`;
    throw new BookError('version', `${name} ${cause}`);
  }
  if (bytes.length < HEADER_BYTES[version]) throw cutOff(name, bytes.length, 'in its header');
  verify(bytes, 0, HEADER_BYTES[version] - CHECKSUM_BYTES, name);

  const count = checkCount(view.getUint32(COUNT_AT, true), COUNT_AT, name);
  if (version === 1) return { version, count, bodyBytes: count * PLAIN_RECORD_BYTES };
  const bodyBytes = view.getUint32(BODY_BYTES_AT, true);
  if (bodyBytes < count * SHORTEST_PACKED || bodyBytes > count * LONGEST_PACKED) {
    throw corrupt(name, `${count} positions cannot take ${bodyBytes} bytes`);
  }
  return { version, count, bodyBytes };
}

/** Reads a book's file, or throws a `BookError` that says where it is damaged. */
export function decodeTable(bytes: Uint8Array, name: string): Table {
  const header = readHeader(bytes, name);
  const { version, count } = header;
  const length = fileLength(header);
  if (bytes.length < length) {
    throw cutOff(name, bytes.length, `and its ${count} positions need ${length}`);
  }
  if (bytes.length > length) throw corrupt(name, `it goes on past its end at byte ${length}`);

  const body = readBody(bytes, header, name);
  const records = version === 1 ? widen(body, count) : unpack(body, count);
  if (!records) throw corrupt(name, `it does not hold the ${count} positions that it claims`);

  const view = viewOf(records);
  const table = new Table(count);
  for (let index = 0; index < count; index++) {
    const at = index * RECORD_BYTES;
    const key = readKey(view, at);
    if (hasOverlap(key) || hasImpossibleScore(view, at) || table.add(key) !== index) {
      throw corrupt(name, `position ${index + 1} is impossible or repeated`);
    }
  }
  table.records.set(records);
  if (version < 3) backUpSpreads(table);
  return table;
}

/** Plain records, each with room for a spread. */
function widen(plain: Uint8Array, count: number): Uint8Array {
  const records = new Uint8Array(count * RECORD_BYTES);
  for (let index = 0; index < count; index++) {
    const from = index * PLAIN_RECORD_BYTES;
    records.set(plain.subarray(from, from + PLAIN_RECORD_BYTES), index * RECORD_BYTES);
  }
  return records;
}

function readBody(bytes: Uint8Array, { version, bodyBytes }: Header, name: string): Uint8Array {
  const body = new Uint8Array(bodyBytes);
  let from: number = HEADER_BYTES[version];
  for (let at = 0; at < bodyBytes; at += BLOCK_BYTES) {
    const to = from + Math.min(BLOCK_BYTES, bodyBytes - at);
    verify(bytes, from, to, name);
    body.set(bytes.subarray(from, to), at);
    from = to + CHECKSUM_BYTES;
  }
  return body;
}

function verify(bytes: Uint8Array, from: number, to: number, name: string): void {
  if (crc32.buf(bytes.subarray(from, to)) === viewOf(bytes).getInt32(to, true)) return;
  throw corrupt(name, `bytes ${from} to ${to + CHECKSUM_BYTES - 1} fail their checksum`);
}

function fileLength({ version, bodyBytes }: Omit<Header, 'count'>): number {
  return HEADER_BYTES[version] + bodyBytes + Math.ceil(bodyBytes / BLOCK_BYTES) * CHECKSUM_BYTES;
}
