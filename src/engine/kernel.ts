// The host's view of what kernel/index.ts exports.

/** Bitboards: a1 is bit 0. Those that the kernel returns are signed, which it accepts as well. */
export interface Bitboards {
  /** The discs of the side to move. */
  readonly own: bigint;
  readonly opponent: bigint;
}

/** The search counts in sixteenths of a disc. */
export const DISC = 16;
/** Beyond every score. */
export const INFINITE = 64 * DISC + 1;
export const NO_SQUARE = 64;

/** How sure a pruning decision is at each selectivity, in percent. */
export const CONFIDENCE = [73, 87, 95, 98, 99.9, 100];
/** The selectivity that prunes nothing unproved. */
export const EXACT = 5;

export interface Kernel {
  readonly WEIGHTS_START: WebAssembly.Global;
  readonly WEIGHTS_BYTES: WebAssembly.Global;
  freeMemory(threads: number): number;
  prepare(threads: number): void;
  becomeThread(thread: number): void;
  placeTable(start: number, bytes: number): void;
  unfoldWeights(): void;
  evaluationDeviation(empties: number): number;

  legalMoves(own: bigint, opponent: bigint): bigint;
  flipsAt(own: bigint, opponent: bigint, square: number): bigint;
  perft(own: bigint, opponent: bigint, depth: number): bigint;

  beginSearch(keepTable: boolean): void;
  searchPosition(
    own: bigint,
    opponent: bigint,
    alpha: number,
    beta: number,
    depth: number,
    selectivity: number,
  ): number;
  wasStopped(): 0 | 1;
  tableMove(own: bigint, opponent: bigint): number;
  totalNodes(): number;
  help(thread: number): never;

  readonly MODEL_BYTES: WebAssembly.Global;
  probeDepth(empties: number, depth: number): number;
  setDeviations(empties: number, depth: number, ofProbe: number, ofEvaluation: number): void;
  playGame(samples: number, seed: bigint, depth: number, exactEmpties: number): number;
  initializeModel(model: number, seed: bigint): void;
  adoptWeights(model: number): void;
  roundModel(model: number): void;
  meanError(model: number, samples: number, length: number): number;
  fit(
    model: number,
    samples: number,
    length: number,
    steps: number,
    rate: number,
    seed: bigint,
  ): void;
}

/** One thread's instance of the kernel. The leader calls `poll` to ask whether to stop. */
export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  poll: () => boolean = () => false,
): Kernel {
  const { exports } = new WebAssembly.Instance(module, { env: { memory }, host: { poll } });
  return exports as unknown as Kernel;
}

/** The part of the kernel's memory that a weights file holds. */
export function weightsView(kernel: Kernel, memory: WebAssembly.Memory): Uint8Array {
  return new Uint8Array(memory.buffer, kernel.WEIGHTS_START.value, kernel.WEIGHTS_BYTES.value);
}
