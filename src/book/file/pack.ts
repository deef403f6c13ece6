// The records of a file of version 2 or 3. docs/book.md has the layout.

import { ESTIMATE, LEAF, NO_DEPTH, RECORD_BYTES, SPREAD, VALUE } from '../graph/table.ts';
import { viewOf } from './byte-window.ts';

const ROWS = 8;
const VERDICT_BYTES = 3;
/** The flag that says a field is stored, where the field lies in a record, and its length. */
const FIELDS = [
  { flag: 1, at: VALUE, length: VERDICT_BYTES },
  { flag: 2, at: ESTIMATE, length: VERDICT_BYTES },
  { flag: 4, at: LEAF, length: VERDICT_BYTES + 1 },
] as const;
/** The value is the leaf's, as it is at the end of every line, and is not stored again. */
const VALUE_IS_LEAF = 8;
/** The two bytes of a spread follow. Version 2 never has them. */
const HAS_SPREAD = 16;

export const SHORTEST_PACKED = 2;
export const LONGEST_PACKED = SHORTEST_PACKED + RECORD_BYTES;

export function pack(records: Uint8Array): Uint8Array {
  const packed = new Uint8Array((records.length / RECORD_BYTES) * LONGEST_PACKED);
  const taken = new Uint8Array(ROWS);
  let end = 0;

  for (const index of byTakenSquares(records)) {
    const from = index * RECORD_BYTES;
    const start = end;
    end += SHORTEST_PACKED;
    for (let row = 0; row < ROWS; row++) {
      const squares = records[from + row] | records[from + ROWS + row];
      if (squares === taken[row]) continue;
      packed[start + 1] |= 1 << row;
      packed[end++] = taken[row] = squares;
    }

    let discs = 0;
    for (let row = 0; row < ROWS; row++) {
      for (let rest = taken[row]; rest !== 0; rest &= rest - 1, discs++) {
        if (records[from + row] & rest & -rest) packed[end + (discs >> 3)] |= 1 << (discs & 7);
      }
    }
    end += Math.ceil(discs / 8);

    if (isValueOfLeaf(records, from)) packed[start] = VALUE_IS_LEAF;
    for (const { flag, at, length } of FIELDS) {
      if (records[from + at + 2] === NO_DEPTH) continue;
      if (at === VALUE && packed[start] === VALUE_IS_LEAF) continue;
      packed[start] |= flag;
      for (let byte = 0; byte < length; byte++) packed[end++] = records[from + at + byte];
    }
    if (records[from + SPREAD] + records[from + SPREAD + 1] === 0) continue;
    packed[start] |= HAS_SPREAD;
    packed[end++] = records[from + SPREAD];
    packed[end++] = records[from + SPREAD + 1];
  }
  return packed.subarray(0, end);
}

/** The records again, or `undefined` if the bytes are not exactly `count` packed ones. */
export function unpack(packed: Uint8Array, count: number): Uint8Array | undefined {
  const records = new Uint8Array(count * RECORD_BYTES);
  const taken = new Uint8Array(ROWS);
  let next = 0;

  for (let to = 0; to < records.length; to += RECORD_BYTES) {
    const flags = packed[next++];
    const changedRows = packed[next++];
    for (let row = 0; row < ROWS; row++) if (changedRows & (1 << row)) taken[row] = packed[next++];

    let discs = 0;
    for (let row = 0; row < ROWS; row++) {
      let movers = 0;
      for (let rest = taken[row]; rest !== 0; rest &= rest - 1, discs++) {
        if (packed[next + (discs >> 3)] & (1 << (discs & 7))) movers |= rest & -rest;
      }
      records[to + row] = movers;
      records[to + ROWS + row] = taken[row] ^ movers;
    }
    next += Math.ceil(discs / 8);

    for (const { flag, at, length } of FIELDS) {
      if (!(flags & flag)) records[to + at + 2] = NO_DEPTH;
      else for (let byte = 0; byte < length; byte++) records[to + at + byte] = packed[next++];
    }
    if (flags & HAS_SPREAD) {
      records[to + SPREAD] = packed[next++];
      records[to + SPREAD + 1] = packed[next++];
    }
    if (!(flags & VALUE_IS_LEAF)) continue;
    for (let byte = 0; byte < VERDICT_BYTES; byte++) {
      records[to + VALUE + byte] = records[to + LEAF + byte];
    }
  }
  return next === packed.length ? records : undefined;
}

function isValueOfLeaf(records: Uint8Array, from: number): boolean {
  for (let byte = 0; byte < VERDICT_BYTES; byte++) {
    if (records[from + VALUE + byte] !== records[from + LEAF + byte]) return false;
  }
  return true;
}

/** The records' numbers, sorted so that neighbours differ in few rows. */
function byTakenSquares(records: Uint8Array): Uint32Array {
  const view = viewOf(records);
  const order = new Uint32Array(records.length / RECORD_BYTES).map((_, index) => index);
  const [first, last] = [0, 4].map((row) =>
    order.map((index) => {
      const at = index * RECORD_BYTES + row;
      return view.getUint32(at) | view.getUint32(at + ROWS);
    }),
  );
  return order.sort((a, b) => first[a] - first[b] || last[a] - last[b] || a - b);
}
