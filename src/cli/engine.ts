import { createEngine } from '../engine/index.node.ts';
import type { Engine } from '../engine/types.ts';
import type { Setup } from '../jobs/job.ts';
import { type Flags, searchThreadCount } from './flags.ts';
import { readWeights } from './read-bytes.ts';

/** The engine that a command's flags ask for. Close it in a `finally`. */
export async function openEngine(flags: Flags): Promise<Engine> {
  return createEngine({
    threads: searchThreadCount(flags),
    hash: flags.hash,
    weights: await readWeights(flags.weights),
    weightsName: flags.weights,
  });
}

/** The engine for one slot of a job. */
export function openSlotEngine({ files, fileNames, threads, hash }: Setup): Promise<Engine> {
  return createEngine({ threads, hash, weights: files.weights, weightsName: fileNames?.weights });
}
