// A weights file. Version 2 states its shape, as JSON before the gzip stream, and ends with its
// margins. Version 1 has neither: its shape is always the first, and its margins are assumed.

import { FIRST_SHAPE, isSameShape, makeShape, type Shape } from '../../assets/shapes.ts';
import { DISC, type Kernel, weightsViews } from '../kernel/instance.ts';
import { type ContainerKind, corruption, pack, readHeader, refusal, unpack } from './container.ts';
import { assumedMargins } from './margins.ts';

export const WEIGHTS_FILE: ContainerKind = {
  mark: 'FLPW',
  version: 2,
  noun: 'weights file',
  prefaceFrom: 2,
};
/** Every calibration solves positions with this many empties. */
const CALIBRATED_EMPTIES = 14;

/** A kernel's instance and memory, and the shape that it was built for. */
export interface WeightsHolder {
  readonly kernel: Kernel;
  readonly memory: WebAssembly.Memory;
  readonly shape: Shape;
}

/** The shape that a file states. `name` is what an error calls the file. */
export function shapeOfWeights(file: Uint8Array, name: string): Shape {
  const { version, preface } = readHeader(WEIGHTS_FILE, file, name);
  if (version === 1) return FIRST_SHAPE;
  try {
    const { size, width, hidden, byCorner, patterns } = JSON.parse(preface);
    if ([size, width, hidden].every(Number.isInteger) && Array.isArray(patterns)) {
      return { size, width, hidden, ...(byCorner === true && { byCorner }), patterns };
    }
  } catch {
    // Bad JSON gets the same error as a shape with missing fields, below.
  }
  throw corruption(WEIGHTS_FILE, name);
}

function describe({ width, hidden, byCorner, patterns }: Shape): string {
  const rows = `rows of ${width}${byCorner ? ' by corner' : ''}`;
  return `${patterns.length} patterns, ${rows} and ${hidden} hidden units`;
}

function checkShape(held: Shape, wanted: Shape, name: string): void {
  if (held.size !== wanted.size) {
    const [is, isNot] = [held, wanted].map(({ size }) => `${size}×${size}`);
    throw refusal(name, `these weights are for the ${is} board, not ${isNot}`);
  }
  if (isSameShape(held, wanted)) return;
  const difference =
    describe(held) === describe(wanted)
      ? 'other patterns than this engine'
      : `${describe(held)}, where this engine has ${describe(wanted)}`;
  throw refusal(name, `these weights have ${difference}`);
}

/** For a network whose margins were not kept. */
export function assumeMargins({ kernel, memory }: WeightsHolder): void {
  const deviation = kernel.evaluationDeviation(CALIBRATED_EMPTIES) / DISC;
  weightsViews(kernel, memory).margins.set(assumedMargins(deviation));
}

export async function loadWeights(
  holder: WeightsHolder,
  file: Uint8Array,
  name: string,
): Promise<void> {
  const { kernel, memory, shape } = holder;
  checkShape(shapeOfWeights(file, name), shape, name);
  const hasMargins = readHeader(WEIGHTS_FILE, file, name).version > 1;
  const { network, whole } = weightsViews(kernel, memory);
  await unpack(WEIGHTS_FILE, file, name, hasMargins ? whole : network);
  if (!hasMargins) assumeMargins(holder);
}

export function makeWeightsFile({ kernel, memory, shape }: WeightsHolder): Promise<Uint8Array> {
  return pack(WEIGHTS_FILE, weightsViews(kernel, memory).whole, makeShape(shape));
}
