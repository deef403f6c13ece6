// The model's file. Its line of text is JSON: the credit, the players' ratings, the scale and
// the number of openings. The gzip stream then holds, in order:
//   the evaluation's values, a byte each, with 0 for those that a mirror image repeats;
//   the rows of the facts, a byte a weight, in steps of `STEP`;
//   the rest of the network, as 32-bit floats;
//   the openings by rising key: the gaps between keys in four bytes, then the counts in four. All
//   first bytes come first, and so on, which packs better.
import * as v from 'valibot';
import {
  type ContainerKind,
  pack,
  readHeader,
  refusal,
  unpack,
} from '../engine/weights/container.ts';
import type { Knowledge } from './facts.ts';
import { HIDDEN_ROWS, WEIGHT_COUNT } from './network.ts';
import { STAGES, sharedEntries, TABLE_SIZE } from './patterns.ts';

const KIND: ContainerKind = { mark: 'FLPH', version: 1, noun: 'model of people', prefaceFrom: 1 };
const STEP = 1 / 48;
const MOST_OPENINGS = 2 ** 22;

const PREFACE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    credit: v.string(),
    players: v.object({ mean: v.number(), spread: v.pipe(v.number(), v.minValue(1)) }),
    scale: v.object({ weights: v.pipe(v.array(v.number()), v.length(5)), noise: v.number() }),
    openings: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_OPENINGS)),
  }),
);

/** The model of people: all that a fit finds. */
export interface Model extends Knowledge {
  readonly weights: Float32Array;
  /** The mean and the standard deviation of the rated players' ratings. */
  readonly players: { readonly mean: number; readonly spread: number };
  /** The weight of each sign of a rating, and how far ratings stray from even the surest signs. */
  readonly scale: { readonly weights: readonly number[]; readonly noise: number };
  /** Whose games it was fitted to. */
  readonly credit: string;
}

/** The parts of the stream, as views of its bytes. */
function layOut(openings: number): {
  bytes: Uint8Array;
  values: Int8Array;
  rows: Int8Array;
  rest: Float32Array;
  planes: Uint8Array;
} {
  const rowsAt = STAGES * TABLE_SIZE;
  const restAt = rowsAt + HIDDEN_ROWS;
  const planesAt = restAt + 4 * (WEIGHT_COUNT - HIDDEN_ROWS);
  const bytes = new Uint8Array(planesAt + 8 * openings);
  return {
    bytes,
    values: new Int8Array(bytes.buffer, 0, rowsAt),
    rows: new Int8Array(bytes.buffer, rowsAt, HIDDEN_ROWS),
    rest: new Float32Array(bytes.buffer, restAt, WEIGHT_COUNT - HIDDEN_ROWS),
    planes: bytes.subarray(planesAt),
  };
}

export function encodeModel(model: Model): Promise<Uint8Array> {
  const { weights, openings, players, scale, credit } = model;
  const { bytes, values, rows, rest, planes } = layOut(openings.size);
  const shared = sharedEntries();
  values.set(
    model.values.map((value, i) => (shared[i % TABLE_SIZE] === i % TABLE_SIZE ? value : 0)),
  );
  rows.set(rows.map((_, i) => Math.max(-127, Math.min(127, Math.round(weights[i] / STEP)))));
  rest.set(weights.subarray(HIDDEN_ROWS));
  const sorted = [...openings].sort(([a], [b]) => a - b);
  for (const [i, [key, count]] of sorted.entries()) {
    for (let byte = 0; byte < 4; byte++) {
      planes[byte * sorted.length + i] = (key - (sorted[i - 1]?.[0] ?? 0)) >> (8 * byte);
      planes[(4 + byte) * sorted.length + i] = count >> (8 * byte);
    }
  }
  return pack(KIND, bytes, JSON.stringify({ credit, players, scale, openings: openings.size }));
}

/** `name` is what an error calls the file. */
export async function decodeModel(file: Uint8Array, name: string): Promise<Model> {
  const preface = v.safeParse(PREFACE, readHeader(KIND, file, name).preface);
  if (!preface.success) throw refusal(name, `this ${KIND.noun} is cut off or corrupt`);
  const { credit, players, scale, openings: count } = preface.output;
  const { bytes, values, rows, rest, planes } = layOut(count);
  await unpack(KIND, file, name, bytes);

  const shared = sharedEntries();
  for (let start = 0; start < values.length; start += TABLE_SIZE) {
    for (let i = 0; i < TABLE_SIZE; i++) values[start + i] = values[start + shared[i]];
  }
  const weights = new Float32Array(WEIGHT_COUNT);
  for (let i = 0; i < HIDDEN_ROWS; i++) weights[i] = rows[i] * STEP;
  weights.set(rest, HIDDEN_ROWS);
  const openings = new Map<number, number>();
  for (let i = 0, key = 0; i < count; i++) {
    let games = 0;
    for (let byte = 0; byte < 4; byte++) {
      key += planes[byte * count + i] << (8 * byte);
      games += planes[(4 + byte) * count + i] << (8 * byte);
    }
    openings.set(key, games);
  }
  return { values, openings, weights, players, scale, credit };
}
