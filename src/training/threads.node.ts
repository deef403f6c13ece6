import { readFile } from 'node:fs/promises';
import { PACKAGE_ROOT } from '../assets/package-root.node.ts';
import { KERNELS } from '../engine/kernels.ts';
import { spawnFrom } from '../engine/threads/spawn.node.ts';
import { Thread } from '../engine/threads/thread.ts';
import { shapeOfWeights } from '../engine/weights/file.ts';
import { isSameShape, type Shape } from '../engine/weights/shape.ts';
import type { TrainingTasks } from './tasks.ts';

/** Self-play searches are shallow, so a table that stays in the processor's cache serves best. */
const PLAYER_HASH = 1;

export type TrainingThread = Thread<TrainingTasks>;

/** For a shape that has no trainer, the board's usual one, which will say how the two differ. */
export async function compileTrainer(shape: Shape): Promise<WebAssembly.Module> {
  const trainers = Object.entries(KERNELS).filter(([, { trainer }]) => trainer);
  const [name] =
    trainers.find(([, kernel]) => isSameShape(kernel.shape, shape)) ??
    trainers.find(([, kernel]) => kernel.shape.size === shape.size) ??
    trainers[0];
  return WebAssembly.compile(await readFile(new URL(`dist/kernel/${name}.wasm`, PACKAGE_ROOT)));
}

export function startThread(): TrainingThread {
  return new Thread(spawnFrom('dist/training/worker.node.js'));
}

/** A thread that plays with `weights`. */
export async function startPlayer(weights: Uint8Array): Promise<TrainingThread> {
  const module = await compileTrainer(shapeOfWeights(weights, 'weights'));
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
