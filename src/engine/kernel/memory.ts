import { EngineError } from '../errors.ts';
import { instantiate, type Kernel } from './instance.ts';

const PAGE_BYTES = 2 ** 16;
/** All that 32-bit addresses reach, less a page so that the end of memory is an address too. */
const MOST_PAGES = 2 ** 16 - 1;

export const MEGABYTE = 2 ** 20;

/** The kernel's memory, and where in it the host's own part starts. */
export interface KernelMemory {
  readonly memory: WebAssembly.Memory;
  readonly free: number;
}

function createMemory(pages: number, shared: boolean): WebAssembly.Memory {
  // It never grows: phones refuse shared memory whose maximum is large.
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/** Even one page fails if address space is short, since a runtime reserves gigabytes for it. */
function createLeastMemory(shared: boolean): WebAssembly.Memory {
  try {
    return createMemory(1, shared);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const message =
      'no address space is left for WebAssembly, which reserves about 10 GB for each memory: ' +
      'lift `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler';
    throw new EngineError('out-of-memory', message, { cause });
  }
}

/** An instance with next to no memory, good only for asking how much it needs. */
export function probeKernel<Exports extends Kernel>(
  module: WebAssembly.Module,
  shared: boolean,
): Exports {
  return instantiate<Exports>(module, createLeastMemory(shared));
}

/** Memory for the kernel's threads and `extraBytes` more, or `undefined` if it cannot be had. */
export function allocate(
  module: WebAssembly.Module,
  { threads, shared }: { threads: number; shared: boolean },
  extraBytes: number,
): KernelMemory | undefined {
  try {
    const ownPages = Math.ceil(probeKernel(module, shared).freeMemory(threads) / PAGE_BYTES);
    const pages = ownPages + Math.ceil(extraBytes / PAGE_BYTES);
    if (pages > MOST_PAGES) return undefined;
    return { memory: createMemory(pages, shared), free: ownPages * PAGE_BYTES };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // If not even one page can be had, this throws, and the caller stops trying smaller sizes.
    createLeastMemory(shared);
    return undefined;
  }
}
