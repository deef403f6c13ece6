// Sets up the memory of a search: the kernel's tables, the weights and the transposition table.

import type { Shape } from '../../assets/shapes.ts';
import { EngineError } from '../errors.ts';
import { instantiate, type Kernel, shapeOfKernel, weightsViews } from '../kernel/instance.ts';
import { allocate, type KernelMemory, MEGABYTE } from '../kernel/memory.ts';
import { loadWeights } from '../weights/file.ts';
import type { Margins } from '../weights/margins.ts';

const DEFAULT_HASH = 64;

export interface KernelSetup {
  readonly module: WebAssembly.Module;
  readonly shared: boolean;
  readonly threads: number;
  /** The table's size in MB. Without it, the default is halved until it fits. */
  readonly hash?: number;
  /** Without any, every estimate is 0. */
  readonly weights?: Uint8Array;
  readonly weightsName: string;
}

export interface Leader<Exports extends Kernel = Kernel> extends KernelMemory {
  readonly kernel: Exports;
  readonly hash: number;
  readonly shape: Shape;
  readonly margins: Margins;
}

function allocateWithTable(
  setup: KernelSetup,
  spareBytes: number,
): KernelMemory & { hash: number } {
  for (let hash = setup.hash ?? DEFAULT_HASH; ; hash /= 2) {
    const allocated = allocate(setup.module, setup, spareBytes + hash * MEGABYTE);
    if (allocated) return { ...allocated, hash };
    if (setup.hash !== undefined || hash === 1) {
      const limit = 'the engine can address 4096 MB in all, where the machine allows it';
      throw new EngineError('out-of-memory', `a hash table of ${hash} MB cannot be had: ${limit}`);
    }
  }
}

/** `spareBytes`, a multiple of 64, are left to the caller at `free`. */
export async function becomeLeader<Exports extends Kernel = Kernel>(
  setup: KernelSetup,
  poll?: () => boolean,
  spareBytes = 0,
): Promise<Leader<Exports>> {
  const { memory, free, hash } = allocateWithTable(setup, spareBytes);
  const kernel = instantiate<Exports>(setup.module, memory, poll);
  kernel.prepare(setup.threads);
  kernel.placeTable(free + spareBytes, hash * MEGABYTE);
  const shape = shapeOfKernel(setup.module);
  if (setup.weights) await loadWeights({ kernel, memory, shape }, setup.weights, setup.weightsName);
  kernel.unfoldWeights();
  return { kernel, memory, free, hash, shape, margins: weightsViews(kernel, memory).margins };
}
