import { readKey } from '../graph/key.ts';
import { SOLVED, type Value } from '../graph/table.ts';
import { type ForeignFormat, type ForeignRecord, NO_MOVE } from './format.ts';

const VALUE_AT = 16;
const LEVEL_AT = 17;
const LEAF_VALUE_AT = 22;
const LEAF_MOVE_AT = 23;
const LEAF_LEVEL_AT = 24;
const RECORD_BYTES = 25;

const UNSET_VALUE = -126;
const UNSET_MOVE = 125;

/**
 * Egaroucid's `.egbk3`. Its bits and moves run from h8 to a1, the reverse of ours. Reading both as
 * they are gives the board turned by half a turn, which to a book is the same position.
 */
export const EGAROUCID: ForeignFormat = {
  name: 'egaroucid',
  magic: 'DICUORAGE',
  version: 3,
  headerBytes: 14,
  shortestRecord: RECORD_BYTES,
  storesPasses: false,
  recordBytes: () => RECORD_BYTES,
  square: (move) => 63 - move,

  readRecord(view, at): ForeignRecord {
    const move = view.getUint8(at + LEAF_MOVE_AT);
    const leaf = readVerdict(view, at + LEAF_VALUE_AT, at + LEAF_LEVEL_AT);
    return {
      key: readKey(view, at),
      value: readVerdict(view, at + VALUE_AT, at + LEVEL_AT),
      leaf: leaf && move !== NO_MOVE && move !== UNSET_MOVE ? { move, ...leaf } : undefined,
      links: [],
    };
  },
};

/**
 * Levels from 0 to 60 are searches. Level −1 is unset, and 70 marks a value that a person typed in.
 * Neither says that anything was searched, so they become depth 0, which any search outranks.
 */
function readVerdict(view: DataView, valueAt: number, levelAt: number): Value | undefined {
  const score = view.getInt8(valueAt);
  const level = view.getInt8(levelAt);
  const depth = level < 0 || level > SOLVED ? 0 : level;
  return score === UNSET_VALUE ? undefined : { score, depth };
}
