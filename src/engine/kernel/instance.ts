// The host's view of what kernel/index.ts exports.

import type { Shape } from '../../assets/shapes.ts';

/**
 * a1 is bit 0, and a smaller board lies in the middle. The kernel returns them as signed numbers,
 * and takes them either way.
 */
export interface Bitboards {
  /** The discs of the side to move. */
  readonly own: bigint;
  readonly opponent: bigint;
}

/** The search counts in sixteenths of a disc. */
export const DISC = 16;
/** Greater than any score. */
export const INFINITE = 64 * DISC + 1;
export const NO_SQUARE = 64;

/** How sure a pruning decision is at each selectivity, in percent. */
export const CONFIDENCE = [73, 87, 95, 98, 99.9, 100];
/** The selectivity that prunes nothing unproved. */
export const EXACT = 5;

export interface Kernel {
  readonly WEIGHTS: WebAssembly.Global;
  readonly MARGINS: WebAssembly.Global;
  readonly WEIGHTS_END: WebAssembly.Global;
  readonly TRANSCRIPT: WebAssembly.Global;
  freeMemory(threads: number): number;
  prepare(threads: number): void;
  becomeThread(thread: number): void;
  placeTable(start: number, bytes: number): void;
  unfoldWeights(): void;
  evaluationDeviation(empties: number): number;

  countEmpties(own: bigint, opponent: bigint): number;
  legalMoves(own: bigint, opponent: bigint): bigint;
  flipsAt(own: bigint, opponent: bigint, square: number): bigint;
  perft(own: bigint, opponent: bigint, depth: number): bigint;
  randomGame(seed: bigint, empties: number): number;

  beginSearch(keepTable: boolean): void;
  searchPosition(
    own: bigint,
    opponent: bigint,
    alpha: number,
    beta: number,
    depth: number,
    selectivity: number,
    lineEmpties: number,
  ): number;
  wasStopped(): 0 | 1;
  tableMove(own: bigint, opponent: bigint): number;
  totalNodes(): number;
  /** Returns only after `dismissThreads`, which any instance on the same memory may call. */
  help(thread: number): void;
  dismissThreads(): void;
}

/** How a kernel imports its memory: two names, each after its length, then the kind of import. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';
/** The bit for shared memory, in the flags that follow. */
const SHARED_FLAG = 2;

/**
 * Kernels are built for shared memory, which a page may not have. Their atomic instructions are
 * valid on any memory, so clearing one flag makes a kernel for a single thread.
 */
export function compileKernel(bytes: Uint8Array, shared: boolean): Promise<WebAssembly.Module> {
  const copy = new Uint8Array(bytes);
  const at = String.fromCharCode(...copy.subarray(0, 1024)).indexOf(MEMORY_IMPORT);
  if (!shared && at >= 0) copy[at + MEMORY_IMPORT.length] &= ~SHARED_FLAG;
  return WebAssembly.compile(copy);
}

/** One thread's instance of the kernel. The leader calls `poll` to ask whether to stop. */
export function instantiate<Exports extends Kernel = Kernel>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  poll: () => boolean = () => false,
): Exports {
  const { exports } = new WebAssembly.Instance(module, { env: { memory }, host: { poll } });
  return exports as unknown as Exports;
}

/** The custom section in which a kernel states the shape that it was built for, as JSON. */
export const SHAPE_SECTION = 'shape';

export function shapeOfKernel(module: WebAssembly.Module): Shape {
  const [section] = WebAssembly.Module.customSections(module, SHAPE_SECTION);
  return JSON.parse(new TextDecoder().decode(section));
}

/** The parts of the kernel's memory that a weights file fills: `whole` is the other two. */
export function weightsViews(
  { WEIGHTS, MARGINS, WEIGHTS_END }: Kernel,
  memory: WebAssembly.Memory,
): Record<'network' | 'margins' | 'whole', Uint8Array> {
  const bytes = new Uint8Array(memory.buffer);
  return {
    network: bytes.subarray(WEIGHTS.value, MARGINS.value),
    margins: bytes.subarray(MARGINS.value, WEIGHTS_END.value),
    whole: bytes.subarray(WEIGHTS.value, WEIGHTS_END.value),
  };
}
