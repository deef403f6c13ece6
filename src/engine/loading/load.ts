// Loads what a board needs: its kernel, its weights and, for 6×6, its solved openings.

import { type Network, networkFor } from '../../assets/manifest.ts';
import { EngineError } from '../errors.ts';
import { compileKernel } from '../kernel/instance.ts';
import { MOST_DEFAULT_THREADS } from '../threads/counts.ts';
import type { EngineOptions } from '../types.ts';
import { shapeOfWeights } from '../weights/file.ts';
import type { KernelSetup } from '../worker/leader.ts';
import type { Platform } from './platform.ts';
import { SolvedOpenings } from './solved-openings.ts';

/** The board whose kernel costs least to load. Any kernel's thread can run the plain search. */
export const LEAST_KERNEL = 4;

export function hasKernel(size: number): boolean {
  return networkFor(size) !== undefined;
}

export interface Threading {
  readonly shared: boolean;
  readonly threads: number;
}

export interface Loaded {
  readonly setup: KernelSetup;
  readonly openings?: SolvedOpenings;
}

/**
 * How many threads to run, and whether on shared memory. Throws if the options ask for more than
 * the machine has.
 */
export function threadingFor(platform: Platform, options: EngineOptions): Threading {
  const shared = options.shared ?? platform.canShare;
  if (shared && !platform.canShare) {
    throw new EngineError('bad-option', 'shared memory needs a cross-origin isolated page');
  }
  // Checked here, since the system grants any amount and kills the process once it is used.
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
  const { weights: given, weightsName = 'weights', hash } = options;
  const files = networkFor(size, given && shapeOfWeights(given, weightsName)) as Network;
  // Any 4×4 position is solved before a second thread could start.
  const shared = options.shared && size !== LEAST_KERNEL;
  try {
    const [module, weights, openings] = await Promise.all([
      platform.read(files.kernel).then((bytes) => compileKernel(bytes, shared)),
      given ?? (files.weights && platform.read(files.weights)),
      files.openings && platform.read(files.openings).then(SolvedOpenings.decode),
    ]);
    const threads = shared ? options.threads : 1;
    return { setup: { module, shared, threads, hash, weights, weightsName }, openings };
  } catch (cause) {
    const message = `the engine did not load: ${(cause as Error).message}`;
    throw new EngineError('load-failed', message, { cause });
  }
}
