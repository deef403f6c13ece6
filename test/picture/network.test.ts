import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseNetwork } from '../../src/picture/network.ts';
import { PATCH_SIDE } from '../../src/picture/pixels.ts';
import { createRandom } from '../../src/rules/random.ts';

/** Two layers of random weights, whose outputs do not fill whole blocks. */
const FILE = readFileSync(new URL('fixtures/network-1.bin', import.meta.url));

/** Reads the file as its layout is described, and convolves one output at a time. */
function plainNetwork(patch) {
  let values = Array.from(patch, (byte: number) => byte / 128 - 1);
  for (let at = 0, side = PATCH_SIDE; at < FILE.length; ) {
    const [inputs, outputs, kernel, stride] = FILE.subarray(at, at + 4);
    const [scales, biases, weights] = [0, 4, 8].map((bytes) => at + 4 + bytes * outputs);
    const input = at === 0 ? values : values.map((value) => Math.max(value, 0));
    const next = (side - kernel) / stride + 1;
    values = Array.from({ length: next * next * outputs }, (_, index) => {
      const [output, cell] = [index % outputs, Math.floor(index / outputs)];
      let sum = 0;
      for (let tap = 0; tap < kernel * kernel; tap++) {
        const x = (cell % next) * stride + (tap % kernel);
        const y = Math.floor(cell / next) * stride + Math.floor(tap / kernel);
        for (let channel = 0; channel < inputs; channel++) {
          const weight = FILE.readInt8(weights + (tap * inputs + channel) * outputs + output);
          sum += weight * input[(y * side + x) * inputs + channel];
        }
      }
      return sum * FILE.readFloatLE(scales + 4 * output) + FILE.readFloatLE(biases + 4 * output);
    });
    [at, side] = [weights + kernel * kernel * inputs * outputs, next];
  }
  return values;
}

test('a stored network gives what plain convolution does', () => {
  const [network, random] = [parseNetwork(FILE), createRandom(1)];
  for (let round = 0; round < 10; round++) {
    const patch = Uint8Array.from({ length: 3 * PATCH_SIDE ** 2 }, () => 256 * random());
    const expected = plainNetwork(patch);
    expect(expected).toHaveLength(3);
    expect(network(patch)).toEqual(expected.map((value) => expect.closeTo(value, 9)));
  }
});
