import type { Key } from '../graph/key.ts';
import type { Leaf, Value } from '../graph/table.ts';

/** The move of a record that has none, in both Edax and Egaroucid. */
export const NO_MOVE = 65;

/** A position as another program's book gives it, not yet checked. */
export interface ForeignRecord {
  readonly key: Key;
  readonly value?: Value;
  readonly leaf?: Leaf;
  /** The other moves that the file lists. */
  readonly links: readonly number[];
}

/** Another program's book: a header, then a record for each position. */
export interface ForeignFormat {
  readonly name: 'edax' | 'egaroucid';
  /** The file's first letters. The byte after them is its version. */
  readonly magic: string;
  readonly version: number;
  /** The header ends in the number of records, as an i32. */
  readonly headerBytes: number;
  readonly shortestRecord: number;
  /** Whether a position whose side must pass has a record. */
  readonly storesPasses: boolean;
  /** The length of the record at `at`, of which at least `shortestRecord` bytes are there. */
  recordBytes(view: DataView, at: number): number;
  readRecord(view: DataView, at: number): ForeignRecord;
  /** The square that the format's owner would call this move. */
  square(move: number): number;
}
