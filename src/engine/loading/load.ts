// Loads what a board needs: its kernel, its weights and, for 6×6, its solved openings.
import type { Asset } from '../../assets/locate.ts';
import { EngineError } from '../errors.ts';
import { MOST_DEFAULT_THREADS } from '../threads/counts.ts';
import type { EngineOptions } from '../types.ts';
import { shapeOfWeights } from '../weights/file.ts';
import { FIRST_SHAPE, isSameShape } from '../weights/shape.ts';
import type { KernelSetup } from '../worker/leader.ts';
import type { Platform } from './platform.ts';
import { SolvedOpenings } from './solved-openings.ts';

interface BoardFiles {
  readonly single: Asset;
  readonly shared?: Asset;
  readonly weights?: Asset;
  readonly openings?: Asset;
}

/** The boards that have a kernel. Any kernel's thread can also run the plain search. */
const FILES: Readonly<Record<number, BoardFiles>> = {
  4: { single: 'dist/kernel/single-4x4.wasm' },
  6: {
    single: 'dist/kernel/single-6x6.wasm',
    shared: 'dist/kernel/shared-6x6.wasm',
    weights: 'assets/weights-6x6.bin',
    openings: 'assets/openings-6x6.json',
  },
  8: {
    single: 'dist/kernel/single.wasm',
    shared: 'dist/kernel/shared.wasm',
    weights: 'assets/weights.bin',
  },
};

/** For weights of the first shape, which users may have kept. */
const FIRST_SHAPE_FILES: BoardFiles = {
  single: 'dist/kernel/single-first.wasm',
  shared: 'dist/kernel/shared-first.wasm',
};

function filesFor(size: number, { weights, weightsName = 'weights' }: EngineOptions): BoardFiles {
  const isFirst = weights && isSameShape(shapeOfWeights(weights, weightsName), FIRST_SHAPE);
  return isFirst && size === FIRST_SHAPE.size ? FIRST_SHAPE_FILES : FILES[size];
}

/** The kernel that costs least to load. */
export const LEAST_KERNEL = 4;

export function hasKernel(size: number): boolean {
  return size in FILES;
}

export interface Threading {
  readonly shared: boolean;
  readonly threads: number;
}

export interface Loaded {
  readonly setup: KernelSetup;
  readonly openings?: SolvedOpenings;
}

/** Also refuses what the machine cannot give. */
export function threadingFor(platform: Platform, options: EngineOptions): Threading {
  const shared = options.shared ?? platform.canShare;
  if (shared && !platform.canShare) {
    throw new EngineError('bad-option', 'shared memory needs a cross-origin isolated page');
  }
  // The system promises any amount, and kills the process only when it is used.
  const { megabytes = Infinity } = platform;
  if ((options.hash ?? 0) >= megabytes) {
    const cause = `this machine has ${Math.floor(megabytes)} MB`;
    throw new EngineError(
      'out-of-memory',
      `a hash table of ${options.hash} MB cannot be had: ${cause}`,
    );
  }
  const threads = shared ? (options.threads ?? Math.min(platform.cores, MOST_DEFAULT_THREADS)) : 1;
  return { shared, threads };
}

export async function load(
  platform: Platform,
  options: EngineOptions & Threading,
  size: number,
): Promise<Loaded> {
  const files = filesFor(size, options);
  const sharing = options.shared ? files.shared : undefined;
  try {
    const [module, weights, openings] = await Promise.all([
      platform.read(sharing ?? files.single).then((bytes) => WebAssembly.compile(bytes)),
      options.weights ?? (files.weights && platform.read(files.weights)),
      files.openings && platform.read(files.openings).then(SolvedOpenings.decode),
    ]);
    const threading = { shared: sharing !== undefined, threads: sharing ? options.threads : 1 };
    const weightsName = options.weightsName ?? 'weights';
    return { setup: { module, ...threading, hash: options.hash, weights, weightsName }, openings };
  } catch (cause) {
    const message = `the engine did not load: ${(cause as Error).message}`;
    throw new EngineError('load-failed', message, { cause });
  }
}
