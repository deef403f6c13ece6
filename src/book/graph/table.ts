import { BookError } from '../errors.ts';
import { type Key, readKey, writeKey } from './key.ts';

/** A score in discs for the side to move, and the depth of the search that gave it. */
export interface Value {
  readonly score: number;
  readonly depth: number;
}

/** The best of the moves that lead out of the book, in the stored orientation. */
export interface Leaf extends Value {
  readonly move: number;
}

/** How many discs the perfect-play score may lie below and above a value. */
export interface Spread {
  readonly below: number;
  readonly above: number;
}

/** The depth of a score that was proved to the end of the game. No search is deeper. */
export const SOLVED = 60;

const MAX_POSITIONS = 60_000_000;

/** The number of positions that a file claims at byte `at`, if a book can hold so many. */
export function checkCount(count: number, at: number, name: string): number {
  if (count <= MAX_POSITIONS) return count;
  const cause = `claims ${count} positions at byte ${at}`;
  throw new BookError('too-large', `${name} ${cause}, and a book holds at most ${MAX_POSITIONS}`);
}

// Where each field lies in a record, after the key. A value is an i16 of hundredths of a disc and a
// u8 depth. A spread is two u8 of tenths of a disc.
export const VALUE = 16;
export const ESTIMATE = 19;
export const LEAF = 22;
const LEAF_MOVE = 25;
export const SPREAD = 26;
export const RECORD_BYTES = 28;
export const NO_DEPTH = 255;

const VALUE_FIELDS = [VALUE, ESTIMATE, LEAF];

/** Whether the record at `at` has a score that no game can end in. */
export function hasImpossibleScore(view: DataView, at: number): boolean {
  return VALUE_FIELDS.some((field) => Math.abs(view.getInt16(at + field, true)) > 64 * 100);
}

// A slot holds a position's number plus one, and above it the top bits of its key's hash. Most
// look-ups fail, and those bits let them do so without a trip to the records.
const NUMBER_BITS = 2 ** 26 - 1;
const HASH_BITS = ~NUMBER_BITS;

/**
 * A book's positions, numbered in the order of their arrival and found by their canonical key.
 * They lie packed in one buffer, because millions of objects would take gigabytes.
 *
 * A position holds two findings and a conclusion, any of which may be missing:
 * - its leaf;
 * - its estimate, a score for the whole position that came from elsewhere;
 * - its value and that value's spread, which `backUp` works out from those and from the positions after it.
 *
 * Links are not stored: a move is a link when the position after it is in the table.
 */
export class Table {
  #size = 0;
  #view: DataView;
  /** Open addressing, at most half full. */
  #slots: Int32Array;

  constructor(capacity = 64) {
    this.#view = new DataView(new ArrayBuffer(Math.max(capacity, 1) * RECORD_BYTES));
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 2)));
  }

  get size(): number {
    return this.#size;
  }

  /** The packed records. */
  get records(): Uint8Array {
    return new Uint8Array(this.#view.buffer, 0, this.#size * RECORD_BYTES);
  }

  find(key: Key): number | undefined {
    const entry = this.#slots[this.#slotOf(key)];
    return entry === 0 ? undefined : numberIn(entry);
  }

  /** A position's number. One that is new is added, with nothing known of it. */
  add(key: Key): number {
    const slot = this.#slotOf(key);
    if (this.#slots[slot] !== 0) return numberIn(this.#slots[slot]);
    if (this.#size === MAX_POSITIONS) {
      const limit = MAX_POSITIONS.toLocaleString('en');
      throw new BookError('too-large', `a book holds at most ${limit} positions`);
    }
    if (this.#size * RECORD_BYTES === this.#view.byteLength) this.#growRecords();

    const index = this.#size++;
    writeKey(this.#view, index * RECORD_BYTES, key);
    for (const field of VALUE_FIELDS) this.#write(index, field, undefined);
    this.#slots[slot] = entryFor(key, index);
    if (2 * this.#size >= this.#slots.length) this.#growSlots();
    return index;
  }

  key(index: number): Key {
    return readKey(this.#view, index * RECORD_BYTES);
  }

  value(index: number): Value | undefined {
    return this.#read(index, VALUE);
  }

  setValue(index: number, value: Value | undefined): void {
    this.#write(index, VALUE, value);
  }

  spread(index: number): Spread {
    const at = index * RECORD_BYTES + SPREAD;
    return { below: this.#view.getUint8(at) / 10, above: this.#view.getUint8(at + 1) / 10 };
  }

  setSpread(index: number, { below, above }: Spread): void {
    const at = index * RECORD_BYTES + SPREAD;
    this.#view.setUint8(at, toTenths(below));
    this.#view.setUint8(at + 1, toTenths(above));
  }

  estimate(index: number): Value | undefined {
    return this.#read(index, ESTIMATE);
  }

  setEstimate(index: number, estimate: Value): void {
    this.#write(index, ESTIMATE, estimate);
  }

  leaf(index: number): Leaf | undefined {
    const value = this.#read(index, LEAF);
    if (!value) return undefined;
    const move = this.#view.getUint8(index * RECORD_BYTES + LEAF_MOVE);
    return { move, score: value.score, depth: value.depth };
  }

  setLeaf(index: number, leaf: Leaf | undefined): void {
    this.#write(index, LEAF, leaf);
    this.#view.setUint8(index * RECORD_BYTES + LEAF_MOVE, leaf?.move ?? 0);
  }

  #read(index: number, field: number): Value | undefined {
    const at = index * RECORD_BYTES + field;
    const depth = this.#view.getUint8(at + 2);
    return depth === NO_DEPTH ? undefined : { score: this.#view.getInt16(at, true) / 100, depth };
  }

  #write(index: number, field: number, value: Value | undefined): void {
    const at = index * RECORD_BYTES + field;
    this.#view.setInt16(at, Math.round(100 * (value?.score ?? 0)), true);
    this.#view.setUint8(at + 2, value?.depth ?? NO_DEPTH);
  }

  /** The slot that holds a key, or the free one where it belongs. */
  #slotOf(key: Key): number {
    const view = this.#view;
    const mask = this.#slots.length - 1;
    const mixed = hash(key);
    for (let slot = mixed & mask; ; slot = (slot + 1) & mask) {
      const entry = this.#slots[slot];
      if (entry === 0) return slot;
      if ((entry ^ mixed) & HASH_BITS) continue;
      const at = numberIn(entry) * RECORD_BYTES;
      const same =
        view.getUint32(at, true) === key[1] &&
        view.getUint32(at + 4, true) === key[0] &&
        view.getUint32(at + 8, true) === key[3] &&
        view.getUint32(at + 12, true) === key[2];
      if (same) return slot;
    }
  }

  #growRecords(): void {
    const larger = new Uint8Array(Math.min(2 * this.#size, MAX_POSITIONS) * RECORD_BYTES);
    larger.set(this.records);
    this.#view = new DataView(larger.buffer);
  }

  #growSlots(): void {
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let index = 0; index < this.#size; index++) {
      const key = this.key(index);
      this.#slots[this.#slotOf(key)] = entryFor(key, index);
    }
  }
}

function toTenths(discs: number): number {
  return Math.min(Math.max(Math.round(10 * discs), 0), 255);
}

function entryFor(key: Key, index: number): number {
  return (hash(key) & HASH_BITS) | (index + 1);
}

function numberIn(entry: number): number {
  return (entry & NUMBER_BITS) - 1;
}

/** Multiplying spreads each bit upwards, and the shift brings the high bits back down. */
function hash(key: Key): number {
  let mixed = 0;
  for (let half = 0; half < 4; half++) {
    mixed = Math.imul(mixed ^ key[half], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
