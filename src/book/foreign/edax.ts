import { viewOf } from '../file/byte-window.ts';
import { branchesOf, negate } from '../graph/branches.ts';
import { countEmpties, hasCentre, readKey, writeKey } from '../graph/key.ts';
import { forEachIndex } from '../graph/pace.ts';
import { SOLVED, type Table } from '../graph/table.ts';
import { type ForeignFormat, type ForeignRecord, NO_MOVE } from './format.ts';

const HEADER_BYTES = 42;
const RELEASE = 6;
const DATE_AT = 10;
const OPTIONS_AT = 18;

// A record ends in a pair of bytes, score and move, for each link and then for the leaf.
const VALUE_AT = 32;
const LINK_COUNT_AT = 38;
const LEVEL_AT = 39;
const MOVES_AT = 40;
const SHORTEST_RECORD = 42;

const NO_SCORE = -127;
/** Edax's defaults: how far a midgame and an endgame score may be off, and where growth stops. */
const MIDGAME_ERROR = 2;
const ENDGAME_ERROR = 1;
const LAST_EMPTIES = 24;

/** Edax's `book.dat`. */
export const EDAX: ForeignFormat = {
  name: 'edax',
  magic: 'XADEKOOB',
  version: 4,
  headerBytes: HEADER_BYTES,
  shortestRecord: SHORTEST_RECORD,
  storesPasses: true,
  recordBytes: (view, at) => SHORTEST_RECORD + 2 * view.getUint8(at + LINK_COUNT_AT),
  square: (move) => move,

  readRecord(view, at): ForeignRecord {
    const depth = view.getUint8(at + LEVEL_AT);
    const value = view.getInt16(at + VALUE_AT, true);
    const leafAt = at + MOVES_AT + 2 * view.getUint8(at + LINK_COUNT_AT);
    const links: number[] = [];
    for (let pair = at + MOVES_AT; pair < leafAt; pair += 2) links.push(view.getUint8(pair + 1));
    const score = view.getInt8(leafAt);
    const move = view.getUint8(leafAt + 1);
    return {
      key: readKey(view, at),
      value: isInfinite(value) ? undefined : { score: value, depth },
      leaf: move === NO_MOVE || isInfinite(score) ? undefined : { move, score, depth },
      links,
    };
  },
};

function isInfinite(score: number): boolean {
  return Math.abs(score) === -NO_SCORE;
}

/**
 * A table as an Edax book. Its values must be backed up, and every position with a move that leaves
 * the book must have a leaf. Positions with an empty centre square, which Edax refuses, are left out.
 */
export async function encodeEdax(
  table: Table,
  signal?: AbortSignal,
): Promise<{ bytes: Uint8Array; positions: number }> {
  const output = new Output();
  const level = commonestLevel(table);
  const values = new Int8Array(table.size).fill(NO_SCORE);
  let positions = 0;
  let empties = LAST_EMPTIES;

  // Edax scores in whole discs and knows no estimates, so its values take a negamax of their own.
  const write = (index: number): number => {
    if (values[index] !== NO_SCORE) return values[index];
    const { links } = branchesOf(table, index);
    const pairs = links.map(({ move, child }) => [-write(child), move]);
    const childValues = links.flatMap(({ child }) => table.value(child) ?? []);
    pairs.push(leafPair(table, index, Math.max(...childValues.map((v) => negate(v).score))));
    const value = Math.max(...pairs.map(([score]) => score));

    const view = output.append(MOVES_AT + 2 * pairs.length);
    writeKey(view, 0, table.key(index));
    // Edax works out the bounds, and the counts of lines before them, in its own next negamax.
    [value, value - MIDGAME_ERROR, value + MIDGAME_ERROR].forEach((score, i) => {
      view.setInt16(VALUE_AT + 2 * i, score, true);
    });
    view.setUint8(LINK_COUNT_AT, links.length);
    view.setUint8(LEVEL_AT, levelOf(table, index) ?? level);
    pairs.flat().forEach((byte, i) => {
      view.setInt8(MOVES_AT + i, byte);
    });

    positions++;
    empties = Math.min(empties, countEmpties(table.key(index)));
    values[index] = value;
    return value;
  };

  output.append(HEADER_BYTES);
  const last = table.size - 1;
  // The newest positions go first: few lie below them, so no one visit holds up the event loop.
  const visit = (i: number): void => {
    if (hasCentre(table.key(last - i))) write(last - i);
  };
  await forEachIndex(table.size, visit, signal);
  writeHeader(output.bytes, [level, empties, MIDGAME_ERROR, ENDGAME_ERROR, 0, positions]);
  return { bytes: output.bytes, positions };
}

function leafPair(table: Table, index: number, bestLink: number): number[] {
  const leaf = table.leaf(index);
  const value = (table.value(index) ?? leaf)?.score ?? NO_SCORE;
  // Edax keeps a finished game's score in a leaf with no move.
  if (!leaf) return [bestLink === -Infinity ? value : NO_SCORE, NO_MOVE];
  // The leaf carries whatever part of the value the links do not account for.
  const score = bestLink < value ? value : Math.min(leaf.score, value);
  return [Math.sign(score) * Math.round(Math.abs(score)), leaf.move];
}

/** The depth of a position's own search. A solved position fits any level, so it has none. */
function levelOf(table: Table, index: number): number | undefined {
  const own = Math.max(table.leaf(index)?.depth ?? -1, table.estimate(index)?.depth ?? -1);
  const depth = own >= 0 ? own : table.value(index)?.depth;
  return depth === SOLVED ? undefined : depth;
}

function commonestLevel(table: Table): number {
  const counts = new Array<number>(SOLVED + 1).fill(0);
  for (let index = 0; index < table.size; index++) {
    const level = levelOf(table, index);
    if (level !== undefined) counts[level]++;
  }
  return counts.lastIndexOf(Math.max(...counts));
}

function writeHeader(bytes: Uint8Array, options: number[]): void {
  const view = viewOf(bytes);
  const now = new Date();
  bytes.set([...new TextEncoder().encode(EDAX.magic), EDAX.version, RELEASE]);
  view.setInt16(DATE_AT, now.getFullYear(), true);
  const time = [now.getHours(), now.getMinutes(), now.getSeconds()];
  bytes.set([now.getMonth() + 1, now.getDate(), ...time], DATE_AT + 2);
  options.forEach((option, i) => {
    view.setInt32(OPTIONS_AT + 4 * i, option, true);
  });
}

/** Bytes that grow at the end. */
class Output {
  #buffer = new Uint8Array(1024);
  #length = 0;

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  /** Adds zeros, and gives a view of them that is good until the next call. */
  append(count: number): DataView {
    if (this.#length + count > this.#buffer.length) {
      const larger = new Uint8Array(2 * this.#buffer.length);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#length += count;
    return new DataView(this.#buffer.buffer, this.#length - count, count);
  }
}
