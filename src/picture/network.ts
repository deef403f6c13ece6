// A small convolutional network: unpadded convolutions, with ReLU between them.
//
// Its file holds the layers in order. Each has a byte for its inputs, outputs, kernel and stride;
// a float32 scale for each output, then a bias for each; then an int8 weight for each kernel row,
// kernel column, input and output, the last varying fastest.

import { PATCH_SIDE } from './pixels.ts';

interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  readonly stride: number;
  /** The side of its input and of its output, in cells. */
  readonly side: number;
  readonly next: number;
  /** For each input under the kernel, how far it lies from the first. */
  readonly reach: Int32Array;
  readonly biases: Float64Array;
  readonly weights: Float64Array;
  /** Inputs at or below this are left out. 0 does the work of ReLU, and skips about half of them. */
  readonly floor: number;
  readonly output: Float64Array;
}

/** Gives the outputs for a patch. */
export type Network = (patch: Uint8Array) => number[];

/** This many outputs are summed at once, in registers. */
const BLOCK = 8;

export function parseNetwork(file: Uint8Array): Network {
  const layers: Layer[] = [];
  let at = 0;
  const take = (bytes: number): ArrayBuffer => {
    at += bytes;
    return new Uint8Array(file.subarray(at - bytes, at)).buffer;
  };
  while (at < file.length) {
    const [inputs, outputs, kernel, stride] = new Uint8Array(take(4));
    const side = layers.at(-1)?.next ?? PATCH_SIDE;
    const next = (side - kernel) / stride + 1;
    const row = kernel * inputs;
    const reach = Int32Array.from(
      { length: kernel * row },
      (_, i) => Math.floor(i / row) * side * inputs + (i % row),
    );
    // A last block may run past the end of each of these, into room that is left for it.
    const biases = new Float64Array(outputs + BLOCK);
    const weights = new Float64Array(reach.length * outputs + BLOCK);
    const output = new Float64Array(next * next * outputs + BLOCK);
    const scales = new Float32Array(take(4 * outputs));
    biases.set(new Float32Array(take(4 * outputs)));
    weights.set(new Int8Array(take(reach.length * outputs)));
    for (let i = 0; i < weights.length; i++) weights[i] *= scales[i % outputs];
    const floor = layers.length > 0 ? 0 : -Infinity;
    layers.push({ inputs, outputs, stride, side, next, reach, biases, weights, floor, output });
  }
  const input = new Float64Array(3 * PATCH_SIDE ** 2);
  const widest = Math.max(...layers.map(({ reach }) => reach.length));
  const [values, places] = [new Float64Array(widest), new Int32Array(widest)];
  return (patch) => {
    for (let i = 0; i < patch.length; i++) input[i] = patch[i] / 128 - 1;
    let last: Float64Array = input;
    for (const layer of layers) last = convolve(layer, last, values, places);
    return Array.from(last.subarray(0, -BLOCK));
  };
}

/** `values` and `places` are room to list the inputs that count, and where their weights are. */
function convolve(
  layer: Layer,
  input: Float64Array,
  values: Float64Array,
  places: Int32Array,
): Float64Array {
  const { inputs, outputs, stride, side, next, reach, biases, weights, floor, output } = layer;
  for (let cell = 0; cell < next * next; cell++) {
    const corner = (Math.floor(cell / next) * side + (cell % next)) * stride * inputs;
    let count = 0;
    for (let i = 0; i < reach.length; i++) {
      values[count] = input[corner + reach[i]];
      places[count] = i * outputs;
      count += Number(values[count] > floor);
    }
    for (let o = 0; o < outputs; o += BLOCK) {
      let a = biases[o];
      let b = biases[o + 1];
      let c = biases[o + 2];
      let d = biases[o + 3];
      let e = biases[o + 4];
      let f = biases[o + 5];
      let g = biases[o + 6];
      let h = biases[o + 7];
      for (let i = 0; i < count; i++) {
        const value = values[i];
        const place = places[i] + o;
        a += value * weights[place];
        b += value * weights[place + 1];
        c += value * weights[place + 2];
        d += value * weights[place + 3];
        e += value * weights[place + 4];
        f += value * weights[place + 5];
        g += value * weights[place + 6];
        h += value * weights[place + 7];
      }
      const to = cell * outputs + o;
      output[to] = a;
      output[to + 1] = b;
      output[to + 2] = c;
      output[to + 3] = d;
      output[to + 4] = e;
      output[to + 5] = f;
      output[to + 6] = g;
      output[to + 7] = h;
    }
  }
  return output;
}

/** Turns a network's outputs into chances that add up to 1. */
export function softmax(values: readonly number[]): number[] {
  const largest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - largest));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / sum);
}
