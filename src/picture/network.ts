// A small convolutional network: unpadded convolutions, with ReLU between them.
//
// Its file holds the layers in order. Each has a byte for its inputs, outputs, kernel and stride;
// a float32 scale for each output, then a bias for each; then an int8 weight for each kernel row,
// kernel column, input and output, the last varying fastest.
import { PATCH_SIDE } from './pixels.ts';

interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  readonly kernel: number;
  readonly stride: number;
  readonly biases: Float32Array;
  readonly weights: Float32Array;
}

/** Gives the outputs for a patch. */
export type Network = (patch: Uint8Array) => Float32Array;

export function parseNetwork(file: Uint8Array): Network {
  const layers: Layer[] = [];
  let at = 0;
  const take = (bytes: number): ArrayBuffer => {
    at += bytes;
    return new Uint8Array(file.subarray(at - bytes, at)).buffer;
  };
  while (at < file.length) {
    const [inputs, outputs, kernel, stride] = new Uint8Array(take(4));
    const scales = new Float32Array(take(4 * outputs));
    const biases = new Float32Array(take(4 * outputs));
    const weights = new Float32Array(new Int8Array(take(kernel ** 2 * inputs * outputs)));
    for (let i = 0; i < weights.length; i++) weights[i] *= scales[i % outputs];
    layers.push({ inputs, outputs, kernel, stride, biases, weights });
  }
  return (patch) => {
    let values: Float32Array = new Float32Array(patch.length);
    for (let i = 0; i < patch.length; i++) values[i] = patch[i] / 128 - 1;
    let side = PATCH_SIDE;
    for (const layer of layers) {
      const next = (side - layer.kernel) / layer.stride + 1;
      values = convolve(layer, values, side, next, layer !== layers[0]);
      side = next;
    }
    return values;
  };
}

/** `rectify` applies ReLU to the input, which lets the loop skip about half of it. */
function convolve(
  layer: Layer,
  input: Float32Array,
  side: number,
  next: number,
  rectify: boolean,
): Float32Array {
  const { inputs, outputs, kernel, stride, biases, weights } = layer;
  const output = new Float32Array(next * next * outputs);
  const values = new Float64Array(kernel * kernel * inputs);
  const places = new Int32Array(values.length);
  for (let cell = 0; cell < next * next; cell++) {
    const corner = (Math.floor(cell / next) * side + (cell % next)) * stride * inputs;
    let count = 0;
    for (let row = 0, place = 0; row < kernel; row++) {
      for (let i = 0; i < kernel * inputs; i++, place += outputs) {
        const value = input[corner + row * side * inputs + i];
        if (rectify && value <= 0) continue;
        values[count] = value;
        places[count++] = place;
      }
    }
    // Four outputs at a time stay in registers. Only the last layer may have a number that four
    // does not divide, and what it writes past the end of its one cell is dropped.
    for (let o = 0; o < outputs; o += 4) {
      let a = biases[o];
      let b = biases[o + 1];
      let c = biases[o + 2];
      let d = biases[o + 3];
      for (let i = 0; i < count; i++) {
        const value = values[i];
        const place = places[i] + o;
        a += value * weights[place];
        b += value * weights[place + 1];
        c += value * weights[place + 2];
        d += value * weights[place + 3];
      }
      const to = cell * outputs + o;
      output[to] = a;
      output[to + 1] = b;
      output[to + 2] = c;
      output[to + 3] = d;
    }
  }
  return output;
}

/** Turns a network's outputs into chances that add up to 1. */
export function softmax(outputs: ArrayLike<number>): number[] {
  const values = Array.from(outputs);
  const largest = Math.max(...values);
  const powers = values.map((value) => Math.exp(value - largest));
  const sum = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / sum);
}
