import { readFile } from 'node:fs/promises';
import type { KernelName } from '../engine/kernels.ts';
import { PACKAGE_ROOT } from '../engine/package-root.node.ts';
import { spawnFrom } from '../engine/platform.node.ts';
import { Thread } from '../engine/thread.ts';
import { shapeOfWeights } from '../engine/weights/file.ts';
import type { TrainingTasks } from './tasks.ts';

/** Self-play searches are shallow, so a table that stays in the processor's cache serves best. */
const PLAYER_HASH = 1;

export type TrainingThread = Thread<TrainingTasks>;

export async function compileTrainer(size: number): Promise<WebAssembly.Module> {
  const name: KernelName = size === 6 ? 'trainer-6x6' : 'trainer';
  return WebAssembly.compile(await readFile(new URL(`dist/kernel/${name}.wasm`, PACKAGE_ROOT)));
}

export function startThread(): TrainingThread {
  return new Thread(spawnFrom('dist/training/worker.node.js'));
}

/** A thread that plays with `weights`. */
export async function startPlayer(weights: Uint8Array): Promise<TrainingThread> {
  const module = await compileTrainer(shapeOfWeights(weights, 'weights').size);
  const thread = startThread();
  const setup = { module, shared: true, threads: 1, hash: PLAYER_HASH, weightsName: 'weights' };
  try {
    await thread.call('becomePlayer', { ...setup, weights });
  } catch (error) {
    await thread.terminate();
    throw error;
  }
  return thread;
}
