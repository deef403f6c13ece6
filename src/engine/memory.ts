import { instantiate } from './kernel.ts';

const PAGE_BYTES = 2 ** 16;
/** All that 32-bit addresses reach, less a page so that the end of memory is an address too. */
const MOST_PAGES = 2 ** 16 - 1;

export const MEGABYTE = 2 ** 20;

/** The kernel's memory, and where in it the host's own part starts. */
export interface KernelMemory {
  readonly memory: WebAssembly.Memory;
  readonly free: number;
}

/** Memory for the kernel's threads and `extraBytes` more, or `undefined` if it cannot be had. */
export function allocate(
  module: WebAssembly.Module,
  { threads, shared }: { threads: number; shared: boolean },
  extraBytes: number,
): KernelMemory | undefined {
  // It never grows: phones refuse shared memory whose maximum is large.
  const create = (pages: number): WebAssembly.Memory =>
    new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  try {
    const ownPages = Math.ceil(instantiate(module, create(1)).freeMemory(threads) / PAGE_BYTES);
    const pages = ownPages + Math.ceil(extraBytes / PAGE_BYTES);
    return pages > MOST_PAGES ? undefined : { memory: create(pages), free: ownPages * PAGE_BYTES };
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
