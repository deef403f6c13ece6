import { networkFor } from '../assets/manifest.ts';
import { readAsset } from '../assets/read.node.ts';
import type { Shape } from '../assets/shapes.ts';
import { spawnFrom } from '../engine/threads/spawn.node.ts';
import { Thread } from '../engine/threads/thread.ts';
import { shapeOfWeights } from '../engine/weights/file.ts';
import type { TrainingTasks } from './tasks.ts';

/** Self-play searches are shallow, so a table that stays in the processor's cache serves best. */
const PLAYER_HASH = 1;

export type TrainingThread = Thread<TrainingTasks>;

/** For a shape that has no trainer, the board's usual one, which will say how the two differ. */
export async function compileTrainer(shape: Shape): Promise<WebAssembly.Module> {
  const { trainer = 'trainer.wasm' } = networkFor(shape.size, shape) ?? {};
  return WebAssembly.compile(await readAsset(trainer));
}

export function startThread(): TrainingThread {
  return new Thread(spawnFrom('dist/node/trainer.cjs'));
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
